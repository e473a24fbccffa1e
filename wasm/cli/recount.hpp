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

// One way to count a unit. Two routes that agree are unlikely to share a fault.
struct Route {
  std::string instruction_set;
  Storage storage;
  Resources resources;
};

// That of `count`, and the one most unlike it that is not far slower.
Route usual_route(const Plan& plan, Resources resources);
Route other_route(const Plan& plan, Resources resources);

struct Recount {
  std::vector<Count> subtotals;  // For as many of the first slots as there was time for.
  std::vector<Count> cells;      // For a table, summed over those.
};

// After `seconds` no block is begun, but each thread does at least one.
Result<Recount> recount(const Ledger& ledger, std::span<const std::uint32_t> slots,
                        const Route& route, double seconds);

}  // namespace queens
