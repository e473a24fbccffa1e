// The counter for script, which two modules bind: each with the algorithm of one plan.
#pragma once

#include "kernel/count/algorithm.hpp"

namespace queens {

// Each module that links counter.cpp defines this.
const Algorithm& module_algorithm();

}  // namespace queens
