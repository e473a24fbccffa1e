// The table of subproblems: the solutions told apart by the queens of the first rows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "kernel/ledger/ledger.hpp"

namespace queens {

// Why a row of the table has no solution. The last is known once the whole table is counted.
enum class WhyNone : std::uint8_t { kNoReason, kColumn, kDiagonal, kBackDiagonal, kNoWayToFinish };

// One row of the table. There is one for each of the plan's cells, in their order.
struct Subproblem {
  CellColumns columns{};
  bool clashes = false;  // Whether two of those queens attack each other.
  Count solutions = 0;   // Found so far.
  WhyNone reason = WhyNone::kNoReason;
};

// A view of the ledger of a table, finished or not. The ledger must outlive it.
class Table {
 public:
  explicit Table(const Ledger& ledger);

  std::uint32_t size() const { return ledger_.plan.cells(); }
  // With the mirror images, which follow those rows: one for every choice of columns.
  std::uint32_t whole_size() const;
  Subproblem operator[](std::uint32_t cell) const;

  // The rows with their mirror images. Nothing until the whole table is counted.
  std::optional<Count> implied_total() const;

  // With a header. Until the whole table is counted, only rows with a clash have their numbers.
  // `whole` adds the mirror images, so that the rows add up to the total.
  std::string csv(bool whole = false) const;

 private:
  const Ledger& ledger_;
  bool complete_;
};

}  // namespace queens
