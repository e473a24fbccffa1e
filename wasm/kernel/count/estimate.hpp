// How long a count will take, by a model. To time a sample, see Algorithm::estimate_seconds.
#pragma once

#include <cstddef>

#include "kernel/count/plan.hpp"

namespace queens {

// The work of the plan, or of one unit, for a Counter with this memory: roughly nanoseconds, and
// good to a few times. Its ratios between plans of one name are much better than that. It takes a
// few milliseconds.
double expected_work(const Plan& plan, std::size_t memory);
double expected_work(const Plan& plan, std::size_t memory, UnitIndex unit);

}  // namespace queens
