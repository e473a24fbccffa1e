// Finds a large board's numbers in a text: the longest stretch in which what stands between the
// numbers repeats, as in "3, 1, 4" or "(0, 3), (1, 1), (2, 4)".
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace queens {

struct NumberStretch {
  std::vector<int> numbers;  // Without a heading's or a total's number at either end.
  bool alternates = false;   // Two kinds of gap take turns, so they are pairs.
  int line = 1;              // Where it starts.
  int rival_line = 0;        // Where another long one starts, if one does.
  bool too_long = false;     // It has more than was asked for, and is cut short.
};

// `size` is the board's, or 0 if that is not known.
NumberStretch longest_stretch(std::string_view text, std::size_t most_numbers, int size);

}  // namespace queens
