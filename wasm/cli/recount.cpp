#include "cli/recount.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "cli/executor.hpp"
#include "cli/progress_bar.hpp"
#include "cli/thread.hpp"

namespace queens {

Result<Recount> recount(const Ledger& ledger, std::span<const std::uint32_t> slots, Route route,
                        Resources resources, double seconds) {
  const std::vector<std::string> sets = instruction_sets();
  const Result<std::string> instruction_set = choose_checked_instruction_set(
      ledger.plan, sets[route == Route::kOther && sets.size() > 1 ? 1 : 0]);
  if (!instruction_set) return instruction_set.error();
  const double end = seconds_now() + seconds;
  Recount result{*instruction_set, {}, std::vector<Count>(ledger.cells.size())};
  std::mutex mutex;
  // A batch is one block, and its id is its place among the slots, from 1.
  const Supply supply = [&](const Counted& last) {
    const std::scoped_lock lock(mutex);
    if (last.batch.id != 0) {
      result.subtotals[last.batch.id - 1] = last.result.subtotals.front();
      std::ranges::transform(last.result.cells, result.cells, result.cells.begin(), std::plus{});
      if (seconds_now() >= end) return Batch{};
    }
    if (result.subtotals.size() == slots.size()) return Batch{};
    const std::uint32_t slot = slots[result.subtotals.size()];
    result.subtotals.push_back(0);
    const UnitIndex done = ledger.entries[slot].done;
    const UnitIndex stop = ledger.rest_of(slot).begin;
    return Batch{static_cast<BatchId>(result.subtotals.size()), {{stop - done, stop}}, done};
  };
  const auto progress = [&] {
    const std::scoped_lock lock(mutex);
    return Progress{static_cast<UnitIndex>(result.subtotals.size()),
                    static_cast<UnitIndex>(slots.size())};
  };
  std::vector<std::future<void>> threads(resources.threads);
  for (auto& thread : threads) {
    thread = in_thread([&] {
      CpuExecutor executor(ledger.plan, resources.memory, route);
      feed(executor, supply);
    });
  }
  ProgressBar bar;
  for (const auto& thread : threads) {
    while (thread.wait_for(std::chrono::milliseconds(300)) != std::future_status::ready) {
      bar.draw(progress(), std::nullopt);
    }
  }
  bar.erase();
  return result;
}

}  // namespace queens
