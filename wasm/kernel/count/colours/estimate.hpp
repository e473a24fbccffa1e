// How long a count by colour will take.
#pragma once

#include <cstddef>
#include <functional>

#include "kernel/count/plan.hpp"

namespace queens::colours {

// Roughly the nanoseconds of WebAssembly that a Counter with this memory needs, for the whole plan
// or for one unit.
double expected_work(int size, std::size_t memory);
double expected_work(int size, std::size_t memory, UnitIndex unit);

// The seconds that one thread needs for the whole plan, from counting for about `budget` seconds.
// `clock` tells the time in seconds.
double estimate_seconds(int size, std::size_t memory, const std::function<double()>& clock,
                        double budget);

}  // namespace queens::colours
