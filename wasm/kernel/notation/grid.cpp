// Grids: a row of symbols for each row of the board. A board is kept as its rows, each ended by a
// line break.
#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "kernel/notation/grid_legend.hpp"
#include "kernel/notation/grid_rows.hpp"
#include "kernel/notation/numbers.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

WrittenBoard lay_out_grid(std::string_view rows, int size, const Legend& legend) {
  WrittenBoard board{{size, {}, {}}, {}};
  const std::size_t height = std::ranges::count(rows, '\n');
  const std::size_t width = rows.find('\n');
  const bool alike = rows.size() == height * (width + 1);
  if (alike && (std::cmp_not_equal(width, size) || width != height)) {
    board.fault = phrases::kGridShape(height, width, size);
  }
  for_each_line(rows, [&](std::string_view cells, int number) {
    if (board.fault.empty() && std::cmp_not_equal(cells.size(), size)) {
      board.fault = phrases::kGridRowWidth(number, cells.size(), size);
    }
    for (int column = 0; column < size && number <= size && board.fault.empty(); ++column) {
      if (has(legend.queens, cells[column])) board.position.queens.push_back({number - 1, column});
      if (size <= kMaxSize && has(legend.blocked, cells[column])) {
        board.position.blocked[number - 1] |= column_bit(column);
      }
    }
  });
  return board;
}

bool is_uniform(std::string_view cells) {
  return cells.find_first_not_of(cells.front()) == cells.npos;
}

// One sign repeated: a row with no queen, or a rule between boards.
bool may_be_rule(std::string_view cells) {
  return is_uniform(cells) && !among(".01QqXxOo", cells.front());
}

Error needs_symbol(int line) { return error_at(line, phrases::kNeedsEmptySymbol()); }

// What the rows of one width have in common.
struct RowShape {
  void add(std::string_view cells) {
    ++rows;
    if (may_be_rule(cells)) return;
    ++drawn;
    numeric += made_of(cells, "012");
    left += is_strange(cells.front());
    right += is_strange(cells.back());
    walled += among("#*+@", cells[0]) && cells.ends_with(cells[0]) &&
              std::ranges::count(cells, cells[0]) == 2;
    for (const char cell : cells) {
      if (!has(alphabet, cell)) alphabet += cell;
    }
  }

  // A label is strange in half of the rows or more, as 0 and 1 look like squares. A strange queen
  // is at the edge in a quarter or fewer, so a third parts them. Labels add to the alphabet.
  bool labelled(std::size_t labels) const { return 3 * labels > drawn && alphabet.size() > 2; }

  std::size_t rows = 0, drawn = 0, numeric = 0, left = 0, right = 0, walled = 0;
  std::string alphabet;  // Of the drawn rows: those that can be no rule.
};

// The rows that belong to a text's grids.
class GridRows {
 public:
  GridRows(Attempt& attempt, GridStyle style, bool side_by_side)
      : attempt_(attempt), style_(style), side_by_side_(side_by_side) {
    std::map<std::size_t, RowShape> shapes;
    int last_line = 0;
    for_each_row(attempt.text, style, side_by_side, [&](const GridRow& row) {
      if (row.cells.empty()) return attempt.refuse(needs_symbol(row.line));
      shapes[row.cells.size()].add(row.cells);
      if (row.cells.size() >= kSmallestLikelySize)
        shared_lines_ += std::exchange(last_line, row.line) == row.line;
    });
    if (shapes.empty()) return;
    const auto weight = [](const auto& entry) {
      const auto& [cells, shape] = entry;
      return std::tuple(cells < kSmallestLikelySize ? 0 : cells * shape.drawn, cells * shape.drawn,
                        cells * shape.rows);
    };
    std::tie(cells_, shape_) = *std::ranges::max_element(shapes, {}, weight);
    const bool apart = style != GridStyle::kPacked && style != GridStyle::kBlank && cells_ > 2;
    // An answer cannot have its edges blocked, so "#.Q..#" is in a frame.
    const bool framed = attempt.options.answers && cells_ > kSmallestLikelySize + 1 &&
                        shape_.drawn > 0 && shape_.walled == shape_.drawn;
    left_ = framed || (apart && shape_.labelled(shape_.left));
    right_ = framed || (apart && shape_.labelled(shape_.right));
  }

