// queens challenge
#include "kernel/solver/challenge.hpp"

#include <random>

#include "cli/subcommands.hpp"
#include "kernel/notation/writing.hpp"

namespace queens {

Exit run_challenge(const ChallengeOptions& options) {
  const std::uint32_t seed = options.seed.value_or(std::random_device()());
  const Result<RatedChallenge> made = challenge_at_level(options.size, options.level, seed);
  if (!made) return fail(Exit::kBadInput, made.error().message);
  if (made->level != options.level) {
    note("Size " + std::to_string(options.size) + " has no " +
         std::string(to_string(options.level)) + " challenge. This one is " +
         std::string(to_string(made->level)) + ".");
  }
  print(options.grid ? write_grid(made->position) : write_fen(made->position) + '\n');
  return Exit::kDone;
}

}  // namespace queens
