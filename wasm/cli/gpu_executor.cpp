#include "cli/gpu_executor.hpp"

#include <utility>

#include "cli/machine.hpp"
#include "cli/thread.hpp"

namespace queens {
namespace {

Fault stopped(const Error& error) { return {"stopped (" + error.message + ")"}; }

}  // namespace

GpuExecutor::GpuExecutor(const Plan& plan, gpu::ListedDevice device, int timeout)
    : plan_(plan),
      device_(std::move(device)),
      timeout_(timeout),
      process_(std::to_string(device_.number)) {}

std::string GpuExecutor::name() const {
  return "GPU " + std::to_string(device_.number) + " (" + device_.name + ")";
}

Result<gpu::BatchCount> GpuExecutor::ask(const gpu::Request& request, int most_seconds) {
  process_.write(gpu::request_line(request));
  for (;;) {
    const Result<std::string> line = process_.read_line(most_seconds);
    if (!line) return line.error();
    if (const auto answer = gpu::read_answer(*line, request.ranges.size())) return *answer;
  }
}

std::optional<Fault> GpuExecutor::start() {
  for (const auto& [plan, range, subtotal] : gpu::known_counts()) {
    // The first answer waits for the shaders to be compiled.
    const Result<gpu::BatchCount> found = ask({plan, {range}}, timeout_ + gpu::kRoundLimitSeconds);
    if (!found) return stopped(found.error());
    if (found->subtotals.front() != subtotal) return Fault{"got a known count wrong", true};
  }
  return std::nullopt;
}

std::variant<BatchResult, Fault> GpuExecutor::count(const Batch& batch) {
  const gpu::Request request{plan_, batch.ranges, rng_.wide_bits()};
  const double began = seconds_now();
  double seconds = 0;
  auto counting = in_thread([&] {
    Result<gpu::BatchCount> answer = ask(request, timeout_);
    seconds = seconds_now() - began;
    return answer;
  });
  const Count recounted = gpu::recount(plan_, request.ranges, request.draw);
  const double check_seconds = seconds_now() - began;
  const Result<gpu::BatchCount> found = counting.get();
  if (!found) return stopped(found.error());
  if (found->sampled != recounted) return Fault{"got a sample wrong", true};
  pace_.record(batch.units, seconds, check_seconds, 0);
  return BatchResult{found->subtotals, {}};
}

}  // namespace queens
