// The placements in one quadrant of the board, kept for the units that follow.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "kernel/count/buffer.hpp"
#include "kernel/count/halves/half.hpp"

namespace queens::halves {

// What a queen adds to a key, for each column and each row of a half.
using SquareKeys = std::array<std::array<Key, kMaxHalfRows>, kMaxCountSize>;
// Lister says what a label is.
SquareKeys square_keys_of(int size, Side side, int label_rows);

// The peaceful ways to put one queen in each of some columns, grouped by the rows that they take.
class Quadrant {
 public:
  // The groups that are not empty, in order of rank.
  std::span<const Rows> row_sets() const { return row_sets_; }
  // Those of them with these ranks, in a half of so many rows.
  std::span<const Rows> row_sets(RankRange ranks, int rows) const;
  std::span<const Key> on(Rows rows) const {
    return {keys_ + starts_[rows], keys_ + starts_[rows + 1]};
  }

 private:
  friend class Quadrants;
  Columns columns_ = 0;
  std::array<Columns, kMaxHalfRows> allowed_{};
  std::vector<Rows> row_sets_;
  std::vector<std::uint32_t> starts_;
  const Key* keys_ = nullptr;  // Null if they did not fit, which is worth remembering too.
};

class Quadrants {
 public:
  // `within` is the columns of this quadrant. One quadrant may have `largest` keys, and the
  // `most_kept` that are kept `capacity` between them.
  Quadrants(int size, Columns within, const SquareKeys& square_keys, std::size_t largest,
            std::size_t capacity, std::size_t most_kept);

  // The work space for each key of `largest`.
  static constexpr std::size_t kWorkBytesPerKey = 4 * sizeof(Key);

  // The half's placements in this quadrant, good until the next call; null if they do not fit.
  const Quadrant* of(const Half& half);

 private:
  // Some columns are filled. Backtracking is on its side here: it goes column by column, and what
  // Attacks calls columns are rows.
  struct Partial {
    Key key;
    std::uint16_t taken, diagonals, back_diagonals;
    std::uint16_t untried;  // The safe rows of the next column.
  };
  static_assert(kMaxHalfRows <= 16 && 2 * sizeof(Partial) == kWorkBytesPerKey);

  bool place_all(Columns columns, const std::array<Columns, kMaxHalfRows>& allowed);
  bool fill_column(int column, int gap, Rows next_allowed);
  void group_by_rows(Quadrant& quadrant);

  int rows_;
  Columns within_;
  const SquareKeys& square_keys_;
  Buffer<Partial> partials_;
  Buffer<Partial> extended_;
  std::size_t partial_count_ = 0;
  std::vector<Quadrant> kept_;
  std::size_t kept_count_ = 0;
  Buffer<Key> keys_;
  std::size_t keys_used_ = 0;
};

}  // namespace queens::halves
