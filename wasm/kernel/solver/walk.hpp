// Visits the solutions of a board, always branching on its tightest row or column.
#pragma once

#include <functional>
#include <span>

#include "kernel/board.hpp"
#include "kernel/rng.hpp"
#include "kernel/solver/open_board.hpp"

namespace queens {

struct WalkProgress {
  Count steps = 0;  // Queens placed so far.
  double done = 0;  // The share of the branches left behind, from 0 to 1.
};

// Hears from a long walk every few milliseconds. It may be empty.
using Watcher = std::function<void(WalkProgress)>;

// Is shown each solution, its queens in the order they were placed. False ends the walk.
using Visitor = std::function<bool(std::span<const Square>)>;

void walk_solutions(int size, const RowMasks& allowed, const Visitor& visit,
                    const Watcher& watch = {});

// The same, but after `delay` steps it takes turns with Restarts, which show their solutions to the
// visitor too. So a solution may come twice, and in no set order.
void walk_with_restarts(int size, const RowMasks& allowed, Count delay, const Visitor& visit,
                        const Watcher& watch = {});

// Tries each line's places in random order. True if it is cut short by the limit on its steps.
bool walk_at_random(const AllowedLines& lines, Rng& rng, Count limit, const Visitor& visit);

// What a whole walk would take and find, judged from random descents (Knuth's estimator).
struct WalkEstimate {
  double steps = 0;
  double solutions = 0;
};

WalkEstimate estimate_walk(int size, const RowMasks& allowed);

// The seconds that a whole walk takes, from walking for about `budget` seconds. `clock` tells the
// time in seconds.
double estimate_walk_seconds(int size, const RowMasks& allowed,
                             const std::function<double()>& clock, double budget);

}  // namespace queens
