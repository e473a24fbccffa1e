// Takes a text apart into numbers and the gaps between them. Lists and pairs are both read from
// these. Dates, times of day and durations are known only here: they are part of a gap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "kernel/notation/text.hpp"

namespace queens::notation {

// What stands between two numbers.
struct Gap {
  Gap() = default;
  explicit Gap(std::string_view between);

  std::string_view text;
  // A hash of its signs and words, without spaces, quotes and digits. It is 0 if there are none.
  std::uint32_t skeleton = 0;
  int line_breaks = 0;
  int closers = 0;  // Closing brackets.
  bool opens = false;
  bool leaves_open = false;  // Its last bracket is an opening one.
  bool worded = false;
  bool ends_line = false;  // It has a line break, but not after a comma inside brackets.

  bool bracketed() const { return opens || closers > 0; }
  // On the line of the number before.
  bool starts_with_words() const { return worded && has_letter(text.substr(0, text.find('\n'))); }
};

// Values that are not the number of a row or a column.
constexpr int kNoQueen = -1;  // -1, None or _.
constexpr int kNoEntry = -2;  // The inside of [].
constexpr int kStray = -3;    // 1.5, -3 and all else that is on no board.
constexpr int kEndOfText = -4;

struct Number {
  std::string_view text;
  int value = kEndOfText;
  int line = 1;
  Gap gap;  // Since the number before.
};

class NumberScanner {
 public:
  // Each of `blanks` is a row with no queen, if it stands alone.
  explicit NumberScanner(std::string_view text, Characters blanks = "")
      : text_(text), rest_(text), blanks_(blanks) {}

  // After the last number comes kEndOfText, with the last gap.
  Number next();

 private:
  // These take something off the front, and return its value or else kEndOfText.
  int take_digits();
  int take_letters();
  int take_sign();
  char behind(std::size_t distance) const;

  std::string_view text_;
  std::string_view rest_;
  Characters blanks_;
  std::size_t gap_start_ = 0;
  int line_ = 1;
  bool in_brackets_ = false;
};

std::size_t count_numbers(std::string_view text);

// Whether the text ends in an opening bracket, or starts with a closing one.
bool ends_open(std::string_view text);
bool starts_closed(std::string_view text);

enum class Axis : std::uint8_t { kNone, kRow, kColumn };

// What the last word of a text calls the number that follows.
Axis axis_named(std::string_view text);

}  // namespace queens::notation
