// Lists the keys of a half a batch at a time, for halves too large to list whole.
#pragma once

#include <functional>
#include <span>

#include "kernel/count/key_order.hpp"
#include "kernel/count/quadrants.hpp"
#include "kernel/count/simd.hpp"

namespace queens {

// Passes the keys that use all of some diagonals, and none of some others.
struct KeyFilter {
  Key used = 0;
  Key avoided = 0;
};

class Streamer {
 public:
  // A quadrant with more than `largest` placements is listed in parts.
  Streamer(const Simd& simd, int size, Side side, std::size_t largest);
  Streamer(const Streamer&) = delete;
  Streamer& operator=(const Streamer&) = delete;

  // For each placement of `largest`: two quadrants, each with work space and room to keep some.
  static constexpr std::size_t kKeptPlacements = 8;
  static constexpr std::size_t kBytesPerPlacement =
      2 * (Quadrants::kWorkBytesPerKey + kKeptPlacements * sizeof(Key));

  // Tries a few of the pairs of quadrants.
  KeySample sample(const Half& half);

  // Gives `take` every key of the half that, once reordered, passes the filter.
  using Take = std::function<void(std::span<const Key>)>;
  void stream(const Half& half, const KeyOrder& order, KeyFilter filter, const Take& take);

 private:
  // Visits the left and the right placements that between them take each row once.
  using Visit = std::function<void(std::span<const Key> lefts, std::span<const Key> rights)>;
  void for_each_group(const Half& half, const Visit& visit);

  const Simd& simd_;
  int size_;
  SquareKeys square_keys_;
  Quadrants left_;
  Quadrants right_;
  Buffer<Key> batch_;
};

}  // namespace queens