  std::size_t width() const { return cells_ - left_ - right_; }
  const RowShape& shape() const { return shape_; }
  bool share_lines() const { return shared_lines_ > 0; }

  // Visits each row with its cells, rid of labels, and the text since the row before.
  template <typename Visit>
  void for_each(Visit visit) const {
    const char* end = start_of(attempt_.text);
    for_each_row(attempt_.text, style_, side_by_side_, [&](const GridRow& row) {
      if (row.cells.empty() || !belongs(row.cells)) return;
      std::string_view cells = row.cells;
      // A board's number may stand before its first row alone.
      const bool numbered =
          cells.size() == cells_ + 1 && among("012", cells[0]) && !in_alphabet(cells.substr(0, 1));
      if (numbered || (left_ && cells.size() > 1)) cells.remove_prefix(1);
      if (right_ && cells.size() > 1) cells.remove_suffix(1);
      visit(row, cells, Gap({std::exchange(end, end_of(row.text)), start_of(row.text)}));
    });
  }

 private:
  bool in_alphabet(std::string_view cells) const {
    return shape_.drawn == 0 || cells.find_first_not_of(shape_.alphabet) == cells.npos;
  }

  bool belongs(std::string_view cells) const {
    // Among dots, a row of digits is a total.
    if (made_of(cells, "012") && !most(shape_.numeric, shape_.drawn)) return false;
    // A rule is known by its sign, which no other row has, unless the board needs it for a row.
    if (cells.size() == cells_)
      return !may_be_rule(cells) || in_alphabet(cells) || shape_.rows == width();
    // A row of another width is a faulty row, if it is more like one than like a number or dots.
    if (is_uniform(cells) || !in_alphabet(cells.substr(1))) return false;
    const bool count = cells.size() < kSmallestLikelySize && cells.size() + 1 < cells_;  // "101".
    return has_any(cells, "Qq") || (most(cells.size(), cells_) && !count);
  }

  Attempt& attempt_;
  GridStyle style_;
  bool side_by_side_;
  std::size_t cells_ = 0;  // Of the usual row, with its labels.
  RowShape shape_;
  bool left_ = false, right_ = false;
  std::size_t shared_lines_ = 0;
};

// A line break after a comma only wraps a long line.
std::size_t spread_of(const Gap& gap) {
  return gap.closers + gap.line_breaks -
         (gap.line_breaks > 0 && trimmed(gap.text, " \")]}").starts_with(','));
}

// How the rows of the whole text are set apart.
struct Spacing {
  Spacing(const GridRows& grid, bool side_by_side) {
    Tally gaps;
    std::size_t stretch = 0, stretches = 0, whole_stretches = 0;
    const auto end_stretch = [&] {
      stretches += stretch > 0;
      whole_stretches += stretch > 0 && stretch % grid.width() == 0;
      stretch = 0;
    };
    grid.for_each([&](const GridRow&, std::string_view cells, const Gap& before) {
      if (rows++ > 0 && (!side_by_side || before.line_breaks > 0)) gaps.add(spread_of(before));
      marks.add(cells.size() - std::ranges::count(cells, ground_of(cells)));
      if (may_be_rule(cells)) return end_stretch();
      ++stretch;
    });
    end_stretch();
    gap = gaps.commonest();
    ruled = most(whole_stretches, stretches);
  }

  std::size_t rows = 0;
  Tally marks;          // How many cells of a row are not its empty square.
  std::size_t gap = 0;  // The usual one. Only a wider gap divides boards.
  bool ruled = false;   // What may be a rule usually comes after a whole board.
};

