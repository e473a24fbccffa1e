// Any text is refused with a cause, or gives boards that are sound and can be written and read
// back.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "kernel/check/words.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/writing.hpp"
#include "tests/fuzz/require.hpp"

namespace queens {
namespace {

// The options come from the text's length, so that a plain text file is a useful seed.
ReadOptions options_for(std::size_t length) {
  ReadOptions options;
  if (length % 3 == 1) options.size = 1 + static_cast<int>(length / 3 % kMaxSize);
  if (length % 3 == 2) options.fallback_size = 8;
  if (length % 5 == 1)
    options.origin = options.mark = options.order = options.doubtful = length % 2;
  options.answers = length % 7 < 4;
  return options;
}

void require_round_trip(Position position) {
  std::ranges::sort(position.queens);
  for (const Square queen : position.queens) {
    require(std::min(queen.row, queen.column) >= 0);
    require(std::max(queen.row, queen.column) < position.size);
  }
  for (const std::string& text : {write_grid(position), write_fen(position)}) {
    const Result<Reading> again = read_position(text);
    require(again && again->questions.empty() && again->boards[0].position == position);
  }
}

void try_text(std::string_view text) {
  const Result<Reading> reading = read_positions(text, options_for(text.size()));
  if (!reading) return require(!reading.error().message.empty());
  const Boards& boards = reading->boards;
  require(reading->size >= 1 && reading->size <= kMaxSize && boards.size() > 0);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    require(boards.line(i) >= 1 && boards[i].position.size == reading->size);
  }
  if (const WrittenBoard last = boards[boards.size() - 1]; last.fault.empty())
    require_round_trip(last.position);
  // To look for what is missing is slow at larger sizes, and no different.
  const auto expected = static_cast<Expectation>(reading->size > 6 ? 0 : text.size() / 7 % 3);
  const Verdict verdict = verdict_on(*reading, {expected, {}});
  require(verdict.right + verdict.wrong.size() + verdict.repeated.size() == boards.size());
  write_report(verdict, [](std::string_view line) { require(line.ends_with('\n')); });
}

}  // namespace
}  // namespace queens

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  queens::try_text(text);
  return 0;
}
