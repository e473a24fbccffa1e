#include "kernel/notation/reading.hpp"

#include <algorithm>
#include <utility>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/numbers.hpp"
#include "kernel/notation/stated_size.hpp"
#include "kernel/notation/symbols.hpp"
#include "kernel/notation/text.hpp"

namespace queens {
namespace notation {
namespace {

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
  const bool tiny = std::cmp_less(size, kSmallestLikelySize);
  if (tiny && boards.size() > 400'000) {
    return Error{"The text has more than 400,000 boards of " + by(size) + "."};
  }
  // A check takes time for each row of each board, which must stay in proportion to the text.
  if (std::uint64_t{boards.size() - 1} * size > std::uint64_t{kMaxSize} * attempt.text.size()) {
    return error_at(boards.line(0), "the boards are far too short for the size of " + by(size));
  }
  // One sound board will do, but a grid's size is a guess unless it is given or most grids have it.
  const auto first = [&](bool faulty) {
    std::size_t i = 0;
    while (i < boards.size() && boards[i].fault.empty() == faulty) ++i;
    return i;
  };
  const bool guessed = attempt.reading.notation == Notation::kGrid && attempt.options.size == 0 &&
                       !attempt.is_whole();
  if (guessed || first(false) == boards.size()) {
    if (const std::size_t i = first(true); i < boards.size())
      return error_at(boards.line(i), boards[i].fault);
  }
  // A few numbers make a partial board in any text. They may be a part of something else.
  const bool partial = attempt.evidence() == Evidence::kWeak && (attempt.whole_boards == 0 || tiny);
  if (partial && 2 * attempt.symbols < count_numbers(attempt.text)) {
    return error_at(boards.line(0),
                    "this is no whole board, and most of the text's numbers are on none");
  }
  return std::nullopt;
}

Result<Reading> read_plain(std::string& text, const ReadOptions& options, bool several_sizes) {
  // 1. Choose the way to read it.
  Attempt attempt = best_attempt(text, options);
  if (auto error = objection_to(attempt)) return *error;
  if (several_sizes && attempt.whole_boards < attempt.reading.boards.size()) {
    return Error{"The text names several sizes. Give it the boards of one size."};
  }

  // 2. Look for boards in what that way skips.
  Reading& reading = attempt.reading;
  review_skipped_lines(text, attempt);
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
  const std::size_t limit = max_text_bytes(options.size);
  if (text.size() > limit) return text_too_large(limit);
  if (notation::has(text, '\0')) return Error{std::string(kNotUtf8)};

  std::string plain = notation::with_plain_symbols(text);
  ReadOptions settled = options;
  auto [stated_size, several] = notation::take_stated_size(plain, options.max_size);
  // In "Enter n: 1" the 1 is likelier to number the first board than to echo what was typed.
  if (stated_size == 1) settled.fallback_size = std::exchange(stated_size, 0);
  if (settled.size == 0) settled.size = stated_size;
  if (stated_size != 0 && stated_size != settled.size) {
    return Error{"The text says that the board is " + by(stated_size) + ", not " +
                 by(settled.size) + "."};
  }
  return notation::read_plain(plain, settled, several);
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
