// One measure of work that suits every method: the queens put on a square, up to a first solution.
#pragma once

#include "kernel/search/method.hpp"

namespace queens {

constexpr int kMaxPlottedSize = 30;

struct Work {
  // For a repair it is the median of the runs, and counts each new board's queens and each move.
  Steps queens = 0;
  int runs = 0;      // One for each seed from 1 up. A tree search needs only one.
  int solved = 0;    // The runs that found a solution.
  Steps boards = 0;  // That the runs started from, restarts included.
};

// On the empty board. It takes up to a few seconds.
Work work_to_first_solution(const Method& method, int size, int sideways);

}  // namespace queens