// The rows between two gaps. They are cut into boards if they come out even. Otherwise they are one
// board, of the wrong shape. One row on its own among others may be text.
struct Block {
  void add(std::string_view cells, int line, std::size_t width) {
    if (height++ % width == 0 && lines.size() <= kMaxBoards) lines.push_back(line);
    if (cells.size() != width && odd_line == 0) odd_line = line;
    rows.append(cells) += '\n';
  }

  void give_to(Attempt& attempt, std::size_t width) const {
    const bool lone = height == 1 && width > 1 && attempt.symbols > 2 * width;
    if (lone && !attempt.accept_doubtful(lines[0], phrases::kOtherLength)) return;
    const std::size_t step = height % width == 0 ? width : height;
    std::size_t end = 0;
    for (std::size_t board = 0; board < lines.size() && end < rows.size(); ++board) {
      const std::size_t start = end;
      for (std::size_t row = 0; row < step; ++row) end = rows.find('\n', end) + 1;
      attempt.whole_boards += step == width && end - start == width * (width + 1) &&
                              std::cmp_equal(width, attempt.reading.size);
      attempt.reading.boards.add(step == height && odd_line != 0 ? odd_line : lines[board],
                                 std::string_view(rows).substr(start, end - start));
    }
  }

  std::string rows;
  std::size_t height = 0;
  std::vector<int> lines;  // Where each board starts.
  int odd_line = 0;        // Of the first row that has another width.
};

// Sorts rows into blocks: one at a time, or one for each of the boards that stand side by side.
class BlockGatherer {
 public:
  BlockGatherer(Attempt& attempt, const Spacing& spacing, std::size_t width, bool side_by_side)
      : attempt_(attempt), spacing_(spacing), width_(width), side_by_side_(side_by_side) {}

  // False if the row is a rule.
  bool add(std::string_view cells, int line, const Gap& before) {
    const bool beside = side_by_side_ && before.line_breaks == 0 && blocks_[0].height > 0 &&
                        !has_any(before.text, ",;/\"");
    const bool only_board = spacing_.rows == width_ && !side_by_side_;
    if (beside) narrow_ = before.text == " ";
    if (!beside && spread_of(before) > spacing_.gap && !only_board) end_blocks();
    if (may_be_rule(cells) && spacing_.ruled && !only_board && !beside &&
        blocks_[0].height % width_ == 0) {
      rules_.add(cells, line, width_);
      if (rules_.height == width_) end_blocks();
      return false;
    }
    if (rules_.height > 0) end_blocks();
    lane_ = beside && blocks_[0].height > 0 ? lane_ + 1 : 0;
    if (lane_ == blocks_.size()) blocks_.emplace_back();
    blocks_[lane_].add(cells, line, width_);
    return true;
  }

  void end_blocks() {
    // As many boards side by side as one has rows could also be a board on each line.
    if (blocks_.size() > 1 && blocks_.size() % width_ == 0) {
      if (blocks_[0].height != width_) blocks_.clear();
      if (narrow_ && !blocks_.empty()) {
        attempt_.refuse(error_at(blocks_[0].lines[0], phrases::kSideBySideOrNot()));
      }
    }
    for (const Block& block : blocks_) block.give_to(attempt_, width_);
    // Between boards, one or two such rows are a rule. More are a board with no queens.
    if (rules_.height > 2) rules_.give_to(attempt_, width_);
    blocks_.assign(1, {});
    rules_ = {};
  }

 private:
  Attempt& attempt_;

  const Spacing& spacing_;
  std::size_t width_;
  bool side_by_side_;
  std::vector<Block> blocks_{1};
  Block rules_;  // Rows after a whole board that may be rules.
  std::size_t lane_ = 0;
  bool narrow_ = false;  // One space parts the boards.
};

// The side of the board if each row is a whole board, else 0. Such a row has all the queens.
std::size_t flat_side(const GridRows& grid, const Spacing& spacing, int size) {
  std::size_t side = kSmallestLikelySize;
  while (side * side < grid.width()) ++side;
  if (side * side != grid.width()) return 0;
  if (size != 0) return std::cmp_equal(size, side) ? side : 0;
  return spacing.rows % grid.width() != 0 && spacing.marks.commonest() == side ? side : 0;
}

