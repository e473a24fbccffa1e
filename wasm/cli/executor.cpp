#include "cli/executor.hpp"

#include <utility>

#include "cli/machine.hpp"

namespace queens {

std::variant<BatchResult, Fault> CpuExecutor::count(const Batch& batch) {
  if (!counter_) counter_.emplace(plan_, memory_, route_);
  return count_ranges(*counter_, plan_, batch.ranges);
}

std::optional<Fault> feed(Executor& executor, const Supply& supply) {
  if (std::optional<Fault> fault = executor.start()) return fault;
  Counted last;
  for (Batch batch = supply(last); batch.id != 0; batch = supply(last)) {
    const double began = seconds_now();
    auto outcome = executor.count(batch);
    if (const auto* fault = std::get_if<Fault>(&outcome)) return *fault;
    last = {std::move(batch), std::get<BatchResult>(std::move(outcome)), seconds_now() - began};
  }
  return std::nullopt;
}

}  // namespace queens
