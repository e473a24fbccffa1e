// The placements of the smaller colour, counted for each pair of column sets, and kept until those
// of the larger colour are multiplied by them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "kernel/count/colours/loops.hpp"

namespace queens::colours {

// How many solutions each product in a sheet stands for: `of_all`, times the lesser of the weights
// of its row and its column.
struct Weights {
  int of_all = 0;
  std::vector<std::int16_t> rows;     // The rows beyond these weigh nothing.
  std::vector<std::int16_t> columns;  // Padded.
};

// It has a sheet for each set of rows in a tree. The smaller colour's keys name a sheet's columns,
// and its probes the rows; the larger colour's do the opposite. Cells lie in bands of kSquare
// columns, and within a band row by row.
class Table {
 public:
  static std::size_t cells(Label sheets, Label rows, Label columns) {
    return std::size_t{sheets} * padded(rows) * padded(columns);
  }
  Table(const Loops& loops, std::int16_t* cells, Label sheets, Label rows, Label columns);

  // Fills these rows of every sheet from a tally of the smaller colour.
  void store(const Tally& tally, Labels rows);

  // The weighted sum of products of these columns of a sheet and a tally of the larger colour.
  Count multiply(const Tally& tally, Labels columns, std::span<const Weights> sheets) const;

 private:
  struct Cell {
    Label sheet, row, column;
  };
  std::int16_t& at(Cell cell) const;

  const Loops& loops_;
  std::int16_t* cells_;
  Label sheets_;
  Label rows_;  // Both are padded.
  Label columns_;
  std::vector<Cell> overflows_;  // A cell, for each time that it reached kCellLimit and lost that.
};

}  // namespace queens::colours
