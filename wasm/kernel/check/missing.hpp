// What a list of solutions lacks.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "kernel/board.hpp"
#include "kernel/check/solution_set.hpp"
#include "kernel/solutions/solution.hpp"

namespace queens {

// Up to this size a list is held against every solution, which takes a second. Above it, the number
// of its different right boards is compared with the count.
constexpr int kMaxComparedSize = 14;

struct MissingSolution {
  std::uint32_t number = 0;  // From 1, in the order of all solutions or of all families.
  Solution solution;
};

struct Missing {
  std::optional<Count> count;  // Absent if there are too many to count.
  bool listed = false;         // Whether `solutions` has them.
  std::deque<MissingSolution> solutions{};

  bool none() const { return count == 0U; }
};

// The completions of `given`, which may be an empty board of any size, that are not in `found`.
// A family is wanted if any of its members is a completion.
Missing missing_from(const SolutionSet& found, const Position& given);

std::vector<Square> queens_of(const Solution& solution);

}  // namespace queens
