// What was asked for. The teacher defines it, and nothing in an answer can change it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "kernel/board.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/result.hpp"

namespace queens {

// What a text was meant to hold.
enum class Expectation : std::uint8_t {
  kOne,     // A solution. Of several boards, none may be wrong or repeated, but none is missing.
  kAll,     // Every solution.
  kUnique,  // Any one member of each family.
  kLast,    // A solution as its last board. Those before it are a start or a log.
};

constexpr std::array<std::string_view, 4> kExpectationNames{"one", "all", "unique", "last"};

constexpr std::string_view name_of(Expectation expected) {
  return kExpectationNames[static_cast<int>(expected)];
}
std::optional<Expectation> expectation_named(std::string_view name);

struct Exercise {
  std::optional<Expectation> expected;  // By default kOne for a single board, and kAll for more.
  // An answer must have its size, keep its queens and avoid its blocked squares.
  std::optional<Position> given;
};

// Reads the position that was set. `size` is 0 if the text is to show it. The switches for reading
// answers do not apply, so a text that can be read two ways is refused, as are queens that clash.
Result<Position> read_given(std::string_view text, int size);

// Reads the boards to be marked. They have the given position's size, if there is one.
Result<Reading> read_answers(std::string_view text, ReadOptions options, const Exercise& exercise);

}  // namespace queens
