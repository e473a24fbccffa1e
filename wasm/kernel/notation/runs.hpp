// Cuts a text into runs: numbers that follow one another with the same separator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/numbers.hpp"

namespace queens::notation {

struct NumberRun {
  std::vector<int> values;               // None for [].
  std::vector<std::string_view> strays;  // The text of the first two that are kStray.
  std::string_view lead;  // What comes before it, back to the start of the line or another list.
  std::string_view text;
  Gap before, separator, after;
  int line = 0;
  int last_line = 0;
  bool styled = false;  // It has what its ListStyle is for.

  bool bracketed() const { return ends_open(before.text) && starts_closed(after.text); }
};

using RunVisitor = std::function<void(const NumberRun&)>;
void for_each_run(const Attempt& attempt, ListStyle style, const RunVisitor& visit);

// A hash of the words and the places of the numbers, so that "Solution 1:" is like "Solution 92:".
// It is 0 if there are neither.
std::uint32_t label_of(std::string_view lead);

// How far some values reach. This says whether they suit a board, and nothing of its clashes.
struct Extent {
  explicit Extent(std::span<const int> values);

  bool fits(std::size_t size) const { return strays == 0 && std::cmp_less_equal(highest, size); }
  // From the first column to the last of a board as long as they are.
  bool spans() const;

  std::size_t length = 0, zeros = 0, blanks = 0, strays = 0;
  int lowest = kHugeValue, highest = -1;
};

// "0 1 2 3" and "1 2 3 4" may number the columns of a table.
bool counts_up(std::span<const int> values);

}  // namespace queens::notation
