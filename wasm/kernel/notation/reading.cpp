// Tries every way of reading a text, and keeps the one that explains it best. Whether a board is a
// solution plays no part in that choice, which would flatter wrong answers.
#include "kernel/notation/reading.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>
#include <utility>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/numbers.hpp"
#include "kernel/notation/stated_size.hpp"
#include "kernel/notation/symbols.hpp"
#include "kernel/notation/text.hpp"
#include "kernel/solutions/symmetry.hpp"

namespace queens {
namespace notation {
namespace {

struct Way {
  Evidence at_best;
  void (*read)(Attempt&);
};

// Of two that do equally well the earlier wins, so the more particular comes first.
constexpr std::array<Way, 15> kWays{{
    {Evidence::kStrong, read_fen},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked, true); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced, true); }},

    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFramed); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFields); }},
    {Evidence::kStrong, [](Attempt& a) { read_pairs(a, false); }},
    {Evidence::kStrong, read_squares},
    {Evidence::kStrong, [](Attempt& a) { read_lists(a, ListStyle::kPlain); }},
    {Evidence::kLikely, [](Attempt& a) { read_grids(a, GridStyle::kBlank); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kWrapped); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDashed); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDigits); }},
    {Evidence::kLikely, [](Attempt& a) { read_pairs(a, true); }},
}};

bool is_whole(const Attempt& attempt) {
  const Reading& reading = attempt.reading;
  return most(attempt.whole_boards, reading.boards.size()) &&
         (attempt.options.size != 0 || std::cmp_greater_equal(reading.size, kSmallestLikelySize));
}

Evidence evidence_of(const Attempt& attempt) {
  return is_whole(attempt) || attempt.unmistakable ? attempt.at_best : Evidence::kWeak;
}

// The one measure by which attempts are compared.
auto score_of(const Attempt& attempt) {
  return std::tuple(evidence_of(attempt), attempt.symbols, is_whole(attempt));
}

Attempt best_attempt(std::string_view text, const ReadOptions& options) {
  Attempt best{text, options};
  for (const Way& way : kWays) {
    if (way.at_best < evidence_of(best)) break;
    Attempt attempt{text, options, way.at_best};
    way.read(attempt);
    if (attempt.symbols > 0 && score_of(attempt) > score_of(best)) best = std::move(attempt);
  }
  return best;
}

Error too_large(int line, int max_size) {
  return error_at(line, "the board would be larger than the limit of " + by(max_size) +
                            (max_size == kMaxSize ? ". A larger one can only be checked" : ""));
}

// Why even the best attempt makes no sense of the text. A faulty board among sound ones is no such
// cause: it is a wrong answer.
std::optional<Error> objection_to(const Attempt& attempt) {
  const Boards& boards = attempt.reading.boards;
  const int size = attempt.reading.size;
  if (boards.size() > 0 && size > attempt.options.max_size) {
    return too_large(boards.line(0), attempt.options.max_size);
  }
  if (attempt.error) return attempt.error;
  if (boards.size() == 0) {
    return Error{
        "No position was found. Write a list (2 4 1 3), squares (b4 d5), pairs, FEN or a grid of Q "
        "and dots."};
  }
  if (boards.size() > kMaxBoards) return Error{"The text has more than 3,000,000 boards."};
  if (size < 4 && boards.size() > 400'000) {
    return Error{"The text has more than 400,000 boards of " + by(size) + "."};
  }
  // A check takes time for each row of each board, which must stay in proportion to the text.
  if (std::uint64_t{boards.size() - 1} * size > std::uint64_t{kMaxSize} * attempt.text.size()) {
    return error_at(boards.line(0), "the boards are far too short for the size of " + by(size));
  }
  std::size_t faulty = 0;
  while (faulty < boards.size() && !boards[faulty].fault.empty()) ++faulty;
  if (faulty == boards.size()) return error_at(boards.line(0), boards[0].fault);
  // A few numbers make a partial board in any text. They may be a part of something else.
  if (evidence_of(attempt) == Evidence::kWeak && (attempt.whole_boards == 0 || size < 4) &&
      attempt.symbols < count_numbers(attempt.text) / 2) {
    return error_at(boards.line(0),
                    "this is no whole board, and most of the text's numbers are on none");
  }
  return std::nullopt;
}

