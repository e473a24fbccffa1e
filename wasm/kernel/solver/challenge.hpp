// Makes challenges: a few fixed queens and blocked squares that leave exactly one solution.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kernel/board.hpp"
#include "kernel/result.hpp"
#include "kernel/rng.hpp"

namespace queens {

constexpr int kMinChallengeSize = 4;

// Nothing, if the size has challenges.
std::optional<Error> refusal_of_challenge(int size);

// Its queens come in the order they were drawn.
std::vector<Square> random_solution(int size, Rng& rng);

// A challenge of no set level, which may need guessing. The same size and seed give the same one.
// No blocked square of it can be spared.
Result<Position> fresh_challenge(int size, std::uint32_t seed);

}  // namespace queens
