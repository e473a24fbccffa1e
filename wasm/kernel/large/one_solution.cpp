#include "kernel/large/one_solution.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "kernel/rng.hpp"

namespace queens {
namespace {

LargeBoard checked(std::vector<int> columns) {
  LargeBoard board{static_cast<int>(columns.size()), std::move(columns), {}};
  // Only a fault in the program or the machine gets here, and no answer is better than a wrong one.
  if (clashes_in(board, 0).count != 0) std::abort();
  return board;
}

// The columns are a permutation throughout, so only diagonals can clash.
class Permutation {
 public:
  Permutation(int size, std::uint32_t seed) : size_(size), rng_(seed), columns_(size) {
    std::iota(columns_.begin(), columns_.end(), 0);
  }

  // False if it gets stuck, as a small board may.
  bool try_to_solve() {
    diagonals_.assign(2 * columns_.size(), 0);
    back_diagonals_.assign(2 * columns_.size(), 0);
    // 1. Give each row an unused column whose diagonals are free. 3.08 tries a row leave a few
    // dozen.
    int placed = 0;
    for (auto tries = std::int64_t{size_} * 308 / 100; tries > 0 && placed < size_; --tries) {
      const int other = placed + rng_.below(size_ - placed);
      if (on_diagonals(placed, columns_[other]) != 0) continue;
      std::swap(columns_[placed], columns_[other]);
      count(placed++, 1);
    }
    // 2. Put the rest anywhere.
    for (int row = placed; row < size_; ++row) {
      std::swap(columns_[row], columns_[row + rng_.below(size_ - row)]);
      count(row, 1);
    }
    // 3. Swap each of those that is attacked with others, until neither of the two is.
    for (int row = placed; row < size_; ++row) {
      for (int tries = std::min(4 * size_, kMostSwaps); attacked(row); --tries) {
        if (tries == 0) return false;
        const int other = rng_.below(size_);
        if (other == row) continue;
        swap_columns(row, other);
        if (attacked(row) || attacked(other)) swap_columns(row, other);
      }
    }
    return true;
  }

  std::vector<int> columns() && { return std::move(columns_); }

 private:
  // On a large board, about one swap in twenty works.
  static constexpr int kMostSwaps = 7000;

  int on_diagonals(int row, int column) const {
    return diagonals_[size_ + row - column] + back_diagonals_[row + column];
  }
  bool attacked(int row) const { return on_diagonals(row, columns_[row]) > 2; }

  void count(int row, int change) {
    diagonals_[size_ + row - columns_[row]] += change;
    back_diagonals_[row + columns_[row]] += change;
  }

  void swap_columns(int row, int other) {
    for (const int moved : {row, other}) count(moved, -1);
    std::swap(columns_[row], columns_[other]);
    for (const int moved : {row, other}) count(moved, 1);
  }

  int size_;
  Rng rng_;
  std::vector<int> columns_;
  // The number of queens on each.
  std::vector<std::uint8_t> diagonals_;
  std::vector<std::uint8_t> back_diagonals_;
};

std::vector<int> repaired_columns(int size, std::uint32_t seed) {
  Permutation permutation(size, seed);
  while (!permutation.try_to_solve()) {
  }
  return std::move(permutation).columns();
}

}  // namespace

// Counted from 1, the even columns and then the odd ones. That fails where the size leaves 2 or 3
// when divided by 6, and there the first of them are moved (Hoffman, Loessi and Moore, 1969).
std::optional<LargeBoard> staircase_solution(int size) {
  if (size == 2 || size == 3) return std::nullopt;
  std::vector<int> columns(size);
  for (int row = 0; row < size; ++row) {
    columns[row] = row < size / 2 ? 2 * row + 1 : 2 * (row - size / 2);
  }
  const auto odd = columns.begin() + size / 2;
  if (size % 6 == 2) {  // 3 1 7 9 ... 5
    std::iter_swap(odd, odd + 1);
    std::rotate(odd + 2, odd + 3, columns.end());
  } else if (size % 6 == 3) {  // 4 6 ... 2, and 5 7 ... 1 3
    std::rotate(columns.begin(), columns.begin() + 1, odd);
    std::rotate(odd, odd + 2, columns.end());
  }
  return checked(std::move(columns));
}

std::optional<LargeBoard> repaired_solution(int size, std::uint32_t seed) {
  if (size == 2 || size == 3) return std::nullopt;
  return checked(repaired_columns(size, seed));
}

}  // namespace queens
