#include "kernel/count/colours/table.hpp"

#include <algorithm>

namespace queens::colours {

Table::Table(const Loops& loops, std::int16_t* cells, Label sheets, Label rows, Label columns)
    : loops_(loops),
      cells_(cells),
      sheets_(sheets),
      rows_(padded(rows)),
      columns_(padded(columns)) {}

std::int16_t& Table::at(Cell cell) const {
  const std::size_t band = (cell.sheet * columns_ + cell.column) / kSquare;
  return cells_[(band * rows_ + cell.row) * kSquare + cell.column % kSquare];
}

void Table::store(const Tally& tally, Labels rows) {
  for (Label label = 0; label < rows.size(); label += kStripeLabels) {
    for (Label sheet = 0; sheet < sheets_; ++sheet) {
      for (Label column = 0; column < columns_; column += kSquare) {
        loops_.turn(tally.bytes + tally.place(sheet * columns_ + column, label),
                    std::min(kStripeLabels, rows.size() - label),
                    &at({sheet, rows.begin + label, column}));
      }
    }
  }
  for (const std::uint32_t place : tally.carries) {
    const std::uint32_t row = tally.row_at(place);
    const Cell cell{row / columns_, rows.begin + tally.label_at(place), row % columns_};
    const int sum = at(cell) + kCarry;
    at(cell) = static_cast<std::int16_t>(sum % kCellLimit);
    if (sum >= kCellLimit) overflows_.push_back(cell);
  }
}

// With b for a byte and c for a cell, each product is (b + carries)(c + overflows).
Count Table::multiply(const Tally& tally, Labels columns, std::span<const Weights> sheets) const {
  Count sum = 0;
  for (Label label = 0; label < columns.size(); label += kSquare) {
    for (Label sheet = 0; sheet < sheets_; ++sheet) {
      const auto& [of_all, of_rows, of_columns] = sheets[sheet];
      if (of_all == 0) continue;
      const Label column = columns.begin + label;
      sum += of_all * loops_.multiply(tally.bytes + tally.place(sheet * rows_, label),
                                      &at({sheet, 0, column}), of_rows, &of_columns[column]);
    }
  }
  const auto weight = [&](Cell cell) -> Count {
    const auto& [of_all, of_rows, of_columns] = sheets[cell.sheet];
    return cell.row < of_rows.size() ? of_all * std::min(of_rows[cell.row], of_columns[cell.column])
                                     : 0;
  };
  for (const std::uint32_t place : tally.carries) {
    const std::uint32_t row = tally.row_at(place);
    const Cell cell{row / rows_, row % rows_, columns.begin + tally.label_at(place)};
    sum += weight(cell) * kCarry * at(cell);
  }
  for (const Cell cell : overflows_) {
    if (cell.column < columns.begin || cell.column >= columns.end) continue;
    const std::uint32_t place =
        tally.place(cell.sheet * rows_ + cell.row, cell.column - columns.begin);
    const Count carries = std::ranges::count(tally.carries, place);
    sum += weight(cell) * (tally.bytes[place] + kCarry * carries) * kCellLimit;
  }
  return sum;
}

}  // namespace queens::colours
