// Counts made through the page's script API, and what they have reported.
#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "kernel/board.hpp"

namespace queens::lab {

// A batch of units that one worker has counted. Times are seconds from the start of the count.
struct Span {
  int worker;
  double start;
  double end;
  double units;
};

struct CountReport {
  int size = 0;
  int workers = 0;
  double fraction = 0;
  double units_done = 0;
  double seconds = 0;
  std::optional<double> seconds_left;
  std::vector<std::uint8_t> blocks;  // From 0, not begun, to 255, finished.
  std::deque<Span> spans;            // Of the last kHistorySeconds.
  std::optional<Count> total;
  std::string problem;  // Why it ended without a total.
};

class CountRun {
 public:
  static constexpr double kHistorySeconds = 20;
  // Gives every worker batches enough. A smaller count would time the messages, not the work.
  static constexpr int kLeastComparedSize = 17;

  // `api` holds the script API's `count`, and `wake(urgent)` asks the page for a frame.
  CountRun(emscripten::val api, emscripten::val wake);

  bool running() const { return running_; }
  const CountReport& report() const { return report_; }
  // The seconds that compared_size() took, by the number of workers.
  const std::map<int, double>& seconds_by_workers() const { return seconds_by_workers_; }
  int compared_size() const { return compared_size_; }

  void count(int size, int workers);
  // Counts again and again, with from 1 to `most` workers.
  void compare_workers(int size, int most);
  void stop();
  // Stops, and forgets the last report.
  void clear();

  // For the script API to call. `run` tells a late word from a stopped count.
  void on_progress(int run, const emscripten::val& progress);
  void on_total(int run, Count total);
  void on_failure(int run, const emscripten::val& error);

 private:
  void start(int size, int workers);

  emscripten::val api_;
  emscripten::val wake_;
  emscripten::val abort_controller_;
  int run_ = 0;
  bool running_ = false;
  CountReport report_;
  int compared_size_ = 0;
  bool timing_ = false;            // Whether the current count is one of those compared.
  std::deque<int> still_to_time_;  // Numbers of workers.
  std::map<int, double> seconds_by_workers_;
};

}  // namespace queens::lab
