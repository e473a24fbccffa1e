#include "lab/count_run.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

namespace queens::lab {
namespace {

using emscripten::val;

double seconds(const val& milliseconds) { return milliseconds.as<double>() / 1000; }

}  // namespace

CountRun::CountRun(val api, val wake) : api_(std::move(api)), wake_(std::move(wake)) {}

void CountRun::count(int size, int workers) {
  stop();
  start(size, workers);
}

// A count that is not timed comes first, so that no timing includes the start of a worker.
void CountRun::compare_workers(int size, int most) {
  stop();
  compared_size_ = size;
  seconds_by_workers_.clear();
  for (int workers = 1; workers < most; workers += std::max(1, workers / 3)) {
    still_to_time_.push_back(workers);
  }
  still_to_time_.push_back(most);
  start(kLeastComparedSize, most);
}

void CountRun::stop() {
  still_to_time_.clear();
  timing_ = false;
  if (!running_) return;
  running_ = false;
  ++run_;
  report_.problem = "Stopped.";
  report_.seconds_left.reset();
  abort_controller_.call<void>("abort");
}

void CountRun::clear() {
  stop();
  report_ = {};
}

void CountRun::start(int size, int workers) {
  running_ = true;
  report_ = {};
  report_.size = size;
  report_.workers = workers;
  abort_controller_ = val::global("AbortController").new_();

  const val self(this, emscripten::allow_raw_pointers());
  const auto listener = [&](const char* method) {
    return self[method].call<val>("bind", self, run_);
  };
  val options = val::object();
  options.set("workers", workers);
  options.set("engine", "cpu");
  options.set("signal", abort_controller_["signal"]);
  options.set("onProgress", listener("onProgress"));
  api_.call<val>("count", size, options)
      .call<void>("then", listener("onTotal"), listener("onFailure"));
}

void CountRun::on_progress(int run, const val& progress) {
  if (run != run_) return;
  report_.fraction = progress["fraction"].as<double>();
  report_.units_done = progress["unitsDone"].as<double>();
  report_.seconds = seconds(progress["elapsedMs"]);
  const val remaining = progress["remainingMs"];
  report_.seconds_left = remaining.isNumber() ? std::optional(seconds(remaining)) : std::nullopt;
  report_.blocks = emscripten::convertJSArrayToNumberVector<std::uint8_t>(progress["blocks"]);
  for (const val& span : progress["spans"]) {
    report_.spans.push_back({span["taker"].as<int>(), seconds(span["startMs"]),
                             seconds(span["endMs"]), span["units"].as<double>()});
  }
  while (!report_.spans.empty() && report_.spans.front().end < report_.seconds - kHistorySeconds) {
    report_.spans.pop_front();
  }
  wake_(false);
}

void CountRun::on_total(int run, Count total) {
  if (run != run_) return;
  running_ = false;
  report_.total = total;
  if (timing_) seconds_by_workers_[report_.workers] = report_.seconds;
  timing_ = !still_to_time_.empty();
  if (timing_) {
    start(compared_size_, still_to_time_.front());
    still_to_time_.pop_front();
  }
  wake_(!running_);
}

void CountRun::on_failure(int run, const val& error) {
  if (run != run_) return;
  stop();
  report_.problem = val::global("String")(error).as<std::string>();
  wake_(true);
}

EMSCRIPTEN_BINDINGS(count_run) {
  emscripten::class_<CountRun>("CountRun")
      .function("onProgress", &CountRun::on_progress)
      .function("onTotal", &CountRun::on_total)
      .function("onFailure", &CountRun::on_failure);
}

}  // namespace queens::lab
