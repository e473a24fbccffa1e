// Cuts one line of a grid into cells, whatever the spaces, rules, quotes and brackets around them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernel/notation/lines.hpp"

namespace queens::notation {

// A cell is one character: a symbol as written (letters in lower case), or one of these.
constexpr char kBlankCell = ' ';
constexpr char kLabelCell = 'N';  // A number above 1: a row's label, or a numbered queen.
constexpr char kStrangeCell = '?';

struct GridRow {
  std::string cells;
  bool packed = false;  // ".Q..", not ". Q . .".
  int closers = 0;      // The closing brackets after it.
};

struct LineOfCells {
  std::vector<GridRow> rows;  // None if the line is text or a border.
  std::string_view strange;   // What the first strange cell holds.
  bool spaced_rows = false;   // Only spaces part its rows, so they may be different boards'.
  bool ragged = false;        // ". .Q.": spaces may be squares.
  bool among_words = false;
  bool numbering = false;  // It could also be a number, with or without ornament.
};

LineOfCells cells_of(const TextLine& line);

bool has_inner_number(std::string_view cells);

}  // namespace queens::notation
