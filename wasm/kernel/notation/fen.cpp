// FEN, for any size: "Q7/4Q3/...". The fields after the board are ignored.
#include <algorithm>
#include <string>
#include <vector>

#include "kernel/notation/notations.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

using Ranks = std::vector<std::string_view>;

// A character for each square. Absurd gaps are cut short.
std::string spelled_out(std::string_view rank) {
  std::string squares;
  while (!rank.empty() && squares.size() < 100) {
    squares.append(std::min(value_of(take_while(rank, is_digit)), 100), '.');
    squares += take_while(rank, [](char c) { return !is_digit(c); });
  }
  return squares;
}

// Dates, fractions and "2/4/1/3" have slashes too, but no queen and no square shape.
bool is_fen(const Ranks& ranks) {
  if (ranks.size() < 2) return false;
  std::size_t fitting = 0;
  bool marked = false;
  for (const std::string_view rank : ranks) {
    if (rank.size() > 100 || !made_of(rank, "0123456789Qq#.KkRrBbNnPp")) return false;
    fitting += spelled_out(rank).size() == ranks.size() ? 1 : 0;
    marked = marked || has_any(rank, "Qq#");
  }
  return fitting == ranks.size() || (marked && ranks.size() >= 3);
}

// The boards on a line: alone, in a PGN tag or among other fields.
std::vector<std::string_view> boards_in(const TextLine& line) {
  if (!has(line.text, '/')) return {};
  std::vector<std::string_view> words = words_of(line.body(), " \t\r\",;[](){}_=?&+");
  std::erase_if(words, [](std::string_view word) { return !is_fen(words_of(word, "/")); });
  return words;
}

// "2/2" is also the heading of the last of two boards.
bool may_be_fraction(std::string_view fen) {
  return made_of(fen, "0123456789/") && std::ranges::count(fen, '/') < 2;
}

// Returns the fault, if there is one.
std::string fill(Position& position, const Ranks& ranks) {
  const auto size = static_cast<std::size_t>(position.size);
  if (ranks.size() != size) {
    return "the board has " + counted(ranks.size(), "row") + ", not " + std::to_string(size);
  }
  for (int row = 0; row < position.size; ++row) {
    const std::string squares = spelled_out(ranks[row]);
    if (squares.size() != size) {
      return "row " + std::to_string(row + 1) + ", " + quoted(ranks[row]) + ", does not have " +
             counted(size, "square");
    }
    for (int column = 0; column < position.size; ++column) {
      const char piece = squares[column];
      if (lower(piece) == 'q') {
        position.queens.push_back({row, column});
      } else if (piece == '#') {
        position.blocked[row] |= column_bit(column);
      } else if (piece != '.') {
        return quoted({&piece, 1}) + " is a chess piece other than a queen";
      }
    }
  }
  return {};
}

}  // namespace

int fen_vote(const TextLine& line) {
  const std::vector<std::string_view> boards = boards_in(line);
  return boards.empty()                                 ? 0
         : std::ranges::all_of(boards, may_be_fraction) ? 4 * kWeakVote
                                                        : kStrongVote;
}

std::optional<Error> read_fen(ReadState& state) {
  Reading& reading = state.reading;
  reading.notation = Notation::kFen;
  reading.how = "FEN, with the top row first";
  Tally sizes;
  std::optional<Error> error;
  state.lines.for_each([&](const TextLine& line) {
    const std::vector<std::string_view> boards = boards_in(line);
    if (boards.empty() && std::ranges::count(line.text, '/') > 2 && has(line.body(), 'Q') &&
        !error) {
      error = error_at(line.number, "FEN is written with Q, #, digits and slashes only");
    }
    for (const std::string_view board : boards) {
      if (may_be_fraction(board) && (state.leftovers || state.lines.count() > 2)) continue;
      // The widths outvote the number of rows, so that a row left out is reported as that.
      const Ranks ranks = words_of(board, "/");
      sizes.add(ranks.size());
      for (const std::string_view rank : ranks) sizes.add(spelled_out(rank).size());
      reading.boards.add(line.number, board);
      state.used[line.number] = true;
    }
  });
  const int size = state.options.size != 0 ? state.options.size : std::max(sizes.commonest(), 1);
  if (size > kMaxSize) return too_large(reading.boards.line(0));
  reading.size = size;
  reading.boards.lay_out = [size](std::string_view fen) {
    WrittenBoard board{{size, {}, {}}, ""};
    board.fault = fill(board.position, words_of(fen, "/"));
    board.misshapen = !board.fault.empty();
    return board;
  };
  return state.leftovers ? std::nullopt : error;
}

}  // namespace queens::notation
