#include "cli/recount.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>

#include "cli/progress_bar.hpp"

namespace queens {

Route usual_route(const Plan& plan, Resources resources) {
  return {instruction_sets().front(), best_storage(plan, resources.memory), resources};
}

Route other_route(const Plan& plan, Resources resources) {
  const std::vector<std::string> sets = instruction_sets();
  Route route{sets[sets.size() > 1 ? 1 : 0], Storage::kBuckets, resources};
  const bool in_buckets = best_storage(plan, resources.memory) == Storage::kBuckets;
  if (in_buckets && plan.size() < 26) {
    route.storage = Storage::kWhole;
  } else if (in_buckets || plan.kind() == Plan::Kind::kTable) {
    route.resources.memory /= 4;  // The storage must stay, so the units are cut elsewhere instead.
  }
  return route;
}

Result<Recount> recount(const Ledger& ledger, std::span<const std::uint32_t> slots,
                        const Route& route, double seconds) {
  if (const auto checked = choose_checked_instruction_set(route.instruction_set); !checked)
    return checked.error();
  const auto began = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  };
  Recount result{std::vector<Count>(slots.size()), std::vector<Count>(ledger.cells.size())};
  std::atomic<std::size_t> begun = 0;
  const auto work = [&] {
    Counter counter(ledger.plan, route.resources.memory, route.storage);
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
  std::vector<std::future<std::vector<Count>>> threads(route.resources.threads);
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
