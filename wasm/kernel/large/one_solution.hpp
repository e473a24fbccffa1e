// One solution of an empty board of any size.
#pragma once

#include <optional>

#include "kernel/large/large_board.hpp"

namespace queens {

// Each gives nothing for sizes 2 and 3, and is checked before it is given. With the check, it takes
// 12 bytes for each queen.

// By a formula: two runs of knight's moves, with a few queens out of step for some sizes.
std::optional<LargeBoard> staircase_solution(int size);

// By chance and repair, after Sosic and Gu. Links hold seeds, so the result must never change.
std::optional<LargeBoard> repaired_solution(int size, std::uint32_t seed);

}  // namespace queens
