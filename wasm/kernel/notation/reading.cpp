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
  return error_at(
      line, (max_size == kMaxSize ? phrases::kOnlyCheckable : phrases::kOverTheLimit)(max_size));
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
  if (boards.size() == 0) return Error{phrases::kNoPosition()};
  if (boards.size() > kMaxBoards) return Error{phrases::kTooManyBoards()};
  const bool tiny = std::cmp_less(size, kSmallestLikelySize);
  if (tiny && boards.size() > 400'000) {
    return Error{phrases::kTooManyTinyBoards(size)};
  }
  // A check takes time for each row of each board, which must stay in proportion to the text.
  if (std::uint64_t{boards.size() - 1} * size > std::uint64_t{kMaxSize} * attempt.text.size()) {
    return error_at(boards.line(0), phrases::kFarTooShort(size));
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
    return error_at(boards.line(0), phrases::kNoWholeBoard());
  }
  return std::nullopt;
}

Result<Reading> read_plain(std::string& text, const ReadOptions& options, bool several_sizes) {
  // 1. Choose the way to read it.
  Attempt attempt = best_attempt(text, options);
  if (auto error = objection_to(attempt)) return *error;
  if (several_sizes && attempt.whole_boards < attempt.reading.boards.size()) {
    return Error{phrases::kSeveralSizes()};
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
  if (std::min(options.size, options.fallback_size) < 0 ||
      std::max(options.size, options.fallback_size) > options.max_size) {
    if (options.max_size == kMaxSize) return position_too_large();
    return Error{phrases::kBoardTooLarge(options.max_size)};
  }
  const std::size_t limit = max_text_bytes(options.size);
  if (text.size() > limit) return text_too_large(limit);
  if (notation::has(text, '\0')) return Error{phrases::kNotUtf8()};

  std::string plain = notation::with_plain_symbols(text);
  ReadOptions settled = options;
  auto [stated_size, several] = notation::take_stated_size(plain, options.max_size);
  // In "Enter n: 1" the 1 is likelier to number the first board than to echo what was typed.
  if (stated_size == 1) settled.fallback_size = std::exchange(stated_size, 0);
  if (settled.size == 0) settled.size = stated_size;
  if (stated_size != 0 && stated_size != settled.size) {
    return Error{phrases::kOtherSizeStated(stated_size, settled.size)};
  }
  return notation::read_plain(plain, settled, several);
}

Result<Reading> read_position(std::string_view text, const ReadOptions& options) {
  auto reading = read_positions(text, options);
  if (!reading || reading->boards.size() == 1) return reading;
  return notation::error_at(reading->boards.line(1), phrases::kSecondBoard());
}

Error position_too_large() { return phrases::kPositionTooLarge(kMaxSize); }

Error text_too_large(std::size_t limit) { return phrases::kTextTooLarge(limit / 1'000'000); }

Message summary_of(const Reading& reading) {
  const Message& how = reading.how;
  const std::vector<int>& named = reading.first_skipped;
  if (reading.skipped == 0) return phrases::kReadAs(how, reading.size);
  if (reading.skipped == 1) return phrases::kReadSkippingLine(how, reading.size, named[0]);
  const phrases::List lines(named.begin(), named.end());
  const std::size_t more = reading.skipped - named.size();
  return more == 0 ? phrases::kReadSkippingLines(how, reading.size, lines)
                   : phrases::kReadSkippingMany(how, reading.size, lines, more);
}

}  // namespace queens
