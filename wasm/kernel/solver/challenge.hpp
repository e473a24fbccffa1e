// Makes challenges that can be reasoned out, at a chosen level. Links, scripts and calendars depend
// on which challenge a seed or a day gives, so that must never change.
#pragma once

#include <cstdint>

#include "kernel/board.hpp"
#include "kernel/result.hpp"
#include "kernel/solver/reasoning.hpp"

namespace queens {

constexpr int kMinChallengeSize = 4;

struct RatedChallenge {
  Position position;
  Level level = Level::kEasy;  // Below the one asked for, if the size has none of that.
};

Result<RatedChallenge> challenge_at_level(int size, Level level, std::uint32_t seed);

// The day is counted from 1 January 1970. Monday's is the easiest, and Sunday's the hardest.
RatedChallenge daily_challenge(std::uint32_t day);

}  // namespace queens
