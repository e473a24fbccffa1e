#include "kernel/gpu/pieces.hpp"

#include <algorithm>

#include "kernel/count/halves/counter.hpp"
#include "kernel/count/halves/estimate.hpp"
#include "kernel/count/halves/matcher.hpp"
#include "kernel/count/instruction_set.hpp"

namespace queens::gpu {
namespace {

Half half_of(const Piece& piece, Side side, RankRange ranks = {}) {
  const HalfSquares& squares = piece.halves[static_cast<int>(side)];
  return {side, squares.columns, squares.allowed, ranks};
}

void set_half(Piece& piece, Half half) {
  half.ranks = {};
  piece.halves[static_cast<int>(half.side)] = {half.columns, half.allowed,
                                               static_cast<Word>(halves::expected_keys(half))};
}

}  // namespace

Piece piece_of(const Units& units, UnitIndex unit) {
  Piece piece{};
  const std::vector<Match> matches = units.matches(unit);
  if (matches.empty()) return piece;
  set_half(piece, matches[0].top);
  set_half(piece, matches[0].bottom);
  std::ranges::transform(matches, piece.matches.begin(), [](const Match& match) {
    const auto ranks = [](const Half& half) { return Ranks{half.ranks.begin, half.ranks.end}; };
    return MatchRanks{{ranks(match.top), ranks(match.bottom)}, static_cast<Word>(match.weight)};
  });
  return piece;
}

std::array<Piece, 2> split(const Piece& piece) {
  const bool top = piece.halves[0].expected_keys > piece.halves[1].expected_keys;
  const auto parts = halves::split(half_of(piece, top ? Side::kTop : Side::kBottom));
  std::array pieces{piece, piece};
  for (const int i : {0, 1}) set_half(pieces[i], parts[i]);
  return pieces;
}

int lists_of(const Piece& piece) {
  int matches = kMatches;
  while (matches > 1 && piece.matches[matches - 1].weight == 0) --matches;
  return 2 * matches;
}

// The half's keys, by the list's share of the ranks.
double expected_keys(const Piece& piece, int rows, int list) {
  const auto [begin, end] = piece.matches[list / 2].ranks[list % 2];
  const double patterns = 1U << rows;
  const double ranks = std::max(0.0, std::min<double>(end, patterns) - begin);
  return piece.halves[list % 2].expected_keys * ranks / patterns;
}

double cost_of(const Piece& piece, int rows) {
  // Even an empty one has its counters.
  double cost = (kQuadrants << rows) + rows * rows * rows;
  for (int list = 0; list < kLists; ++list) cost += expected_keys(piece, rows, list);
  return cost;
}

Count count_piece(const Plan& plan, const Piece& piece) {
  constexpr int kSizeWithEnoughMemory = 22;
  Matcher matcher(simd_for(chosen_target()), plan,
                  default_memory(std::min(plan.size(), kSizeWithEnoughMemory)));
  Count count = 0;
  for (const auto& [ranks, weight] : piece.matches) {
    if (weight == 0) break;
    count += matcher.count({half_of(piece, Side::kTop, {ranks[0].begin, ranks[0].end}),
                            half_of(piece, Side::kBottom, {ranks[1].begin, ranks[1].end}),
                            static_cast<int>(weight)});
  }
  return count;
}

}  // namespace queens::gpu
