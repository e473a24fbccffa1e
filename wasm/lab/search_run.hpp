// A search played against the clock, with what it has measured.
#pragma once

#include <array>
#include <optional>

#include "kernel/search/method.hpp"
#include "kernel/search/tree_search.hpp"

namespace queens::lab {

class SearchRun {
 public:
  // Speed s is 10^s steps a second, and kFullSpeed as many as fit in each frame.
  static constexpr int kFullSpeed = 9;
  static double steps_a_second(int speed);

  explicit SearchRun(int size) : search_({size, {}, {}}) {}

  const Method& method() const { return *method_; }
  const TreeSearch& search() const { return search_; }
  const Placements& placements() const { return placements_; }
  bool playing() const { return playing_; }
  int speed() const { return speed_; }
  // Steps a second by the clock, since play began or its speed changed.
  double measured_speed() const { return timed_seconds_ > 0 ? timed_steps_ / timed_seconds_ : 0; }
  // The totals at a size's first solution, or at the end if it has none, once a run has got there.
  const std::optional<SearchTotals>& first_solution(int size) const { return firsts_[size]; }

  void restart(int size);
  // Takes a tree search, and forgets the first solutions of the last.
  void set_method(const Method& method);
  void play();
  void pause() { playing_ = sweeping_ = false; }
  // Plays each size in turn to its first solution, at full speed.
  void sweep();
  void step();
  void step_back();
  void set_speed(int speed);
  // Plays on for a frame that follows the last by `seconds`.
  void update(double seconds);

  bool stop_at_solutions = true;

 private:
  void begin(int size);
  // Returns how many steps it took. It may take fewer than asked, and may pause the run.
  Steps advance(Steps limit);

  const Method* method_ = kMethods.data();
  TreeSearch search_;
  Placements placements_{};
  std::array<std::optional<SearchTotals>, kMaxSize + 1> firsts_;
  bool playing_ = false;
  bool sweeping_ = false;
  int speed_ = 7;
  double owed_steps_ = 0;  // The fraction of a step left over from earlier frames.
  double timed_steps_ = 0;
  double timed_seconds_ = 0;
};

}  // namespace queens::lab
