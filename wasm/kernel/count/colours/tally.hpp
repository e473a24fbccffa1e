// Where a join adds up its hits: a byte for each row of keys and each label of a batch of probes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernel/count/colours/keys.hpp"

namespace queens::colours {

// The labels whose bytes of one row fill a cache line.
constexpr Label kStripeLabels = 64;

// Tables are turned and multiplied in squares of this side, and padded to it.
constexpr Label kSquare = 16;
constexpr Label padded(Label labels) { return (labels + kSquare - 1) / kSquare * kSquare; }

// Each key names the row to which its hits are added.
using TallyRow = std::uint16_t;

// What a byte loses when it wraps round.
constexpr int kCarry = 256;

// The bytes lie stripe by stripe, and within a stripe row by row.
struct Tally {
  std::uint8_t* bytes = nullptr;
  std::uint32_t rows = 0;
  std::vector<std::uint32_t> carries;  // The place of a byte, for each time that it wrapped.

  [[gnu::noinline]] void carry(std::uint32_t place) { carries.push_back(place); }

  std::uint32_t place(std::uint32_t row, Label label) const {
    return (label / kStripeLabels * rows + row) * kStripeLabels + label % kStripeLabels;
  }
  std::uint32_t row_at(std::uint32_t place) const { return place / kStripeLabels % rows; }
  Label label_at(std::uint32_t place) const {
    return place / kStripeLabels / rows * kStripeLabels + place % kStripeLabels;
  }
};

}  // namespace queens::colours
