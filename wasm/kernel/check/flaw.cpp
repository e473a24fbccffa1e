#include "kernel/check/flaw.hpp"

#include <algorithm>
#include <utility>

#include "kernel/large/large_board.hpp"

namespace queens {
namespace {

std::optional<Flaw> first_attack_or_block(const Position& position, const RowMasks& also_blocked) {
  const std::vector<Square>& queens = position.queens;
  for (std::size_t i = 0; i < queens.size(); ++i) {
    const auto [row, column] = queens[i];
    if (contains(position.blocked[row] | also_blocked[row], column)) {
      return Flaw{Flaw::Kind::kBlocked, queens[i]};
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (attacks(queens[j], queens[i])) return Flaw{Flaw::Kind::kClash, queens[j], queens[i]};
    }
  }
  return std::nullopt;
}

std::optional<Flaw> first_large_clash(const Position& position) {
  // The tally takes time for each row, which a text of many nearly empty boards has not paid for.
  if (std::cmp_less(2 * position.queens.size(), position.size)) return std::nullopt;
  const ClashTally clashes = tally_clashes(position);
  if (clashes.count == 0) return std::nullopt;
  return Flaw{Flaw::Kind::kClash, clashes.named[0].first, clashes.named[0].second};
}

}  // namespace

std::vector<Clash> clashes_in(const Position& position) {
  const std::vector<Square>& queens = position.queens;
  std::vector<Clash> clashes;
  for (std::size_t i = 0; i < queens.size(); ++i) {
    for (std::size_t j = i + 1; j < queens.size(); ++j) {
      if (attacks(queens[i], queens[j])) clashes.push_back({queens[i], queens[j]});
    }
  }
  return clashes;
}

ClashTally tally_clashes(const Position& position) {
  if (position.size <= kMaxSize) {
    std::vector<Clash> all = clashes_in(position);
    return {all.size(), std::move(all)};
  }
  LargeBoard board{position.size, {}, {}};
  board.rows.reserve(position.queens.size());
  board.columns.reserve(position.queens.size());
  for (const Square queen : position.queens) {
    board.rows.push_back(queen.row);
    board.columns.push_back(queen.column);
  }
  const LargeClashes found = clashes_in(board, kMostNamedClashes);
  ClashTally clashes{found.count, {}};
  for (const auto& [first, second] : found.first) clashes.named.push_back({first, second});
  return clashes;
}

std::optional<Flaw> flaw_of(const Position& position, const Position& given) {
  const std::optional<Flaw> flaw = position.size <= kMaxSize
                                       ? first_attack_or_block(position, given.blocked)
                                       : first_large_clash(position);
  if (flaw) return flaw;
  for (const Square queen : given.queens) {
    if (std::ranges::count(position.queens, queen) == 0) return Flaw{Flaw::Kind::kGivenGone, queen};
  }
  if (std::cmp_equal(position.queens.size(), position.size)) return std::nullopt;
  return Flaw{Flaw::Kind::kUnfinished, {}, {}, static_cast<std::uint32_t>(position.queens.size())};
}

}  // namespace queens
