// Gives the diagonals other places in a key, so that a match's most contested are the high bits.
#pragma once

#include <array>

#include "kernel/count/half.hpp"

namespace queens {

constexpr int kMostKeyBits = key_bits(kMaxCountSize);

// What a half's keys are like, without listing them.
struct KeySample {
  Key possible = 0;                          // No key has any other bit.
  double keys = 0;                           // About how many there are,
  std::array<double, kMostKeyBits> users{};  // and how many of them have each bit.
};

// A reordered key, from the top bit down:
//
//   | diagonals that one half cannot use | high_bits() most contested | 32 less contested |
class KeyOrder {
 public:
  KeyOrder(const KeySample& a, const KeySample& b);

  int high_bits() const { return high_bits_; }

  Key reordered(Key key) const {
    Key result = 0;
    for (int byte = 0; byte < kBytes; ++byte) result |= by_byte_[byte][key >> 8 * byte & 255];
    return result;
  }

 private:
  static constexpr int kBytes = (kMostKeyBits + 7) / 8;
  std::array<std::array<Key, 256>, kBytes> by_byte_{};
  int high_bits_;
};

}  // namespace queens
