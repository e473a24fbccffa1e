// How long the half-board join will take. count/estimate.hpp says what the functions of a plan
// give.
#pragma once

#include <cstddef>

#include "kernel/count/algorithm.hpp"
#include "kernel/count/halves/half.hpp"

namespace queens::halves {

// About how many placements the half has.
double expected_keys(const Half& half);

// Between sizes of the empty board its ratios are good to about a third; for other positions, to a
// few times.
double expected_work(const Plan& plan, std::size_t memory);
double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit);

// Where the plan's own units are too long to sample, those of a smaller board are timed and scaled
// by expected_work().
double estimate_seconds(const Plan& plan, std::size_t memory, const Clock& clock, double budget);

}  // namespace queens::halves
