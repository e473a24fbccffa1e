// No board is skipped unasked, so the lines that the best attempt leaves are read in their turn.
#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/text.hpp"
#include "kernel/solutions/symmetry.hpp"

namespace queens::notation {
namespace {

// Also counts the other lines as skipped, unless they are blank or a rule.
void empty_used_lines(std::string& text, Attempt& attempt) {
  constexpr std::size_t kMostNamed = 4;
  Reading& reading = attempt.reading;
  std::size_t end = 0;
  for_each_line(text, [&](std::string_view line, int number) {
    if (attempt.uses(number)) line = {};
    if (std::ranges::any_of(line, is_letter_or_digit) && ++reading.skipped <= kMostNamed) {
      reading.first_skipped.push_back(number);
    }
    for (const char c : line) text[end++] = c;
    if (end < text.size()) text[end++] = '\n';
  });
  text.resize(end);
  text.shrink_to_fit();
}

bool same_queens(Position a, const Position& b, int symmetries) {
  std::ranges::sort(a.queens);
  for (int symmetry = 0; symmetry < symmetries && a.queens.size() == b.queens.size(); ++symmetry) {
    std::vector<Square> image = b.queens;
    for (Square& at : image) at = transformed(at, b.size, static_cast<Symmetry>(symmetry));
    std::ranges::sort(image);
    if (image == a.queens) return true;
  }
  return false;
}

// Not a part of a board, an empty grid, or a table's heading such as "1 2 3 4" or "c1 c2 c3 c4".
bool could_be_answer(const WrittenBoard& board, Notation notation) {
  const std::vector<Square>& queens = board.position.queens;
  if (!board.fault.empty()) return false;
  if (notation == Notation::kGrid || notation == Notation::kFen) return !queens.empty();
  const auto in_heading = [&](Square at) {
    return at.column == (notation == Notation::kSquares ? queens[0].column : at.row);
  };
  return (queens.empty() && notation == Notation::kList) ||
         (std::ssize(queens) == board.position.size && !std::ranges::all_of(queens, in_heading));
}

// The boards of `rest` that could be answers, and are no caption. A caption repeats the board
// before it, the one after it, or the one that has the same place in the order.
std::vector<std::size_t> further_boards(const Boards& boards, const Attempt& rest) {
  const Boards& others = rest.reading.boards;
  // Programs differ on which way up a board is. But where there are too many to be captions, an
  // image is likelier to be another solution.
  const int symmetries = rest.whole_boards > boards.size() ? 1 : kSymmetries;
  std::vector<std::size_t> further;
  std::size_t next = 0;
  for (std::size_t i = 0; i < others.size(); ++i) {
    const WrittenBoard other = others[i];
    if (!could_be_answer(other, rest.reading.notation)) continue;
    const std::size_t passed = next;
    while (next < boards.size() && boards.line(next) < others.line(i)) ++next;
    const auto repeats = [&](std::size_t at) {
      return at < boards.size() && same_queens(other.position, boards[at].position, symmetries);
    };
    const bool leads =
        next < boards.size() && (i + 1 == others.size() || others.line(i + 1) > boards.line(next));
    if (!(next != passed && repeats(next - 1)) && !(leads && repeats(next)) && !repeats(i))
      further.push_back(i);
  }
  return further;
}

// `boards` and the `chosen` ones of `others`, in the order of their lines.
Boards merged(Boards boards, Boards others, const std::vector<std::size_t>& chosen) {
  Boards all;
  const auto add = [&](char source, const Boards& from, std::size_t i) {
    all.add(from.line(i), source + std::to_string(i));
  };
  std::size_t next = 0;
  for (const std::size_t i : chosen) {
    while (next < boards.size() && boards.line(next) < others.line(i)) add(0, boards, next++);
    add(1, others, i);
  }
  while (next < boards.size()) add(0, boards, next++);
  const auto sources = std::make_shared<std::array<Boards, 2>>();
  *sources = {std::move(boards), std::move(others)};
  all.lay_out = [sources](std::string_view bytes) {
    return (*sources)[bytes[0] != 0][value_of(bytes.substr(1))];
  };
  return all;
}

}  // namespace

void review_skipped_lines(std::string& text, Attempt& attempt) {
  Reading& reading = attempt.reading;
  empty_used_lines(text, attempt);
  if (std::cmp_less(reading.size, kSmallestLikelySize) || made_of(text, " \n")) return;
  ReadOptions options = attempt.options;
  options.size = reading.size;
  options.doubtful.reset();
  Attempt rest = best_attempt(text, options);
  const std::vector<std::size_t> further = further_boards(reading.boards, rest);
  if (further.empty()) return;

  // A log may end in the answer, written in another way. It may also end in a list of scores.
  const std::size_t asked = options.last_only ? further.back() : further.front();
  const WrittenBoard board = rest.reading.boards[asked];
  std::vector<int> columns;
  columns.reserve(board.position.queens.size());
  for (const Square queen : board.position.queens) columns.push_back(queen.column);
  const bool answer =
      options.last_only && (rest.unmistakable || is_spread_out(columns, reading.size));
  if (!answer && !attempt.accept_doubtful(rest.reading.boards.line(asked), phrases::kUnlikeTheRest))
    return;
  if (answer && rest.uses(attempt.last_doubt)) attempt.last_doubt = 0;
  reading.boards = merged(std::move(reading.boards), std::move(rest.reading.boards), further);
  reading.how = phrases::kInTwoWays(reading.how, rest.reading.how);
  rest.reading = {};
  empty_used_lines(text, rest);
  reading.skipped = rest.reading.skipped;
  reading.first_skipped = rest.reading.first_skipped;
}

}  // namespace queens::notation
