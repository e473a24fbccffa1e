#include "cli/estimate.hpp"

#include <algorithm>
#include <future>
#include <vector>

#include "cli/gpu_executor.hpp"
#include "cli/progress_bar.hpp"
#include "cli/thread.hpp"
#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"
#include "kernel/ledger/dispatcher.hpp"
#include "kernel/solver/walk.hpp"

namespace queens {
namespace {

constexpr double kSampleSeconds = 1.5;
constexpr double kWarningSampleSeconds = 0.2;
constexpr double kSecondsWorthAWarning = 2;

// For the whole plan. Its first batches are too small to keep a GPU busy, so they are left out.
double seconds_on_gpu(const Plan& plan, const gpu::ListedDevice& device, int timeout) {
  GpuExecutor executor(plan, device, timeout);
  Dispatcher dispatcher{Ledger(plan)};
  const std::size_t memory = ample_memory(plan);
  double warming = 0;
  double seconds = 0;
  double work = 0;
  const std::optional<Fault> fault = feed(executor, [&](const Counted& last) {
    if (warming < kSampleSeconds) {
      warming += last.seconds;
    } else {
      seconds += last.seconds;
      for (const auto [begin, end] : last.batch.ranges) {
        for (UnitIndex unit = begin; unit < end; ++unit) work += expected_work(plan, memory, unit);
      }
    }
    if (seconds >= kSampleSeconds) return Batch{};
    return dispatcher.take(Engine::kGpu, executor.pace().batch_units);
  });
  if (fault) leave(fail(Exit::kFailed, executor.name() + " " + fault->what + "."));
  const bool ran_out = seconds < kSampleSeconds;
  return ran_out ? warming + seconds : seconds / work * expected_work(plan, memory);
}

// All the threads take the sample at once, since they slow each other down. Threads beyond the
// cores add nothing.
double seconds_left(const Ledger& ledger, Resources resources, double budget,
                    const Gpus& gpus = {}) {
  if (ledger.progress().finished()) return 0;
  const Plan& plan = ledger.plan;
  std::vector<std::future<double>> samples(
      gpus.alone ? 0 : std::min(resources.threads, allowed_cores()));
  for (std::future<double>& sample : samples) {
    sample = in_thread([&] {
      return algorithm_of(plan).estimate_seconds(plan, resources.memory, seconds_now, budget);
    });
  }
  for (const gpu::ListedDevice& device : gpus.devices) {
    samples.push_back(in_thread([&] { return seconds_on_gpu(plan, device, gpus.timeout); }));
  }
  double plans_per_second = 0;
  for (std::future<double>& sample : samples) plans_per_second += 1 / sample.get();
  return ledger.share_left() / plans_per_second;
}

std::string on_threads(int threads) {
  return " on " + std::to_string(threads) + (threads == 1 ? " thread" : " threads");
}

std::string on_engines(int threads, const Gpus& gpus) {
  const std::size_t count = gpus.devices.size();
  const std::string on_gpus = " on " + std::to_string(count) + (count == 1 ? " GPU" : " GPUs");
  if (count == 0) return on_threads(threads);
  return gpus.alone ? on_gpus : on_gpus + " and" + on_threads(threads);
}

double seconds_to_search(const Position& position, double budget) {
  return estimate_walk_seconds(position.size, allowed_squares(position), seconds_now, budget);
}

void warn_of(double seconds, int threads, const char* advice) {
  if (seconds < kSecondsWorthAWarning) return;
  note("This will take roughly " + in_words(seconds) + on_threads(threads) + ". " + advice);
}

}  // namespace

Exit print_estimate(const Ledger& ledger, Resources resources, const Gpus& gpus, const Json* json) {
  const double seconds = seconds_left(ledger, resources, kSampleSeconds, gpus);
  if (json != nullptr) {
    Json how = *json;
    how["estimatedSeconds"] = seconds;
    print(json_line(json_of(ledger.plan, ledger.shard), how));
  } else {
    const std::string rest = ledger.progress().done > 0 ? "the rest of " : "";
    print("Estimate for " + rest + describe(ledger.plan, ledger.shard) + ": " + in_words(seconds) +
          on_engines(resources.threads, gpus) + "\n");
  }
  return Exit::kDone;
}

double rough_seconds_left(const Ledger& ledger, Resources resources) {
  constexpr double kWorkASecond = 2e9;
  return expected_work(ledger.plan, resources.memory) * ledger.share_left() / kWorkASecond /
         resources.threads;
}

bool is_quicker_anew(const Ledger& ledger, Resources resources) {
  constexpr double kSecondsWorthSaving = 60;
  const double rest = rough_seconds_left(ledger, resources);
  const double anew = rough_seconds_left(Ledger(Plan::total(ledger.plan.size())), resources);
  return rest > 2 * anew + kSecondsWorthSaving;
}

Exit print_search_estimate(const Position& position, bool json) {
  const double seconds = seconds_to_search(position, kSampleSeconds);
  print(json ? json_line(json_of(position), {{"estimatedSeconds", seconds}})
             : "Estimate for the count of the position: " + in_words(seconds) + on_threads(1) +
                   "\n");
  return Exit::kDone;
}

// A sample is good to 1.5 times, so half a minute by one may well be a minute.
bool may_take_a_minute(const Ledger& ledger, Resources resources) {
  constexpr double kSecondsWorthASample = 3;
  return rough_seconds_left(ledger, resources) > kSecondsWorthASample &&
         seconds_left(ledger, resources, kWarningSampleSeconds) > 30;
}

// An empty board's size tells its user what to expect. Nothing tells that of a position.
void warn_if_long(const Ledger& ledger, Resources resources, bool saving) {
  constexpr double kSecondsOfWork = 2e9;
  if (ledger.plan.kind() != Plan::Kind::kCompletions) return;
  if (expected_work(ledger.plan, resources.memory) * ledger.share_left() < kSecondsOfWork) return;
  warn_of(seconds_left(ledger, resources, kWarningSampleSeconds), resources.threads,
          saving ? "It can be stopped and resumed." : "Ctrl-C stops it.");
}

void warn_if_short_of_memory(const Plan& plan, std::size_t memory) {
  constexpr double kClearlySlower = 1.25;
  if (memory < least_memory(plan)) {
    memory = least_memory(plan);
    note("This count may need " + in_bytes(static_cast<double>(memory)) +
         " for each thread, whatever --memory says.");
  }
  const std::size_t ample = ample_memory(plan);
  if (memory >= ample) return;
  if (expected_work(plan, memory) < kClearlySlower * expected_work(plan, ample)) return;
  note("Too little memory slows this count: each thread has " +
       in_bytes(static_cast<double>(memory)) + ", and could use " +
       in_bytes(static_cast<double>(ample)) + ". See --memory.");
}

void warn_if_long(const Position& position, double steps) {
  constexpr double kStepsWorthASample = 1e7;
  if (steps < kStepsWorthASample) return;
  warn_of(seconds_to_search(position, kWarningSampleSeconds), 1, "Ctrl-C stops it.");
}

}  // namespace queens
