// Random choices that one seed makes the same on every platform.
#pragma once

#include <bit>
#include <cstdint>
#include <random>

#include "kernel/board.hpp"

namespace queens {

// The standard fixes what its engines give, but not what its distributions make of that.
class Rng {
 public:
  explicit Rng(std::uint32_t seed) : engine_(seed) {}

  int below(int bound) { return static_cast<int>(engine_() % static_cast<unsigned>(bound)); }

  // One member of a set that is not empty.
  int one_of(Columns set) {
    for (int skip = below(std::popcount(set)); skip > 0; --skip) set = without_leftmost(set);
    return leftmost(set);
  }

 private:
  std::mt19937 engine_;
};

}  // namespace queens
