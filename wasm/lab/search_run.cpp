#include "lab/search_run.hpp"

#include <algorithm>
#include <cmath>

#include "lab/frame_budget.hpp"

namespace queens::lab {
namespace {

// The clock is looked at so many times in a method's slice of 20 ms.
constexpr Steps kLooksPerSlice = 200;

}  // namespace

double SearchRun::steps_a_second(int speed) { return std::pow(10, speed); }

void SearchRun::begin(int size) {
  search_ = static_cast<const TreeSearch&>(*method_->begin({{size, {}, {}}}));
  placements_ = {};
}

void SearchRun::restart(int size) {
  begin(size);
  sweeping_ = false;
}

void SearchRun::set_method(const Method& method) {
  method_ = &method;
  firsts_ = {};
  restart(search_.size());
}

void SearchRun::play() {
  if (search_.finished()) begin(search_.size());
  playing_ = true;
  set_speed(speed_);
}

void SearchRun::sweep() {
  begin(1);
  speed_ = kFullSpeed;
  play();
  sweeping_ = true;
}

void SearchRun::step() {
  pause();
  advance(1);
}

void SearchRun::step_back() {
  pause();
  search_.undo(&placements_);
}

void SearchRun::set_speed(int speed) {
  speed_ = speed;
  owed_steps_ = timed_steps_ = timed_seconds_ = 0;
}

Steps SearchRun::advance(Steps limit) {
  const Steps before = search_.step();
  const bool unsolved = search_.totals().solutions == 0;
  search_.advance(limit, unsolved || stop_at_solutions ? Until::kSolution : Until::kLimit,
                  &placements_);
  const Steps taken = search_.step() - before;
  const bool solved = search_.kind() == StepKind::kSolution;
  if (!solved && !search_.finished()) return taken;

  if (unsolved) firsts_[search_.size()] = search_.totals();
  if (sweeping_ && search_.size() < kMaxSize) {
    begin(search_.size() + 1);
  } else if (sweeping_ || stop_at_solutions || search_.finished()) {
    pause();
  }
  return taken;
}

void SearchRun::update(double seconds) {
  if (!playing_) return;
  Steps due = kAllSteps;
  if (speed_ < kFullSpeed) {
    double whole = 0;
    owed_steps_ = std::modf(owed_steps_ + steps_a_second(speed_) * seconds, &whole);
    due = static_cast<Steps>(whole);
  }
  for (const FrameBudget budget(seconds); playing_ && due > 0 && !budget.spent();) {
    const Steps taken = advance(std::min(due, method_->slice / kLooksPerSlice));
    due -= taken;
    timed_steps_ += static_cast<double>(taken);
  }
  timed_seconds_ += seconds;
}

}  // namespace queens::lab
