// Why one board is not a solution.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "kernel/board.hpp"

namespace queens {

struct Clash {
  Square first;
  Square second;
};

// Every pair of queens on one line, whether or not another stands between them. Up to kMaxSize.
std::vector<Clash> clashes_in(const Position& position);

// A larger board can have a million times as many clashes as queens, so only these are picked out.
constexpr std::size_t kMostNamedClashes = 20;

struct ClashTally {
  Count count = 0;
  std::vector<Clash> named;  // All of them up to kMaxSize, and the first above it.
};

// At any size, and in linear time above kMaxSize.
ClashTally tally_clashes(const Position& position);

struct Flaw {
  enum class Kind : std::uint8_t {
    kMiswritten,  // The text has no board of its size here. WrittenBoard::fault says why.
    kBlocked,     // A queen stands on `square`, which is blocked.
    kClash,       // The queens on `square` and `other` share a line.
    kGivenGone,   // The given position has a queen on `square`, and this board has none.
    kUnfinished,  // Nothing is wrong, but there are only so many `queens`.
  };
  Kind kind = Kind::kMiswritten;
  Square square{};
  Square other{};
  std::uint32_t queens = 0;
};

// The first flaw. A solution that keeps the given queens and avoids the given blocks has none.
std::optional<Flaw> flaw_of(const Position& position, const Position& given = {});

}  // namespace queens
