// This module is the half-board join, and nothing else.
#include "bindings/counter.hpp"

namespace queens {

const Algorithm& module_algorithm() { return halves_algorithm(); }

}  // namespace queens
