// Counts again what a ledger says of some of its blocks.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/machine.hpp"
#include "kernel/count/counter.hpp"
#include "kernel/ledger/ledger.hpp"

namespace queens {

struct Recount {
  std::string instruction_set;
  std::vector<Count> subtotals;  // For as many of the first slots as there was time for.
  std::vector<Count> cells;      // For a table, summed over those.
};

// The other route also takes the second-best instruction set, so the two are unlikely to share a
// fault. After `seconds` no block is begun, but each thread does at least one.
Result<Recount> recount(const Ledger& ledger, std::span<const std::uint32_t> slots, Route route,
                        Resources resources, double seconds);

}  // namespace queens
