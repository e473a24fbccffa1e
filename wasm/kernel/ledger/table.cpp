#include "kernel/ledger/table.hpp"

#include <array>

namespace queens {
namespace {

// The first clash met when the queens are placed from the top.
Line clash_among(const CellColumns& columns, int rows) {
  for (int row = 1; row < rows; ++row) {
    for (int above = 0; above < row; ++above) {
      const Line line = line_between({above, columns[above]}, {row, columns[row]});
      if (line != Line::kNone) return line;
    }
  }
  return Line::kNone;
}

WhyNone reason_for(Line clash) {
  if (clash == Line::kColumn) return WhyNone::kColumn;
  return clash == Line::kDiagonal ? WhyNone::kDiagonal : WhyNone::kBackDiagonal;
}

// As the CSV has them.
constexpr std::array kReasons{"", "same column", "diagonal", "back diagonal", "no way to finish"};

}  // namespace

Table::Table(const Ledger& ledger) : ledger_(ledger), complete_(ledger.total().has_value()) {}

std::uint32_t Table::whole_size() const {
  const auto columns = static_cast<std::uint32_t>(ledger_.plan.size());
  return size() / ((columns + 1) / 2) * columns;
}

Subproblem Table::operator[](std::uint32_t cell) const {
  Subproblem subproblem;
  subproblem.columns = ledger_.plan.cell_columns(cell);
  // Mirroring every column reverses the order of the rows.
  subproblem.solutions = ledger_.cells[cell < size() ? cell : whole_size() - 1 - cell];
  const Line clash = clash_among(subproblem.columns, ledger_.plan.table_rows());
  subproblem.clashes = clash != Line::kNone;
  if (subproblem.clashes) {
    subproblem.reason = reason_for(clash);
  } else if (complete_ && subproblem.solutions == 0) {
    subproblem.reason = WhyNone::kNoWayToFinish;
  }
  return subproblem;
}

std::optional<Count> Table::implied_total() const {
  if (!complete_) return std::nullopt;
  Count total = 0;
  for (std::uint32_t cell = 0; cell < size(); ++cell) {
    total += ledger_.cells[cell] * ledger_.plan.cell_weight(cell);
  }
  return total;
}

std::string Table::csv(bool whole) const {
  const int rows = ledger_.plan.table_rows();
  std::string text;
  for (int row = 0; row < rows; ++row) text += "queen" + std::to_string(row + 1) + ",";
  text += "solutions,reason\n";
  for (std::uint32_t cell = 0; cell < (whole ? whole_size() : size()); ++cell) {
    const Subproblem subproblem = (*this)[cell];
    for (int row = 0; row < rows; ++row) text += std::to_string(subproblem.columns[row] + 1) + ",";
    if (complete_ || subproblem.clashes) text += std::to_string(subproblem.solutions);
    text.append(",").append(kReasons[static_cast<int>(subproblem.reason)]).append("\n");
  }
  return text;
}

}  // namespace queens
