#include "kernel/count/key_order.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace queens {

KeyOrder::KeyOrder(const KeySample& a, const KeySample& b) {
  const Key contested = a.possible & b.possible;
  high_bits_ = std::max(std::popcount(contested) - kNarrowBits, 0);

  // A diagonal rules out p * q of the pairs. Splitting on it copies the keys of one list that leave
  // it free, so it is also better the more of that list use it.
  const auto rank = [&](int bit) {
    const double p = a.users[bit] / (a.keys + 1);
    const double q = b.users[bit] / (b.keys + 1);
    return std::pair((contested >> bit & 1) != 0 ? p * q * std::max(p, q) : 2.0, bit);
  };
  std::array<std::pair<double, int>, kMostKeyBits> ranks;
  for (int bit = 0; bit < kMostKeyBits; ++bit) ranks[bit] = rank(bit);
  for (int bit = 0; bit < kMostKeyBits; ++bit) {
    const auto place = std::ranges::count_if(ranks, [&](auto other) { return other < ranks[bit]; });
    auto& table = by_byte_[bit / 8];
    const int known = 1 << bit % 8;
    for (int value = 0; value < known; ++value)
      table[known + value] = table[value] | Key{1} << place;
  }
}

}  // namespace queens
