// queens challenge
#include "kernel/solver/challenge.hpp"

#include <random>

#include "cli/subcommands.hpp"
#include "kernel/notation/writing.hpp"
#include "kernel/solver/levels.hpp"

namespace queens {
namespace {

Result<Position> challenge_for(const ChallengeOptions& options) {
  const std::uint32_t seed = options.seed.value_or(std::random_device()());
  if (!options.level) return fresh_challenge(options.size, seed);
  const Result<RatedChallenge> made = challenge_at_level(options.size, *options.level, seed);
  if (!made) return made.error();
  if (made->level != *options.level) {
    note("Size " + std::to_string(options.size) + " has no " +
         std::string(to_string(*options.level)) + " challenge. This one is " +
         std::string(to_string(made->level)) + ".");
  }
  return made->position;
}

}  // namespace

Exit run_challenge(const ChallengeOptions& options) {
  const Result<Position> made = challenge_for(options);
  if (!made) return fail(Exit::kBadInput, made.error().message);
  print(options.grid ? write_grid(*made) : write_fen(*made) + '\n');
  return Exit::kDone;
}

}  // namespace queens
