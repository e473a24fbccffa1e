#include "kernel/solver/challenge.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "kernel/solver/open_board.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

// Queens are given away until at most this many solutions for each row are left. Blocked squares
// do the rest, and give away less.
constexpr std::size_t kRivalsPerRow = 3;

// In the walk's order, on which a seed's challenge depends.
std::vector<Solution> all_completions(const Position& position) {
  std::vector<Solution> found;
  walk_solutions(position.size, allowed_squares(position), [&](std::span<const Square> queens) {
    found.push_back(solution_of(queens));
    return true;
  });
  return found;
}

}  // namespace

// A descent that meets a dead end starts again.
std::vector<Square> random_solution(int size, Rng& rng) {
  const AllowedLines lines(size, allowed_squares({size, {}, {}}));
  for (;;) {
    std::vector<Square> queens;
    for (OpenBoard board(lines);; board = board.with(queens.back())) {
      if (board.full()) return queens;
      const OpenLine line = board.tightest();
      if (line.places == 0) break;
      queens.push_back(line.square(rng.one_of(line.places)));
    }
  }
}

std::optional<Error> refusal_of_challenge(int size) {
  if (size >= kMinChallengeSize && size <= kMaxSize) return std::nullopt;
  return Error{"A challenge needs a size from " + std::to_string(kMinChallengeSize) + " to " +
               std::to_string(kMaxSize) + "."};
}

Result<Position> fresh_challenge(int size, std::uint32_t seed) {
  if (auto refusal = refusal_of_challenge(size)) return *refusal;
  Rng rng(seed);
  std::vector<Square> hidden = random_solution(size, rng);
  const Solution answer = solution_of(hidden);
  Position challenge{size, {}, {}};

  const std::size_t few = kRivalsPerRow * size;
  while (some_completions(challenge, few + 1).size() > few) {
    challenge.queens.push_back(rng.take_from(hidden));
  }
  std::ranges::sort(challenge.queens);

  std::vector<Square> blocks;
  for (auto rivals = all_completions(challenge); rivals.size() > 1;) {
    const int row = rng.below(size);
    const Square square{row, rivals[rng.below(static_cast<int>(rivals.size()))].columns[row]};
    const auto holds = [&](const Solution& rival) { return rival.columns[row] == square.column; };
    if (holds(answer)) continue;
    blocks.push_back(square);
    challenge.toggle_block(square);
    std::erase_if(rivals, holds);
  }

  // A later block may have made an earlier one needless.
  for (const Square square : blocks) {
    challenge.toggle_block(square);
    if (some_completions(challenge, 2).size() > 1) challenge.toggle_block(square);
  }
  return challenge;
}

}  // namespace queens
