// The shape that most rows of a text's grids share, and the rows that belong to it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "kernel/notation/grid_cells.hpp"
#include "kernel/notation/notations.hpp"

namespace queens::notation {

// One symbol repeated: a row with no queen, or a rule between boards.
bool may_be_rule(std::string_view cells);

class GridShape {
 public:
  explicit GridShape(const Lines& lines);

  std::size_t width() const { return width_; }  // 0 if there are no rows.
  bool ragged() const { return ragged_; }
  bool in_alphabet(std::string_view cells) const;

  // Visits each row, rid of labels and padding. `gap` grows with the lines and the closing brackets
  // since the row before.
  using RowVisitor = std::function<void(std::string_view cells, int line, int gap)>;
  std::optional<Error> for_each_row(const RowVisitor& visit) const;

 private:
  void trim(std::string& cells) const;
  bool belongs(const LineOfCells& found, const GridRow& row, bool inside_board) const;

  const Lines& lines_;
  bool padded_ = false;  // Empty squares have a symbol, so blank cells are a spreadsheet's padding.
  bool numbered_queens_ = false;
  bool left_labels_ = false;
  bool right_labels_ = false;
  bool packed_ = false;
  bool ragged_ = false;
  std::size_t width_ = 0;
  std::string alphabet_;  // The symbols of the rows that could be nothing else.
};

}  // namespace queens::notation
