#include "kernel/count/halves/lister.hpp"

#include <algorithm>

#include "kernel/count/halves/units.hpp"

namespace queens::halves {

Lister::Lister(const Simd& simd, int size, Side side, int label_rows, std::size_t capacity)
    : simd_(simd),
      size_(size),
      square_keys_(square_keys_of(size, side, label_rows)),
      // A group of units goes round several left quadrants for each right one.
      left_(size, left_columns(size), square_keys_, capacity / 4, 3 * capacity / 2, kBandWidth),
      right_(size, ~left_columns(size), square_keys_, capacity / 4, capacity / 2, kBandWidth),
      keys_(capacity) {}

// Step 2 of docs/half-board-join.md. Side by side, two quadrants share few diagonals, so nearly
// half of the pairs tried are kept.
std::optional<std::span<Key>> Lister::list(const Half& half) {
  const Quadrant* const left = left_.of(half);
  if (left == nullptr) return std::nullopt;
  if (left->row_sets().empty()) return std::span<Key>{};
  const Quadrant* const right = right_.of(half);
  if (right == nullptr) return std::nullopt;

  const bool from_lowest = half.ranks.begin == 0;
  if (half.columns != kept_.columns || half.allowed != kept_.allowed ||
      (from_lowest && half.ranks.end < kept_.ranks.end)) {
    kept_ = {half.side, half.columns, half.allowed, {0, 0}};
    kept_count_ = 0;
  }
  const int rows = size_ / 2;
  std::size_t count = kept_count_;
  for (const Rows on_left :
       left->row_sets({from_lowest ? kept_.ranks.end : half.ranks.begin, half.ranks.end}, rows)) {
    const std::span<const Key> lefts = left->on(on_left);
    const std::span<const Key> rights = right->on(on_left ^ all_columns(rows));
    if (std::uint64_t{lefts.size()} * rights.size() > keys_.capacity() - count) return std::nullopt;
    count += simd_.combine(lefts, rights, all_diagonals(size_), keys_.data() + count);
  }
  if (!from_lowest) return std::span(keys_.data() + kept_count_, count - kept_count_);
  kept_.ranks.end = half.ranks.end;
  kept_count_ = count;
  return std::span(keys_.data(), count);
}

Columns Lister::columns_to_split(const Half& half) {
  if (left_.of(half) == nullptr) return left_columns(size_);
  return right_.of(half) == nullptr ? ~left_columns(size_) : ~Columns{0};
}

// Deals out the rows of the column that has the most, in turn.
std::array<Half, 2> split(const Half& half, Columns among) {
  const auto rows_open_to = [&](int column) {
    return std::ranges::count_if(half.allowed,
                                 [&](Columns row) { return contains(row & among, column); });
  };
  int widest = 0;
  for (int column = 1; column < kMaxCountSize; ++column) {
    if (rows_open_to(column) > rows_open_to(widest)) widest = column;
  }
  std::array parts{half, half};
  std::size_t dealt = 0;
  for (int row = 0; row < kMaxHalfRows; ++row) {
    if (contains(half.allowed[row], widest)) parts[dealt++ % 2].allowed[row] ^= column_bit(widest);
  }
  return parts;
}

}  // namespace queens::halves
