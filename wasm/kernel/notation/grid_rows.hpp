// Cuts a text into rows of cells, whatever the spaces, rules, quotes and brackets around them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {

// A cell is one byte: its symbol as written, a hash of one beyond ASCII, or one of these.
constexpr char kBlankCell = ' ';
constexpr char kNumberCell = '2';  // A number above 1, or "Q3": a label, or a numbered queen.

// Not one of the symbols that grids are usually drawn with.
constexpr bool is_strange(char cell) { return !among(" Qq#.-_01Xx*Oo+@:", cell); }

// The empty square of a row that has at most one other symbol.
constexpr char ground_of(std::string_view cells) {
  return cells.size() > 2 && cells[0] != cells[1] ? cells[2] : cells[0];
}

char cell_of(std::string_view character);

struct GridRow {
  std::string cells;  // None for a line of a GridStyle::kBlank board whose columns are unclear.
  std::string_view text;
  int line = 0;
  int last_line = 0;
};

using RowVisitor = std::function<void(const GridRow&)>;

// Visits what could be rows: cells that are nearly all known symbols, or nearly all the same.
// With `side_by_side`, a gap that is wider than the others of its line ends a row.
void for_each_row(std::string_view text, GridStyle style, bool side_by_side,
                  const RowVisitor& visit);

}  // namespace queens::notation
