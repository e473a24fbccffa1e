// Lists the keys of a half by putting its two quadrants together.
#pragma once

#include <optional>
#include <span>

#include "kernel/count/halves/quadrants.hpp"
#include "kernel/count/halves/simd.hpp"

namespace queens::halves {

class Lister {
 public:
  // Keys are labelled with the columns of the `label_rows` rows at the board's edge, read from the
  // edge as a number in base `size`. What does not fit above the diagonals is dropped.
  Lister(const Simd& simd, int size, Side side, int label_rows, std::size_t capacity);
  Lister(const Lister&) = delete;
  Lister& operator=(const Lister&) = delete;

  // The memory taken for each key of capacity: the list, and two quadrants with their work space.
  static constexpr std::size_t kBytesPerKey = 3 * sizeof(Key) + Quadrants::kWorkBytesPerKey / 2;

  // Good until the next call, and may be reordered. Nothing if there are too many keys. The keys
  // of the lowest ranks are kept, so a call that asks for more of the same half lists only those.
  std::optional<std::span<Key>> list(const Half& half);

  // Where to split a half that was too large: in a quadrant that does not fit, if there is one.
  Columns columns_to_split(const Half& half);

 private:
  const Simd& simd_;
  int size_;
  SquareKeys square_keys_;
  Quadrants left_;
  Quadrants right_;
  Buffer<Key> keys_;
  Half kept_{Side::kTop, 0, {}, {0, 0}};  // Its keys lead `keys_`, and its ranks begin at 0.
  std::size_t kept_count_ = 0;
};

// Two halves that have between them the placements of one that is too large to list. They differ
// in one column of `among`.
std::array<Half, 2> split(const Half& half, Columns among = ~Columns{0});

}  // namespace queens::halves
