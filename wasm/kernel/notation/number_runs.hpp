// Cuts one line into runs: numbers that follow one another with the same separator.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "kernel/notation/items.hpp"

namespace queens::notation {

enum class Axis : std::uint8_t { kNone, kRow, kColumn, kQueen };

// What the last word of a text calls the number that follows.
Axis axis_named(std::string_view text);

constexpr int kStrayValue = 100;  // Of 1.5, -3, 32764 and all else that is on no board.
constexpr char kNamedPair = 'n';  // The separator of "row 1, column 2", which comes back row first.

struct Number {
  std::string_view text;
  int value = 0;         // Or kNoQueen, kNoEntry or kStrayValue.
  std::string_view gap;  // The text since the number before.
  char separator = 0;    // What joins it to that number; 0 if nothing does.
};

struct Run {
  std::span<const Number> numbers;
  std::string_view lead;  // The text before it, back to the start of the line or to another list.
  std::string_view rest;  // The line after it.

  char separator() const { return numbers.size() > 1 ? numbers.back().separator : '\0'; }
  bool bracketed() const;
};

class RunCutter {
 public:
  // The runs are valid until the next call. With `by_digit`, "2413" is a run of four numbers.
  std::span<const Run> cut(std::string_view line, bool by_digit = false);

 private:
  void scan(std::string_view line);
  void drop_marks_that_separate();
  void join();
  void split_at_odd_separators(std::span<Number> joined);
  void split_into_digits();

  std::vector<Number> numbers_;
  std::vector<Run> runs_;
};

}  // namespace queens::notation
