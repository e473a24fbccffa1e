#include "cli/gpu_executor.hpp"

#include <future>
#include <utility>

#include "cli/machine.hpp"

namespace queens {
namespace {

GpuFault stopped(const Error& error) { return {"stopped (" + error.message + ")"}; }

}  // namespace

GpuExecutor::GpuExecutor(gpu::ListedDevice device, int timeout)
    : device_(std::move(device)), timeout_(timeout), process_(std::to_string(device_.number)) {}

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

std::optional<GpuFault> GpuExecutor::start() {
  for (const auto& [plan, range, subtotal] : gpu::known_counts()) {
    // The first answer waits for the shaders to be compiled.
    const Result<gpu::BatchCount> found = ask({plan, {range}}, timeout_ + gpu::kRoundLimitSeconds);
    if (!found) return stopped(found.error());
    if (found->subtotals.front() != subtotal) return GpuFault{"got a known count wrong", true};
  }
  return std::nullopt;
}

std::variant<BatchResult, GpuFault> GpuExecutor::count(const Plan& plan, const Batch& batch) {
  const gpu::Request request{plan, batch.ranges, rng_.wide_bits()};
  const double began = seconds_now();
  double seconds = 0;
  auto counting = std::async(std::launch::async, [&] {
    Result<gpu::BatchCount> answer = ask(request, timeout_);
    seconds = seconds_now() - began;
    return answer;
  });
  const Count recounted = gpu::recount(plan, request.ranges, request.draw);
  const double check_seconds = seconds_now() - began;
  const Result<gpu::BatchCount> found = counting.get();
  if (!found) return stopped(found.error());
  if (found->sampled != recounted) return GpuFault{"got a sample wrong", true};
  pace_.record(batch.units, seconds, check_seconds, 0);
  return BatchResult{found->subtotals, {}};
}

}  // namespace queens
