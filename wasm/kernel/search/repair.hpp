// Local search: every row has a queen from the start, and they move along their rows until none is
// attacked. A method derives from Repair and chooses the moves.
#pragma once

#include <array>

#include "kernel/rng.hpp"
#include "kernel/search/search.hpp"

namespace queens {

class Repair : public Search {
 public:
  // A run that has been stuck on size³ boards gives up, as it must on a board with no solution.
  bool finished() const final;
  void advance(Steps limit, Until until) final;
  StepDetail detail() const final;

  // The pairs of queens that share a line, whatever stands between them.
  int clashes() const { return clashes_; }

 protected:
  // The position has one queen in each row, or none for a board at random.
  explicit Repair(const SearchStart& start);

  // The square to which its row's queen goes next, or nothing if the method is stuck.
  virtual std::optional<Square> choose_move() = 0;
  // Forgets what it knew of the last board.
  virtual void restart() = 0;
  // The number on a square that the method chooses by.
  virtual int score(Square square) const = 0;
  // Adds its options and figures.
  virtual void explain(StepDetail& detail) const = 0;

  Square queen_in(int row) const { return {row, columns_[row]}; }
  // The queens of the other rows that share a line with a square.
  int attackers(Square square) const {
    return in_column_[square.column] + in_diagonal_[diagonal_of(square)] +
           in_back_diagonal_[square.row + square.column] - (queen_in(square.row) == square ? 3 : 0);
  }
  // How many more clashes there would be with its row's queen on a square.
  int rise(Square square) const { return attackers(square) - attackers(queen_in(square.row)); }

  Rng rng_;

 private:
  static int diagonal_of(Square square) { return kMaxSize - 1 + square.column - square.row; }
  void count_on_lines(Square queen, int change);
  void move_to(Square square);
  void shuffle();

  std::array<std::uint8_t, kMaxSize> columns_{};
  // The number of queens on each line.
  std::array<std::uint8_t, kMaxSize> in_column_{};
  std::array<std::uint8_t, std::size_t{2} * kMaxSize> in_diagonal_{};
  std::array<std::uint8_t, std::size_t{2} * kMaxSize> in_back_diagonal_{};
  int clashes_;
  // Before the last move.
  int from_column_ = 0;
  int clashes_before_ = 0;
};

}  // namespace queens
