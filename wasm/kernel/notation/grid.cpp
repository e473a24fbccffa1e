// Grids: a row of symbols for each row of the board. A board is kept as its rows, each ended by /.
#include <algorithm>
#include <cstddef>
#include <deque>
#include <string>
#include <utility>

#include "kernel/notation/grid_legend.hpp"
#include "kernel/notation/grid_shape.hpp"
#include "kernel/notation/notations.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

std::string_view take_row(std::string_view& rows) {
  const std::string_view row = take_while(rows, [](char c) { return c != '/'; });
  if (!rows.empty()) rows.remove_prefix(1);
  return row;
}

WrittenBoard lay_out_grid(std::string_view rows, int size, const Legend& legend) {
  WrittenBoard board{{size, {}, {}}, ""};
  const std::size_t height = std::ranges::count(rows, '/');
  const std::size_t width = rows.find('/');
  const bool alike = rows.size() == height * (width + 1);
  if (alike && (std::cmp_not_equal(width, size) || width != height)) {
    board.fault = "the grid has " + counted(height, "row") + " of " + counted(width, "square") +
                  ", and should be " + by(size);
  }
  for (int row = 0; !rows.empty() && board.fault.empty(); ++row) {
    const std::string_view cells = take_row(rows);
    if (std::cmp_not_equal(cells.size(), size)) {
      board.fault = "row " + std::to_string(row + 1) + " has " + counted(cells.size(), "square") +
                    ", the others " + std::to_string(size);
    }
    for (int column = 0; column < size && row < size && board.fault.empty(); ++column) {
      if (has(legend.queens, cells[column])) board.position.queens.push_back({row, column});
      if (has(legend.blocked, cells[column])) board.position.blocked[row] |= column_bit(column);
    }
  }
  board.misshapen = !board.fault.empty();
  return board;
}

// How the rows of the whole text are set apart.
struct Spacing {
  std::size_t rows = 0;
  int first_line = 0;
  int gap = 0;         // The usual one. Only a wider gap divides boards.
  bool ruled = false;  // What may be a rule usually comes after a whole board.
};

Spacing spacing_of(const GridShape& shape) {
  Spacing spacing;
  Tally gaps;
  Tally stretches;
  std::size_t stretch = 0;
  shape.for_each_row([&](std::string_view cells, int line, int gap) {
    if (spacing.rows++ == 0) spacing.first_line = line;
    if (spacing.rows > 1) gaps.add(gap);
    if (may_be_rule(cells) && stretch > 0) stretches.add(stretch % shape.width() == 0 ? 2 : 1);
    stretch = may_be_rule(cells) ? 0 : stretch + 1;
  });
  if (stretch > 0 && stretch < spacing.rows) stretches.add(stretch % shape.width() == 0 ? 2 : 1);
  spacing.gap = gaps.commonest();
  spacing.ruled = stretches.commonest() == 2;
  return spacing;
}

// Gathers rows until a gap, and cuts them into boards if they come out even. Otherwise they are one
// board, of the wrong shape.
class GridGatherer {
 public:
  GridGatherer(ReadState& state, const GridShape& shape, const Spacing& spacing)
      : state_(state), shape_(shape), spacing_(spacing) {}

  void add(std::string_view cells, int line, int gap) {
    state_.used[line] = true;
    const bool one_board = spacing_.rows == shape_.width();
    if (gap > spacing_.gap && !one_board) end_block();
    // Between boards, one or two such rows are a rule. More are a board with no queens.
    if (may_be_rule(cells) && !one_board) {
      if (!shape_.in_alphabet(cells)) return end_block();
      if (spacing_.ruled && height_ % shape_.width() == 0) {
        held_.append(cells) += '/';
        if (held_line_ == 0) held_line_ = line;
        if (held_.size() == shape_.width() * (shape_.width() + 1)) end_block();
        return;
      }
    }
    if (!held_.empty()) end_block();
    if (height_++ % shape_.width() == 0 && lines_.size() <= kMaxBoards) lines_.push_back(line);
    if (cells.size() != shape_.width() && odd_line_ == 0) odd_line_ = line;
    symbols.add_row(cells);
    block_.append(cells) += '/';
  }

