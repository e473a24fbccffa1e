#include "kernel/solver/reasoning.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <utility>

namespace queens {
namespace {

constexpr int kMostForcedQueens = 2;

constexpr int forced_queens_at(Level level) {
  return level == Level::kHard ? kMostForcedQueens : 0;
}

Square only_square(const OpenLine& line) { return line.square(leftmost(line.places)); }

// A line that is left with no free square, and the forced queens that lead to that, last first.
struct DeadEnd {
  OpenLine line;
  std::array<Square, kMostForcedQueens> forced{};
  int length = 0;
};

// Where several queens are forced at once, any of them may be the one to follow.
std::optional<DeadEnd> dead_end_within(const OpenBoard& board, int more_queens) {
  std::optional<DeadEnd> found;
  bool any_forced = false;
  board.for_each_line([&](const OpenLine& line) {
    if (line.places == 0 && !found) found = DeadEnd{line};
    any_forced |= std::has_single_bit(line.places);
  });
  if (found || more_queens == 0 || !any_forced) return found;
  board.for_each_line([&](const OpenLine& line) {
    if (found || !std::has_single_bit(line.places)) return;
    found = dead_end_within(board.with(only_square(line)), more_queens - 1);
    if (found) found->forced[found->length++] = only_square(line);
  });
  return found;
}

// With as few forced queens as will do. The square must be one that Hard's reasoning refutes.
Deduction refutation(const OpenBoard& board, Square square) {
  std::optional<DeadEnd> end;
  for (int queens = 0; !end; ++queens) end = dead_end_within(board.with(square), queens);
  Deduction deduction{end->length == 0 ? Level::kMedium : Level::kHard, square, {}, {}};
  for (int i = end->length; i-- > 0;) deduction.forced.push_back(end->forced[i]);
  board.for_each_line([&](const OpenLine& line) {
    if (line.is_row == end->line.is_row && line.index == end->line.index) deduction.line = line;
  });
  return deduction;
}

}  // namespace

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : {Level::kEasy, Level::kMedium, Level::kHard}) {
    if (to_string(level) == name) return level;
  }
  return std::nullopt;
}

Reasoner::Reasoner(const Position& position)
    : allowed_(position.size, allowed_squares(position)), board_(allowed_) {
  for (const Square queen : position.queens) board_ = board_.with(queen);
}

// Unlike OpenBoard::tightest(), it does not reason about the diagonals, which no player does.
OpenLine Reasoner::tightest() const {
  OpenLine best;
  int fewest = kMaxSize + 1;
  board_.for_each_line([&](const OpenLine& line) {
    if (std::popcount(line.places) >= fewest) return;
    fewest = std::popcount(line.places);
    best = line;
  });
  return best;
}

std::vector<Square> Reasoner::refuted(Level level) const {
  std::vector<Square> squares;
  board_.for_each_line([&](const OpenLine& line) {
    for (Columns rest = line.is_row ? line.places : 0; rest != 0; rest = without_leftmost(rest)) {
      const Square square = line.square(leftmost(rest));
      if (dead_end_within(board_.with(square), forced_queens_at(level))) squares.push_back(square);
    }
  });
  return squares;
}

std::optional<Deduction> Reasoner::most_useful() const {
  if (const OpenLine line = tightest(); std::has_single_bit(line.places)) {
    return Deduction{Level::kEasy, only_square(line), line, {}};
  }
  std::vector<Square> squares = refuted(Level::kMedium);
  if (squares.empty()) squares = refuted(Level::kHard);
  // The line that these crosses leave with the fewest squares, and of equals the shortest.
  std::optional<Square> chosen;
  std::pair<std::ptrdiff_t, int> least{kMaxSize, 0};
  board_.for_each_line([&](const OpenLine& line) {
    const auto on_line = [&](Square at) {
      return (line.is_row ? at.row : at.column) == line.index;
    };
    const int free = std::popcount(line.places);
    const std::pair left{free - std::ranges::count_if(squares, on_line), free};
    if (left.first == free || left >= least) return;
    least = left;
    chosen = *std::ranges::find_if(squares, on_line);
  });
  return chosen ? std::optional(refutation(board_, *chosen)) : std::nullopt;
}

std::optional<Rating> Reasoner::finish(Level most) {
  std::optional<Rating> rating;
  while (!board_.full()) {
    const OpenLine line = tightest();
    if (line.places == 0) return std::nullopt;
    Level level = Level::kEasy;
    if (std::has_single_bit(line.places)) {
      board_ = board_.with(only_square(line));
    } else {
      std::vector<Square> squares;
      while (squares.empty()) {
        if (level == most) return std::nullopt;
        level = static_cast<Level>(static_cast<int>(level) + 1);
        squares = refuted(level);
      }
      for (const Square square : squares) allowed_.forbid(square);
    }
    if (!rating || level > rating->level) rating = {level, rating ? rating->first : level, 0};
    if (level == rating->level) ++rating->times;
  }
  return rating.value_or(Rating{});
}

std::optional<Rating> rating_of(const Position& position, Level most) {
  const RowMasks allowed = allowed_squares(position);
  const auto may_stand = [&](Square queen) { return contains(allowed[queen.row], queen.column); };
  if (!std::ranges::all_of(position.queens, may_stand)) return std::nullopt;
  return Reasoner(position).finish(most);
}

}  // namespace queens
