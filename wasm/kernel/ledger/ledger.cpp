#include "kernel/ledger/ledger.hpp"

#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"

namespace queens {

UnitRange Ledger::rest_of(std::uint32_t slot) const {
  const UnitRange units = plan.block_units(shard.block_in(slot));
  return {units.begin + entries[slot].done, units.end};
}

Progress Ledger::progress_of(Shard part) const {
  Progress sum;
  for (std::uint32_t slot = 0, slots = part.slots(plan.blocks()); slot < slots; ++slot) {
    const std::uint32_t block = part.block_in(slot);
    const UnitRange units = plan.block_units(block);
    sum.done += of_block(block).done;
    sum.units += units.end - units.begin;
  }
  return sum;
}

// Many blocks are like the plan as a whole, but a few may be far from it.
double Ledger::share_left() const {
  constexpr UnitIndex kSamples = 250;
  const UnitIndex left = progress().units - progress().done;
  if (left == 0) return 0;
  if (entries.size() > kSamples) return static_cast<double>(left) / plan.units();
  const std::size_t memory = ample_memory(plan);
  double work = 0;
  double sampled = 0;
  for (std::uint32_t slot = 0; slot < entries.size(); ++slot) {
    const auto [begin, end] = rest_of(slot);
    for (UnitIndex unit = begin; unit < end; unit += 1 + left / kSamples, ++sampled)
      work += expected_work(plan, memory, unit);
  }
  return work / sampled * left / expected_work(plan, memory);
}

// Units differ in work, so those that were timed are weighed by the model.
std::optional<double> Ledger::core_seconds_left() const {
  constexpr std::size_t kSamples = 250;
  std::vector<std::uint32_t> timed;
  for (std::uint32_t slot = 0; slot < entries.size(); ++slot) {
    if (entries[slot].done > 0 && !entries[slot].touched_by(Engine::kGpu)) timed.push_back(slot);
  }
  const std::size_t memory = ample_memory(plan);
  double seconds = 0;
  double work = 0;
  for (std::size_t i = 0; i < timed.size(); i += 1 + timed.size() / kSamples) {
    const Entry& entry = entries[timed[i]];
    seconds += static_cast<double>(entry.microseconds) / 1e6;
    work +=
        entry.done * expected_work(plan, memory, rest_of(timed[i]).begin - (entry.done + 1) / 2);
  }
  if (work == 0) return std::nullopt;
  const double left = 1 - static_cast<double>(progress().done) / plan.units();
  return seconds / work * expected_work(plan, memory) * left;
}

std::uint64_t Ledger::microseconds() const {
  std::uint64_t sum = 0;
  for (const Entry& entry : entries) sum += entry.microseconds;
  return sum;
}

Count Ledger::subtotal() const {
  Count sum = 0;
  for (const Entry& entry : entries) sum += entry.subtotal;
  return sum;
}

std::optional<Count> Ledger::total() const {
  if (!shard.whole() || !progress().finished()) return std::nullopt;
  return subtotal();
}

}  // namespace queens
