// Hands out a ledger's unfinished work in batches, and enters the results.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kernel/ledger/batch.hpp"
#include "kernel/ledger/ledger.hpp"

namespace queens {

// A block is assigned to one batch at a time, and a batch is entered whole or not at all. So the
// ledger can be saved at any moment, and no unit is entered twice. Threads must share one lock.
class Dispatcher {
 public:
  explicit Dispatcher(Ledger ledger);

  const Ledger& ledger() const { return ledger_; }
  Progress progress() const { return progress_; }

  // At most `max_units` units, and none if every unfinished block is assigned. An executor may hold
  // several batches. A GPU gets nothing of a plan that does not suit it.
  // A count by colour goes on from the batch that was finished last, so that an executor that
  // finishes and takes in one go keeps its trees.
  Batch take(Engine engine, UnitIndex max_units);

  // Enters a batch that took `seconds`. False, with nothing entered, if the batch was already
  // finished, given back or voided, or if the result has the wrong shape, which gives it back.
  bool finish(BatchId id, const BatchResult& result, double seconds);

  // Makes the batch of an executor that died or stopped available to others.
  void give_back(BatchId id);

  // Empties every block that a GPU has touched, now or before the ledger was saved, and takes back
  // all batches that are a GPU's or hold such a block. Returns the number of units to count again.
  UnitIndex void_gpu_work();

  // How much to ask for next, for an executor whose last batch of `units` took `seconds` (0 and 0
  // at first) and that would like to report every `target_seconds`. Batches shrink toward the end,
  // so that `executors` of them finish together.
  UnitIndex next_batch_units(UnitIndex units, double seconds, double target_seconds,
                             int executors) const;

  // At the pace since this Dispatcher was made, `elapsed` seconds ago. Nothing until there is one.
  std::optional<double> seconds_left(double elapsed) const;

 private:
  struct BlockShare {
    std::uint32_t slot;
    UnitIndex units;
  };
  struct Assignment {
    BatchId id;
    Engine engine;
    std::vector<BlockShare> shares;
  };

  std::optional<Assignment> end_assignment(BatchId id);
  void make_available(std::uint32_t slot);
  bool bring_forward(std::uint32_t slot);
  std::uint32_t roomiest_slot() const;
  std::uint32_t slot_after(BlockShare share) const;

  Ledger ledger_;
  Progress progress_;
  std::uint64_t units_entered_ = 0;  // By this Dispatcher, voided ones included.
  BatchId last_id_ = 0;
  std::optional<std::uint32_t> sequel_;  // The slot that goes on from the batch finished last.
  std::vector<Assignment> assignments_;
  std::vector<std::uint32_t>
      available_;  // Slots neither finished nor assigned. The last goes next.
};

}  // namespace queens
