#include "kernel/solver/hint.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "kernel/solver/reasoning.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

using Kind = Hint::Kind;

// For each of the line's places, the first of the queens that attacks it.
std::vector<std::pair<Square, Square>> attacks_on(const OpenLine& line,
                                                  const std::vector<Square>& queens) {
  std::vector<std::pair<Square, Square>> found;
  for (Columns rest = line.places; rest != 0; rest = without_leftmost(rest)) {
    const Square square = line.square(leftmost(rest));
    const auto queen = std::ranges::find_if(queens, [&](Square at) { return attacks(at, square); });
    if (queen != queens.end()) found.emplace_back(*queen, square);
  }
  return found;
}

// `solution` finishes the position, whose crosses are among its blocked squares.
Hint next_step(const Position& position, const Solution& solution) {
  if (std::ssize(position.queens) == position.size) return {Kind::kSolved, {}};
  const Reasoner reasoner(position);
  const std::optional<Deduction> found = reasoner.most_useful();
  if (!found) {
    const OpenLine line = reasoner.tightest();
    int row = line.is_row ? line.index : 0;
    while (!line.is_row && solution.columns[row] != line.index) ++row;
    return {Kind::kGuess, {row, solution.columns[row]}, line};
  }
  const auto& [level, square, line, forced] = *found;
  if (level != Level::kEasy) {
    std::vector<Square> supposed{square};
    supposed.insert(supposed.end(), forced.begin(), forced.end());
    return {Kind::kCrossOut, square, line, forced, attacks_on(line, supposed)};
  }
  OpenLine unblocked{line.is_row, line.index, 0};
  for (int place = 0; place < position.size; ++place) {
    const auto [row, column] = line.square(place);
    if (!contains(position.blocked[row], column)) unblocked.places |= column_bit(place);
  }
  return {Kind::kForced, square, line, {}, attacks_on(unblocked, position.queens)};
}

// The movable queen that attacks the most others; of equals, the newest.
std::optional<Square> worst_attacker(const std::vector<Square>& queens, std::size_t fixed) {
  std::optional<Square> worst;
  std::ptrdiff_t most = 1;
  for (std::size_t i = fixed; i < queens.size(); ++i) {
    const auto victims =
        std::ranges::count_if(queens, [&](Square other) { return attacks(queens[i], other); });
    if (victims < most) continue;
    most = victims;
    worst = queens[i];
  }
  return worst;
}

}  // namespace

Hint hint_for(const Position& position, std::size_t fixed, const RowMasks& crosses,
              const Watcher& watch) {
  Position crossed = position;
  for (int row = 0; row < position.size; ++row) crossed.blocked[row] |= crosses[row];
  if (const auto solution = finish(crossed, watch)) return next_step(crossed, *solution);
  if (const auto solution = crossed != position ? finish(position, watch) : std::nullopt) {
    int row = 0;
    while (!contains(crosses[row], solution->columns[row])) ++row;
    return {Kind::kWrongCross, {row, solution->columns[row]}};
  }

  const std::vector<Square>& queens = position.queens;
  Position kept = position;
  kept.queens.resize(fixed);
  if (!can_finish(kept, watch)) return {Kind::kHopeless, {}};

  const std::optional<Square> attacker = worst_attacker(queens, fixed);
  for (std::size_t i = queens.size(); i-- > fixed;) {
    Position rest = position;
    std::erase(rest.queens, queens[i]);
    if (can_finish(rest, watch)) return {attacker ? Kind::kClashing : Kind::kInTheWay, queens[i]};
  }
  if (attacker) return {Kind::kClashing, *attacker};

  // No one queen is to blame, so name the first move that went wrong.
  do {
    kept.queens.push_back(queens[kept.queens.size()]);
  } while (can_finish(kept, watch));
  return {Kind::kOneOfSeveral, kept.queens.back()};
}

}  // namespace queens