// Empties the lines that hold boards, and names the others as skipped.
void keep_skipped_lines(std::string& text, Attempt& attempt) {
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

// Programs differ on which way up a board is, so any of its images will do.
bool same_queens(Position a, const Position& b) {
  std::ranges::sort(a.queens);
  for (int symmetry = 0; symmetry < kSymmetries && a.queens.size() == b.queens.size(); ++symmetry) {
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
  const auto position = [&](std::size_t i) {
    return i < boards.size() ? boards[i].position : Position{};
  };
  std::vector<std::size_t> further;
  std::size_t next = 0;
  std::array<Position, 2> neighbours{Position{}, position(0)};
  for (std::size_t i = 0; i < others.size(); ++i) {
    const WrittenBoard other = others[i];
    if (!could_be_answer(other, rest.reading.notation)) continue;
    const std::size_t passed = next;
    while (next < boards.size() && boards.line(next) < others.line(i)) ++next;
    if (next != passed) neighbours = {position(next - 1), position(next)};
    const auto repeats = [&](const Position& board) {
      return board.size != 0 && same_queens(other.position, board);
    };
    if (std::ranges::none_of(neighbours, repeats) && !repeats(position(i))) further.push_back(i);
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

// No board is skipped unasked, so the skipped lines are read in their turn.
void read_skipped_lines(std::string_view skipped, Attempt& attempt) {
  Reading& reading = attempt.reading;
  ReadOptions options = attempt.options;
  options.size = reading.size;
  options.doubtful.reset();
  Attempt rest = best_attempt(skipped, options);
  const std::vector<std::size_t> further = further_boards(reading.boards, rest);
  if (further.empty()) return;
  // A log may end in the answer, written in another way. It may also end in a list of scores.
  const std::size_t asked = options.last_only ? further.back() : further.front();
  const int line = rest.reading.boards.line(asked);
  std::vector<int> columns;
  for (const Square queen : rest.reading.boards[asked].position.queens)
    columns.push_back(queen.column);
  const bool answer =
      options.last_only && (rest.unmistakable || is_spread_out(columns, reading.size));
  if (!answer && !attempt.accept_doubtful(line, kUnlikeTheRest)) return;
  reading.boards = merged(std::move(reading.boards), std::move(rest.reading.boards), further);
  reading.how += ", and as " + rest.reading.how;
  std::erase_if(reading.first_skipped, [&](int number) { return rest.uses(number); });
  for_each_line(skipped, [&](std::string_view text, int number) {
    reading.skipped -= rest.uses(number) && std::ranges::any_of(text, is_letter_or_digit);
  });
}

Result<Reading> read_plain(std::string& text, const ReadOptions& options) {
  // 1. Choose the way to read it.
  Attempt attempt = best_attempt(text, options);
  if (auto error = objection_to(attempt)) return *error;

  // 2. Look for boards in what that way skips.
  Reading& reading = attempt.reading;
  keep_skipped_lines(text, attempt);
  if (std::cmp_greater_equal(reading.size, kSmallestLikelySize) && !made_of(text, " \n")) {
    read_skipped_lines(text, attempt);
  }
  if (options.last_only && attempt.last_doubt < reading.boards.line(reading.boards.size() - 1)) {
    std::erase_if(reading.questions, [](const Question& q) { return q.topic == Topic::kDoubtful; });
  }
  return std::move(reading);
}

}  // namespace
}  // namespace notation

void Boards::add(int line, std::string_view bytes) {
  if (entries_.size() > kMaxBoards) return;
  bytes_ += bytes;
  entries_.push_back({line, static_cast<std::uint32_t>(bytes_.size())});
}

WrittenBoard Boards::operator[](std::size_t board) const {
  const std::size_t start = board == 0 ? 0 : entries_[board - 1].end;
  return lay_out(std::string_view(bytes_).substr(start, entries_[board].end - start));
}

Result<Reading> read_positions(std::string_view text, const ReadOptions& options) {
  using notation::by;
  if (std::min(options.size, options.fallback_size) < 0 ||
      std::max(options.size, options.fallback_size) > options.max_size) {
    if (options.max_size == kMaxSize) return position_too_large();
    return Error{"The board is larger than the limit of " + by(options.max_size) + "."};
  }
  const std::size_t limit = std::max(kMaxTextBytes, std::size_t{32} * options.size);
  if (text.size() > limit) return text_too_large(limit);
  if (notation::has(text, '\0')) return Error{std::string(kNotUtf8)};

  std::string plain = notation::with_plain_symbols(text);
  ReadOptions settled = options;
  int stated_size = notation::take_stated_size(plain, options.max_size);
  // In "Enter n: 1" the 1 is likelier to number the first board than to echo what was typed.
  if (stated_size == 1) settled.fallback_size = std::exchange(stated_size, 0);
  if (settled.size == 0) settled.size = stated_size;
  if (stated_size != 0 && stated_size != settled.size) {
    return Error{"The text says that the board is " + by(stated_size) + ", not " +
                 by(settled.size) + "."};
  }
  return notation::read_plain(plain, settled);
}

Result<Reading> read_position(std::string_view text, const ReadOptions& options) {
  auto reading = read_positions(text, options);
  if (!reading || reading->boards.size() == 1) return reading;
  return notation::error_at(reading->boards.line(1),
                            "a second board starts here, but only one position can be used");
}

Error position_too_large() {
  return {"With fixed queens or blocked squares, the size must be from 1 to " +
          std::to_string(kMaxSize) + "."};
}

Error text_too_large(std::size_t limit) {
  return {"The text is larger than the limit of " + std::to_string(limit / 1'000'000) + " MB."};
}

std::string summary_of(const Reading& reading) {
  std::string summary =
      "Read as " + reading.how + ". The board is " + notation::by(reading.size) + ".";
  if (reading.skipped == 0) return summary;
  summary += reading.skipped == 1 ? " Skipped as text: line" : " Skipped as text: lines";
  for (const int line : reading.first_skipped) summary += " " + std::to_string(line) + ",";
  summary.pop_back();
  const std::size_t more = reading.skipped - reading.first_skipped.size();
  return summary + (more == 0 ? "." : " and " + std::to_string(more) + " more.");
}

}  // namespace queens