// Makes a board of a row that holds all of it.
void fold(Attempt& attempt, const GridRow& row, std::string_view cells, SymbolCounts& symbols) {
  const std::size_t side = attempt.reading.size;
  Block folded;
  for (std::size_t start = 0; start < cells.size(); start += side) {
    symbols.add(cells.substr(start, side), row);
    folded.add(cells.substr(start, side), row.line, side);
  }
  folded.give_to(attempt, side);
}

}  // namespace

void read_grids(Attempt& attempt, GridStyle style, bool side_by_side) {
  // 1. Find the usual row, and how the rows are spaced.
  const GridRows grid(attempt, style, side_by_side);
  attempt.symbols = attempt.error ? 1 : 0;
  if (grid.width() == 0 || (side_by_side && !grid.share_lines())) return;
  const Spacing spacing(grid, side_by_side);
  const RowShape& shape = grid.shape();
  const std::size_t width = grid.width();
  const std::size_t side = side_by_side ? 0 : flat_side(grid, spacing, attempt.options.size);
  // "1 . . ." or "0 0 1 0" alone is a list, and so are numbers one to a line. "..." is nothing.
  const bool slight = side == 0 && (spacing.rows == 1 || width < 3);
  if (slight && (has_any(shape.alphabet, "012") || (shape.alphabet == "." && spacing.rows < width)))
    return;
  const int size =
      attempt.options.size != 0 ? attempt.options.size : static_cast<int>(side != 0 ? side : width);
  attempt.reading.size = size;

  // 2. Make the boards.
  SymbolCounts symbols;
  BlockGatherer gatherer(attempt, spacing, width, side_by_side);
  grid.for_each([&](const GridRow& row, std::string_view cells, const Gap& before) {
    if (attempt.symbols > 0 && before.line_breaks == 0 && has(before.text, "[]")) {
      attempt.refuse(error_at(row.line, phrases::kBoardWithoutRows()));
    }
    if (side == 0 && !gatherer.add(cells, row.line, before)) return;
    side != 0 ? fold(attempt, row, cells, symbols) : symbols.add(cells, row);
    attempt.use(row.line, row.last_line);
    attempt.symbols +=
        std::max<std::size_t>(row.cells.size() - std::ranges::count(row.cells, kBlankCell), 1);
  });
  gatherer.end_blocks();
  const Legend legend = symbols.legend(attempt);
  attempt.reading.boards.lay_out = [=](std::string_view rows) {
    return lay_out_grid(rows, size, legend);
  };

  // A line that draws a queen is not skipped unasked.
  for_each_line(attempt.text, [&](std::string_view line, int number) {
    const bool row = !attempt.uses(number) && has(line, 'Q') && made_of(line, "Q.-_#*o+| \t");
    if (row) attempt.doubt_unreadable(number, phrases::kUnlikeTheRest);
  });

  // 3. Say how much that shows. Rules could stand between any boards, and 1001 in any large list.
  if (width == 1 && attempt.reading.boards.size() > 1) {
    attempt.refuse(needs_symbol(attempt.reading.boards.line(0)));
  }
  // Empty rows alone may be rules, or what stands around a queen that is a word.
  const bool unsure = grid.share_lines() || (shape.drawn == 0 && attempt.options.size == 0);
  if (attempt.options.answers && shape.alphabet.size() < 2 && unsure) {
    attempt.refuse(phrases::kNoQueenInGrid());
  }
  if (shape.drawn == 0) attempt.whole_boards = 0;
  if (style == GridStyle::kPacked && shape.numeric == shape.drawn)
    attempt.at_best = Evidence::kLikely;
  attempt.unmistakable =
      width >= kSmallestLikelySize && symbols.count('Q') + symbols.count('q') > 1;
}

}  // namespace queens::notation
