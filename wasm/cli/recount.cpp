#include "cli/recount.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "cli/progress_bar.hpp"

namespace queens {

Result<Recount> recount(const Ledger& ledger, std::span<const std::uint32_t> slots, Route route,
                        Resources resources, double seconds) {
  const std::vector<std::string> sets = instruction_sets();
  const Result<std::string> instruction_set = choose_checked_instruction_set(
      ledger.plan, sets[route == Route::kOther && sets.size() > 1 ? 1 : 0]);
  if (!instruction_set) return instruction_set.error();
  const auto began = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  Recount result{*instruction_set, std::vector<Count>(slots.size()),
                 std::vector<Count>(ledger.cells.size())};
  std::atomic<std::size_t> begun = 0;
  const auto work = [&] {
    Counter counter(ledger.plan, resources.memory, route);
    std::vector<Count> cells(ledger.cells.size());
    do {
      const std::size_t next = begun++;
      if (next >= slots.size()) break;
      const UnitIndex end = ledger.rest_of(slots[next]).begin;
      for (UnitIndex unit = end - ledger.entries[slots[next]].done; unit < end; ++unit) {
        result.subtotals[next] += counter.count(unit, cells);
      }
    } while (elapsed() < seconds);
    return cells;
  };
  std::vector<std::future<std::vector<Count>>> threads(resources.threads);
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  const auto reached = [&] { return std::min<std::size_t>(begun, slots.size()); };
  ProgressBar bar;
  for (auto& thread : threads) {
    while (thread.wait_for(std::chrono::milliseconds(300)) != std::future_status::ready) {
      bar.draw({static_cast<UnitIndex>(reached()), static_cast<UnitIndex>(slots.size())},
               std::nullopt);
    }
    std::ranges::transform(thread.get(), result.cells, result.cells.begin(), std::plus{});
  }
  bar.erase();
  result.subtotals.resize(reached());
  return result;
}

}  // namespace queens
