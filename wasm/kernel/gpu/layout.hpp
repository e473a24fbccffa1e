// What the host and the shaders share in memory. This is its only statement: layout.cpp writes the
// shaders' declarations from these types. Every field is made of 32-bit words, so there is no
// padding.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "kernel/count/halves/half.hpp"

namespace queens::gpu {

// A GPU counts by the half-board join.
using namespace halves;

using Word = std::uint32_t;

// A word that many threads add to.
struct Atomic {
  Word value;
};

constexpr int kMatches = 5;
constexpr int kQuadrants = 4;
// A top and a bottom list for each match, in that order.
constexpr int kLists = 2 * kMatches;
// The join skips keys so many at a time.
constexpr int kStripKeys = 32;
// The first counter belongs to no sort. Once it is set, the later stages do nothing.
constexpr int kOverflowed = 0;

struct HalfSquares {
  Columns columns;
  std::array<Columns, kMaxHalfRows> allowed;
  Word expected_keys;
};

struct Ranks {
  Word begin;
  Word end;
};

// A match that is not in use weighs 0.
struct MatchRanks {
  std::array<Ranks, 2> ranks;
  Word weight;
};

// The counters of one counting sort, with one more after the last bucket. They hold the buckets'
// sizes after counting, their ends after allotting, and their starts after writing.
struct Sort {
  Word first;
  Word bits;
};

// A unit, or a part of one. Its matches differ in ranks and weight alone.
struct Piece {
  std::array<HalfSquares, 2> halves;
  std::array<MatchRanks, kMatches> matches;
  std::array<Sort, kQuadrants + kLists> sorts;  // Filled in when it joins a round.
};

// A round's input. Its pieces follow.
struct Input {
  Word stamp;  // Comes back in the report, to show that the report is this round's. Never 0.
  Word rows;
  Word left_width;
  // The low and the high word of each square's key, by side, column and row.
  std::array<std::array<std::array<std::array<Word, 2>, kMaxHalfRows>, kMaxCountSize>, 2>
      square_keys;
};

// Where each diagonal of the kernel's keys goes in one piece's keys.
struct Order {
  Word leading;  // So many of the most contested are in a key's y. The next most contested start x.
  std::array<Word, 64> places;
};

struct Total {
  Atomic low;
  Atomic high;
};

// What the host reads back. A total for each piece follows.
struct Report {
  Word stamp;
  Atomic groups_done;
  std::array<Atomic, 2> keys_needed;  // For quadrants, and for halves.
  Atomic tiles_built;
  Atomic strips_tested;
};

std::string wgsl_constant(const char* name, int value);

// All of the above, as WGSL.
std::string layout_in_wgsl();

}  // namespace queens::gpu
