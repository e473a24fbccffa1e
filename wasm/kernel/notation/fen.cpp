// FEN, for any size: "Q7/4Q3/...". The fields after the board are ignored.
#include <algorithm>
#include <cstddef>
#include <string>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

std::string_view take_rank(std::string_view& fen) { return take_word(fen, "/"); }

// Calls `visit` with each symbol but a digit, and its column. Returns the number of squares.
template <typename Visit>
std::size_t walk_rank(std::string_view rank, Visit visit) {
  for (std::size_t column = 0;; rank.remove_prefix(1)) {
    column = std::min<std::size_t>(column + value_of(take_while(rank, is_digit)), kHugeValue);
    if (rank.empty()) return column;
    visit(rank.front(), column++);
  }
}

std::size_t width_of(std::string_view rank) {
  return walk_rank(rank, [](char, std::size_t) {});
}

std::size_t height_of(std::string_view fen) {
  std::size_t height = 0;
  while (!take_rank(fen).empty()) ++height;
  return height;
}

bool is_square(std::string_view fen) {
  const std::size_t height = height_of(fen);
  for (std::size_t row = 0; row < height; ++row) {
    if (width_of(take_rank(fen)) != height) return false;
  }
  return true;
}

// Dates, fractions and "2/4/1/3" have slashes too, but no queen and no square shape.
bool is_fen(std::string_view word) {
  if (!made_of(word, "0123456789/Qq#.KkRrBbNnPp")) return false;
  const std::size_t height = height_of(word);
  return height > 1 && (is_square(word) || (height > 2 && has_any(word, "Qq#")));
}

WrittenBoard lay_out_fen(std::string_view fen, int size) {
  WrittenBoard board{{size, {}, {}}, {}};
  if (const std::size_t height = height_of(fen); std::cmp_not_equal(height, size)) {
    board.fault = phrases::kFenHeight(height, size);
  }
  for (int row = 0; row < size && board.fault.empty(); ++row) {
    const std::string_view rank = take_rank(fen);
    if (std::cmp_not_equal(width_of(rank), size)) {
      board.fault = phrases::kFenWidth(row + 1, quoted(rank), size);
      break;
    }
    walk_rank(rank, [&](char piece, std::size_t at) {
      const int column = static_cast<int>(at);
      if (lower(piece) == 'q') {
        board.position.queens.push_back({row, column});
      } else if (piece == '#' && size <= kMaxSize) {
        board.position.blocked[row] |= column_bit(column);
      } else if (is_letter(piece) && board.fault.empty()) {
        board.fault = phrases::kOtherPiece(quoted({&piece, 1}));
      }
    });
  }
  return board;
}

}  // namespace

void read_fen(Attempt& attempt) {
  Reading& reading = attempt.reading;
  Tally sizes;
  const bool several_lines = has(trimmed(attempt.text, " \n"), '\n');
  for_each_line(attempt.text, [&](std::string_view line, int number) {
    if (!has(line, '/')) return;
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view word = take_word(rest, " \t\",;:[](){}_=?&+");
      // Among other things, "2/2" is the heading of the last of two boards.
      if (!is_fen(word) || (word == "2/2" && several_lines)) continue;
      // The widths outnumber the height, so that a row left out is reported as that.
      sizes.add(height_of(word));
      for (std::string_view ranks = word; !ranks.empty();) sizes.add(width_of(take_rank(ranks)));
      reading.boards.add(number, word);
      attempt.use(number, number);
      attempt.symbols += word.size();
      attempt.whole_boards += is_square(word);
      attempt.unmistakable = attempt.unmistakable || has_any(word, "Qq");
    }
    if (!attempt.uses(number) && std::ranges::count(line, '/') > 2 && has(line, 'Q')) {
      attempt.refuse(error_at(number, phrases::kFenSymbols()));
      ++attempt.symbols;
    }
  });
  const int size =
      attempt.options.size != 0 ? attempt.options.size : std::max<int>(sizes.commonest(), 1);
  reading.size = size;
  reading.notation = Notation::kFen;
  reading.how = phrases::kAsFen();
  reading.boards.lay_out = [size](std::string_view fen) { return lay_out_fen(fen, size); };
}

}  // namespace queens::notation
