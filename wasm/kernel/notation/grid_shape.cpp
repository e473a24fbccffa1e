#include "kernel/notation/grid_shape.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

bool is_uniform(std::string_view cells) {
  return cells.empty() || cells.find_first_not_of(cells.front()) == std::string_view::npos;
}

// How sure it is that this is a row, and no heading, rule or row of dots.
int row_vote(const LineOfCells& found, std::string_view cells) {
  if (found.numbering) return cells.size() > 3 ? kWeakVote : 0;
  if (has(cells, 'q') && found.strange.empty()) return cells.size() > 1 ? kStrongVote : 4;
  if (made_of(cells, "-_*#+ ") || made_of(cells, ".") || cells.size() < 3) return kWeakVote;
  return found.among_words || !found.strange.empty() ? 4 * kWeakVote : kStrongVote;
}

}  // namespace

bool may_be_rule(std::string_view cells) { return is_uniform(cells) && made_of(cells, "-_*#+ "); }

// It takes more than two numbers, or a list's "2 0 1 3", to make a grid.
int grid_vote(const TextLine& line) {
  const LineOfCells found = cells_of(line);
  if (found.rows.empty() || found.numbering) return 0;
  const std::string_view cells = trimmed(found.rows.front().cells, " ");
  if (cells.size() < 4 && std::ranges::count_if(cells, [](char c) { return among("N1", c); }) == 2)
    return 0;
  const bool numbers = !cells.empty() && made_of(cells, "N01");
  if (numbers && (cells.size() < 3 || (has(cells.substr(1), kLabelCell) &&
                                       std::ranges::count(cells, '0') + 1 < std::ssize(cells)))) {
    return 0;
  }
  if (has(cells, kStrangeCell) && !has_any(cells, ".#_") && cells.size() < 6) return 0;
  const GridRow& row = found.rows.front();
  const bool no_rule =
      row.cells.size() > 3 && (!row.packed || !may_be_rule(cells) || found.rows.size() > 3);
  return std::max(row_vote(found, cells), no_rule ? 4 * kWeakVote : 0);
}

GridShape::GridShape(const Lines& lines) : lines_(lines) {
  const auto for_each = [&](auto visit) {
    lines.for_each([&](const TextLine& line) {
      LineOfCells found = cells_of(line);
      for (GridRow& row : found.rows) visit(found, row);
    });
  };
  // 1. What stands around the squares. Labels 0 and 1 look like squares, but are too few to hide
  // the rest.
  std::size_t rows = 0, left = 0, right = 0, inner = 0, ragged = 0;
  for_each([&](const LineOfCells& found, const GridRow& row) {
    if (found.numbering || may_be_rule(row.cells)) return;
    const std::string_view cells = trimmed(row.cells, " ");
    ++rows;
    left += cells.starts_with(kLabelCell);
    right += cells.ends_with(kLabelCell);
    inner += has_inner_number(cells);
    ragged += found.ragged && has(cells, 'q');
    padded_ = padded_ || (!made_of(cells, "-_ ") && std::ranges::count_if(cells, [](char c) {
                                                      return among(".0-_", c);
                                                    }) > 1);
  });
  numbered_queens_ = 12 * inner > rows;
  left_labels_ = !numbered_queens_ && 4 * left > rows;
  right_labels_ = !numbered_queens_ && 4 * right > rows;
  ragged_ = 4 * ragged > rows;

  // 2. The commonest width and spacing, and the symbols that go with them.
  Tally shapes;
  std::map<int, std::string> alphabets;
  for_each([&](const LineOfCells& found, GridRow& row) {
    trim(row.cells);
    if (row.cells.empty()) return;
    const int shape = 2 * std::min<int>(row.cells.size(), 2000) + row.packed;
    shapes.add(shape, row_vote(found, row.cells));
    if (found.numbering || may_be_rule(row.cells) || has(row.cells, kStrangeCell)) return;
    std::string& alphabet = alphabets[shape];
    for (const char cell : row.cells) {
      if (!has(alphabet, cell)) alphabet += cell;
    }
  });
  width_ = shapes.commonest() / 2;
  packed_ = shapes.commonest() % 2 == 1;
  alphabet_ = alphabets[shapes.commonest()];
}

bool GridShape::in_alphabet(std::string_view cells) const {
  return alphabet_.empty() || cells.find_first_not_of(alphabet_) == std::string_view::npos;
}

void GridShape::trim(std::string& cells) const {
  if (padded_) std::erase(cells, kBlankCell);
  if (numbered_queens_) std::ranges::replace(cells, kLabelCell, '1');
  // A board's number may stand before its first row alone.
  const bool numbered = cells.size() == width_ + 1 && !in_alphabet(cells.substr(0, 1));
  if ((left_labels_ || numbered) && has_any(cells.substr(0, 1), "N01")) cells.erase(0, 1);
  if (right_labels_ && !cells.empty() && among("N01", cells.back())) cells.pop_back();
}

bool GridShape::belongs(const LineOfCells& found, const GridRow& row, bool inside_board) const {
  const std::string_view cells = row.cells;
  if (cells.empty()) return false;
  const bool alike = row.packed == packed_ && in_alphabet(cells);
  if (cells.size() == width_ && (alike || (may_be_rule(cells) && !found.among_words))) return true;
  if (has(cells, kLabelCell)) return false;
  if (has(cells, kStrangeCell)) {
    std::string known(cells);
    std::erase_if(known, [](char c) { return c == kStrangeCell || c == 'q'; });
    return row.packed == packed_ && in_alphabet(known) &&
           (cells.size() == width_ || has(cells, 'q'));
  }
  if (has(cells, 'q')) return cells.size() > 1 || !found.among_words;
  const bool near = cells.size() + 1 >= width_ && cells.size() <= width_ + 1;
  if (found.numbering || found.among_words || may_be_rule(cells)) {
    return alike && near && inside_board;
  }
  if (is_uniform(cells)) return near && (alike || !row.packed);
  if (row.packed && is_number(cells) && cells.size() < 4 && !near) return inside_board;  // "001".
  return alike || (near && (!row.packed || cells.size() == width_));
}

std::optional<Error> GridShape::for_each_row(const RowVisitor& visit) const {
  std::optional<Error> error;
  int gap = 0;
  int last_line = 0;
  bool continued = false;    // The line before ended in a comma.
  std::size_t together = 0;  // The rows since the last line that had none.
  lines_.for_each([&](const TextLine& line) {
    const bool new_line = std::exchange(last_line, line.number) != line.number;
    gap += line.passed + (new_line && !continued ? 1 : 0);
    if (line.passed > 0) together = 0;
    const std::size_t before = together;
    LineOfCells found = cells_of(line);
    for (GridRow& row : found.rows) {
      trim(row.cells);
      if (!belongs(found, row, together % width_ != 0)) continue;
      if (!error && has(row.cells, kStrangeCell)) {
        error =
            error_at(line.number, quoted(found.strange) + " is not a queen, an empty square or #");
      } else if (!error && found.spaced_rows && found.rows.size() % width_ != 0 &&
                 line.text.size() < 4096) {
        error =
            error_at(line.number, "these rows stand side by side. Put each on a line of its own");
      }
      visit(row.cells, line.number, std::exchange(gap, row.closers));
      ++together;
    }
    if (!error && together != before && line.text.find("[]") != std::string_view::npos) {
      error = error_at(line.number, "one of the boards is [], with no rows");
    }
    continued = together != before && line.text.ends_with(',') && found.rows.back().closers > 0;
    if (together == before) together = 0;
  });
  return error;
}

}  // namespace queens::notation
