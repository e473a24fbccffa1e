// Adds up the cells of a table's parts. A part's cells are sums over all of its work, so it can
// only be added whole, to parts with which it shares no block.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "kernel/ledger/ledger.hpp"
#include "kernel/result.hpp"

namespace queens {

struct TablePart {
  TablePart(std::string file_name, const Ledger& ledger);

  struct Work {
    std::uint32_t block;
    UnitIndex done;
  };
  std::string name;
  std::vector<Work> work;
  UnitIndex units = 0;
  std::vector<Count> cells;
};

// The cells of all the work. Parts that repeat some of it must agree with them.
Result<std::vector<Count>> merge_cells(std::span<const TablePart> parts, const Plan& plan);

}  // namespace queens
