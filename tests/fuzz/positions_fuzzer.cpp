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

// Above kMaxSize, and within the reach of a short text.
constexpr int kLargestSize = 200;

// The options come from the text's length, so that a plain text file is a useful seed.
ReadOptions options_for(std::size_t length) {
  ReadOptions options;
  options.answers = length % 7 < 4;
  if (options.answers) options.max_size = kLargestSize;
  if (length % 3 == 1) options.size = 1 + static_cast<int>(length / 3 % (kMaxSize + 8));
  if (length % 3 == 2) options.fallback_size = 8;
  if (length % 5 == 1)
    options.origin = options.mark = options.order = options.doubtful = length % 2;
  options.last_only = length % 11 < 3;
  return options;
}

void require_sound(Position position) {
  std::ranges::sort(position.queens);
  require(std::ranges::adjacent_find(position.queens) == position.queens.end());
  for (const Square queen : position.queens) {
    require(std::min(queen.row, queen.column) >= 0);
    require(std::max(queen.row, queen.column) < position.size);
  }
  if (position.size > kMaxSize) return require(position.blocked == RowMasks{});
  for (const std::string& text : {write_grid(position), write_fen(position)}) {
    const Result<Reading> again = read_position(text);
    require(again && again->questions.empty() && again->boards[0].position == position);
  }
}

void try_text(std::string_view text) {
  const ReadOptions options = options_for(text.size());
  const Result<Reading> reading = read_positions(text, options);
  if (!reading) return require(!reading.error().message.empty());
  const Boards& boards = reading->boards;
  require(reading->size >= 1 && reading->size <= options.max_size && boards.size() > 0);
  require(options.size == 0 || reading->size == options.size);
  require(boards.size() > 1 || boards[0].fault.empty());
  for (std::size_t i = 0; i < boards.size(); ++i) {
    require(boards.line(i) >= 1 && boards[i].position.size == reading->size);
  }
  if (const WrittenBoard last = boards[boards.size() - 1]; last.fault.empty())
    require_sound(last.position);
  // To look for what is missing is slow at larger sizes, and no different.
  const auto any = static_cast<Expectation>(reading->size > 6 ? 0 : text.size() / 7 % 3);
  const Verdict verdict = verdict_on(*reading, {options.last_only ? Expectation::kLast : any, {}});
  require(verdict.right + verdict.wrong.size() + verdict.repeated.size() == verdict.marked());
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