  void end_block() {
    const std::size_t width = shape_.width();
    const std::size_t step = height_ % width == 0 ? width : height_;
    std::string_view rest = block_;
    for (std::size_t board = 0; board < lines_.size() && !rest.empty(); ++board) {
      const std::string_view start = rest;
      for (std::size_t row = 0; row < step; ++row) take_row(rest);
      const int line = step == height_ && odd_line_ != 0 ? odd_line_ : lines_[board];
      if (!state_.leftovers || step > 1)
        boards().add(line, start.substr(0, start.size() - rest.size()));
    }
    if (held_.size() > 2 * (width + 1)) boards().add(held_line_, held_);
    block_.clear();
    held_.clear();
    lines_.clear();
    height_ = odd_line_ = held_line_ = 0;
  }

  SymbolCounts symbols;

 private:
  Boards& boards() { return state_.reading.boards; }

  ReadState& state_;
  const GridShape& shape_;
  const Spacing& spacing_;
  std::string block_;
  std::size_t height_ = 0;
  std::deque<int> lines_;  // Where each board of the block starts.
  int odd_line_ = 0;       // Of the first row that has another width.
  std::string held_;       // Rows that may be rules.
  int held_line_ = 0;
};

// The side of the board if each row is a whole board, else 0.
std::size_t flat_side(std::size_t area, std::size_t rows) {
  for (std::size_t side = 4; side <= kMaxSize; ++side) {
    if (side * side == area && (area > kMaxSize || 2 * rows <= area)) return side;
  }
  return 0;
}

// "1 . . ." alone is a list after all, and so are many lines of "0 0 0 0" with no gap among them.
bool are_lists(const GridShape& shape, const Spacing& spacing) {
  bool lists = shape.width() > 1 && spacing.rows != shape.width();
  std::string first;
  shape.for_each_row([&](std::string_view cells, int, int gap) {
    lists = lists && (first.empty() || (cells == first && gap <= spacing.gap));
    if (first.empty()) first = cells;
  });
  if (spacing.rows == 1) return lists && has_any(first, "N01") && !has_any(first, "q#x");
  return lists && made_of(first, "01");
}

}  // namespace

std::optional<Error> read_grids(ReadState& state) {
  const GridShape shape(state.lines);
  if (shape.width() == 0) return std::nullopt;
  const Spacing spacing = spacing_of(shape);
  if (spacing.rows == 0)
    return shape.width() > kMaxSize ? std::optional(too_large(1)) : std::nullopt;
  const bool square = state.options.size == 0 ? spacing.rows == shape.width()
                                              : std::cmp_equal(state.options.size, shape.width());
  const std::size_t side = square ? 0 : flat_side(shape.width(), spacing.rows);
  if (side == 0 && !state.leftovers && are_lists(shape, spacing)) {
    if (spacing.rows % shape.width() != 0) return read_numbers(state);
    return error_at(spacing.first_line,
                    "the lines are all alike, and may be lists or the rows of grids");
  }
  if ((shape.width() == 1 && spacing.rows > 1) || shape.ragged()) {
    return error_at(spacing.first_line, "empty squares need a symbol, such as a dot");
  }
  const int width = static_cast<int>(side != 0 ? side : shape.width());
  const int size = state.options.size != 0 ? state.options.size : width;
  if (size > kMaxSize) return too_large(spacing.first_line);
  if (state.leftovers && (width != size || shape.in_alphabet("~"))) return std::nullopt;

  Reading& reading = state.reading;
  GridGatherer gatherer(state, shape, spacing);
  auto error = shape.for_each_row([&](std::string_view cells, int line, int gap) {
    if (side == 0) return gatherer.add(cells, line, gap);
    std::string folded;
    for (std::size_t start = 0; start < cells.size(); start += side) {
      gatherer.symbols.add_row(cells.substr(start, side));
      folded.append(cells.substr(start, side)) += '/';
    }
    state.used[line] = true;
    reading.boards.add(line, folded);
  });
  if (error) return error;
  gatherer.end_block();

  const Legend legend = gatherer.symbols.legend(state.options);
  reading.size = size;
  reading.how = "a grid" + legend.remark;
  if (legend.question) reading.questions.push_back(*legend.question);
  reading.boards.lay_out = [=](std::string_view rows) { return lay_out_grid(rows, size, legend); };
  return std::nullopt;
}

}  // namespace queens::notation
