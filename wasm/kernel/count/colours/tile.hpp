// A tile: keys that are transposed, so that one probe is tested against all of them at once.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kernel/count/colours/keys.hpp"
#include "kernel/count/colours/tally.hpp"

namespace queens::colours {

constexpr std::size_t kTileKeys = 256;
constexpr std::size_t kTileWords = kTileKeys / 64;

// A tree's last tile is filled up with keys that use every diagonal, even this one, which no board
// has.
constexpr int kAbsent = 63;
static_assert(kKeyBits <= kAbsent);

struct Tile {
  const std::uint64_t* users;  // For each diagonal, kTileWords words with a bit for each key.
  const TallyRow* rows;        // For each key.
};

}  // namespace queens::colours
