// How long a count will take.
#pragma once

#include <cstddef>
#include <functional>

#include "kernel/count/half.hpp"
#include "kernel/count/plan.hpp"

namespace queens {

// About how many placements the half has.
double expected_keys(const Half& half);

// The plan's work for a Counter with this memory, by a model, in a few milliseconds. Only ratios of
// it mean anything. Between sizes of the empty board they are good to about a third; for other
// positions, to a few times.
double expected_work(const Plan& plan, std::size_t memory);
double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit);

// The seconds that one thread needs for the whole plan, from counting for about `budget` seconds.
// `clock` tells the time in seconds. Where the plan's own units are too long to sample, those of a
// smaller board are timed and scaled by expected_work().
double estimate_seconds(const Plan& plan, std::size_t memory, const std::function<double()>& clock,
                        double budget);

}  // namespace queens
