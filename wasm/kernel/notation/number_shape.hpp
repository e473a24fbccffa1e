// The shape that a text's lists or pairs share, found from all its lines.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "kernel/notation/number_runs.hpp"

namespace queens::notation {

// What is left of a text without its spaces, and with 0 for each number: "Solution0:[".
std::string frame_of(std::string_view text);

// Whether none of the numbers is too large for a board of this size.
bool fit(std::span<const Number> numbers, std::size_t size);

// "0 1 2 3" or "1 2 3 4".
bool counts_up(std::span<const Number> numbers);

// "3/92" numbers a board, but a line of several such is a list of pairs.
bool is_fraction(const Run& run, std::span<const Run> line);

// Whether a line's only number can be an entry of a list that is written one number to a line.
bool is_lone_entry(const Run& run, const TextLine& line);

struct NumberShape {
  NumberShape(const Lines& lines, int size);

  // The numbers of a run that belong to the board.
  std::span<const Number> board_in(const Run& run) const;

  bool by_digit = false;
  std::size_t length = 0;  // Of the usual run, with any index. 0 if there is none.
  char separator = 0;
  bool bracketed = false;
  std::size_t runs = 0;       // Of that length.
  std::size_t like_rows = 0;  // Those that could be a row of a grid.
  bool mostly_solutions = false;

  struct Use {
    std::size_t runs = 0;
    std::size_t rulers = 0;  // Those that count up.
  };
  std::map<std::string, Use, std::less<>> frames;  // What stands before those runs.
  bool words_after = false;                        // Words usually follow them.

  bool index_first = false;  // A table's first or last column is no part of the board.
  bool index_last = false;
  bool unexplained_column = false;  // The boards seem to have other columns beside them.
  bool pair_table = false;          // A heading names a row and a column,
  bool columns_first = false;       // and in "col,row" or "x,y" the column comes first.

 private:
  void find_length(const Lines& lines, int size);
  void find_frames(const Lines& lines, int size);
};

}  // namespace queens::notation
