#include "kernel/notation/reading.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "kernel/notation/notations.hpp"
#include "kernel/notation/symbols.hpp"
#include "kernel/notation/text.hpp"
#include "kernel/solutions/symmetry.hpp"

namespace queens {
namespace notation {

Error too_large(int line) {
  return error_at(line, "the board would be larger than the limit of " + by(kMaxSize) +
                            ". A larger one can only be checked, as a plain list or as pairs");
}

bool ReadState::accept_doubtful(int line, std::string_view why) {
  const int answer = options.doubtful.value_or(1);
  if (std::ranges::count(reading.questions, Topic::kDoubtful, &Question::topic) == 0) {
    const std::string doubt =
        "Line " + std::to_string(line) + " may be a board or text: " + std::string(why) + ".";
    reading.questions.push_back({Topic::kDoubtful, answer, options.doubtful ? "" : doubt});
  }
  return answer == 1;
}

namespace {

struct Reader {
  int (*vote)(const TextLine&);
  std::optional<Error> (*read)(ReadState&);
};

// The most particular first.
constexpr std::array<Reader, 4> kReaders{{{fen_vote, read_fen},
                                          {grid_vote, read_grids},
                                          {squares_vote, read_squares},
                                          {numbers_vote, read_numbers}}};

// Each line votes for the notation that it fits best. Of a long text, a sample votes.
const Reader& reader_of(const Lines& lines) {
  const int stride = lines.count() < 5000 ? 1 : 37;
  Tally votes;
  lines.for_each([&](const TextLine& line) {
    if (line.number % stride != 0 && line.number > 100) return;
    std::pair<std::size_t, int> best;
    for (std::size_t i = 0; i < kReaders.size() && best.second < kStrongVote; ++i) {
      if (const int vote = kReaders[i].vote(line); vote > best.second) best = {i + 1, vote};
    }
    votes.add(best.first, best.second);
  });
  return votes.commonest() == 0 ? kReaders.back() : kReaders[votes.commonest() - 1];
}

// Programs differ on which way up a board is, so any of its images will do.
bool same_queens(Position a, const Position& b) {
  std::ranges::sort(a.queens);
  return std::ranges::any_of(std::views::iota(0, kSymmetries), [&](int symmetry) {
    std::vector<Square> image = b.queens;
    for (Square& at : image) at = transformed(at, b.size, static_cast<Symmetry>(symmetry));
    std::ranges::sort(image);
    return image == a.queens;
  });
}

// The line of a board among the skipped lines, or 0. A board that only repeats its neighbour in
// another notation is that neighbour's caption.
int skipped_board(const ReadState& state) {
  const Boards& boards = state.reading.boards;
  ReadOptions options = state.options;
  options.size = state.reading.size;
  for (const Reader& reader : kReaders) {
    ReadState rest{state.lines.without(state.used), options, true};
    if (reader.read(rest)) continue;
    std::size_t next = 0;
    for (std::size_t i = 0; i < rest.reading.boards.size(); ++i) {
      const int line = rest.reading.boards.line(i);
      while (next < boards.size() && boards.line(next) < line) ++next;
      const auto repeats = [&](std::size_t at) {
        return at < boards.size() &&
               same_queens(rest.reading.boards[i].position, boards[at].position);
      };
      if (!repeats(next) && !repeats(next - 1) && !repeats(i)) return line;
    }
  }
  return 0;
}

// A faulty board among others is a wrong answer. If none has the right shape, the text is
// unreadable.
std::optional<Error> unreadable(const Reading& reading) {
  const Boards& boards = reading.boards;
  if (boards.size() == 0) {
    return Error{
        "No position was found. Write a list (2 4 1 3), squares (b4 d5), pairs, FEN or a grid of Q "
        "and dots."};
  }
  if (boards.size() > kMaxBoards) return Error{"The text has more than 3,000,000 boards."};
  if (reading.size < 4 && boards.size() > 400'000) {
    return Error{"The text has more than 400,000 boards of " + by(reading.size) + "."};
  }
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (boards.size() == 1 ? boards[i].fault.empty() : !boards[i].misshapen) return std::nullopt;
  }
  return error_at(boards.line(0), boards[0].fault);
}

std::optional<Error> refusal(std::string_view text, const ReadOptions& options) {
  if (text.size() > kMaxTextBytes) return text_too_large(kMaxTextBytes);
  if (has(text, '\0')) return Error{std::string(kNotUtf8)};
  for (const int size : {options.size, options.fallback_size}) {
    if (size < 0 || size > kMaxSize) {
      return position_too_large();
    }
  }
  return std::nullopt;
}

Result<Reading> read_lines(const Lines& lines, const ReadOptions& options) {
  ReadState state{lines, options};
  Reading& reading = state.reading;
  reading.boards.reserve(lines.bytes());
  if (auto error = reader_of(lines).read(state)) return *error;
  if (auto error = unreadable(reading)) return *error;
  lines.without(state.used).for_each([&](const TextLine& line) {
    if (says_something(line) && ++reading.skipped <= 4)
      reading.first_skipped.push_back(line.number);
  });
  const int line = reading.size < 4 ? 0 : skipped_board(state);
  if (line != 0 && state.accept_doubtful(line, "it is not written like the other boards") &&
      options.doubtful) {
    return error_at(line, "this board is not written like the others. Use one notation for all");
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
  if (auto error = notation::refusal(text, options)) return *error;
  std::string plain = notation::with_plain_symbols(text);
  ReadOptions settled = options;
  int stated_size = notation::take_stated_size(plain);
  // In "Enter n: 1" the 1 is likelier to number the first board than to echo what was typed.
  if (stated_size == 1) settled.fallback_size = std::exchange(stated_size, 0);
  if (settled.size == 0) settled.size = stated_size;
  if (stated_size != 0 && stated_size != settled.size) {
    return Error{"The text says that the board is " + notation::by(stated_size) + ", not " +
                 notation::by(settled.size) + "."};
  }
  return notation::read_lines(notation::Lines(plain), settled);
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
