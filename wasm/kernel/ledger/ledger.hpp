// The ledger: what has been counted of a plan.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kernel/count/plan.hpp"
#include "kernel/ledger/shard.hpp"

namespace queens {

// The values are bits of Entry::engines, and are stored in result files.
enum class Engine : std::uint8_t { kCpu = 1, kGpu = 2 };

// How far one block has got. Its units are counted in order.
struct Entry {
  UnitIndex done = 0;              // How many of its units are counted.
  std::uint8_t engines = 0;        // Every Engine that counted one of them.
  Count subtotal = 0;              // Their share of the total.
  std::uint64_t microseconds = 0;  // The time that they took.

  bool touched_by(Engine engine) const { return (engines & static_cast<int>(engine)) != 0; }
  friend bool operator==(const Entry&, const Entry&) = default;
};

struct Progress {
  UnitIndex done = 0;
  UnitIndex units = 0;

  bool finished() const { return done == units; }
};

struct Ledger {
  explicit Ledger(const Plan& of_plan, Shard of_shard = {})
      : plan(of_plan), shard(of_shard), entries(shard.slots(plan.blocks())), cells(plan.cells()) {}

  Plan plan;
  Shard shard;
  std::vector<Entry> entries;  // One for each slot of the shard.
  // A table's cells, summed over all counted units: one set for each block would take 1.4 GB.
  std::vector<Count> cells;

  // The entry of any block of the plan: an empty one outside the shard.
  Entry of_block(std::uint32_t block) const {
    return shard.holds(block) ? entries[shard.slot_of(block)] : Entry{};
  }

  // The units of a slot's block that are still to be counted.
  UnitRange rest_of(std::uint32_t slot) const;

  Progress progress() const { return progress_of(shard); }
  Progress progress_of(Shard part) const;

  // What is still to be counted, as a share of the whole plan's work.
  double share_left() const;

  // What the rest of the whole plan would take, at the pace of the processors so far.
  std::optional<double> core_seconds_left() const;

  // The counting time of all threads and workers, added up.
  std::uint64_t microseconds() const;

  // Of all that is counted so far.
  Count subtotal() const;

  // Nothing for a shard or an unfinished count.
  std::optional<Count> total() const;

  friend bool operator==(const Ledger&, const Ledger&) = default;
};

}  // namespace queens
