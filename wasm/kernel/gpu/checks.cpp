#include "kernel/gpu/checks.hpp"

#include "kernel/count/halves/counter.hpp"

namespace queens::gpu {
namespace {

// A piece of this cost takes the CPU about a tenth of a second.
constexpr double kMostSampleCost = 1 << 20;

}  // namespace

std::vector<KnownCount> known_counts() {
  // An odd board's halves are cut differently.
  KnownCount odd{Plan::total(15, PlanName::kHalves1), {1000, 1008}, 0};
  const Units units(odd.plan);
  for (UnitIndex unit = odd.range.begin; unit < odd.range.end; ++unit) {
    odd.subtotal += count_piece(odd.plan, piece_of(units, unit));
  }
  const auto [size, unit, in_total, in_table] = kKnownUnit;
  return {{Plan::total(size, PlanName::kHalves1), {unit, unit + 1}, in_total}, odd};
}

Sample sample_of(const Plan& plan, std::span<const UnitRange> ranges, std::uint64_t draw) {
  const auto below = [&draw](std::size_t bound) {
    const auto drawn = static_cast<UnitIndex>(draw % bound);
    draw /= bound;
    return drawn;
  };
  const auto [begin, end] = ranges[below(ranges.size())];
  const UnitIndex unit = begin + below(end - begin);
  std::vector pieces{piece_of(Units(plan), unit)};
  while (cost_of(pieces.front(), plan.size() / 2) > kMostSampleCost) {
    const std::array<Piece, 2> parts = split(pieces.front());
    const UnitIndex chosen = below(2);
    pieces.front() = parts[chosen];
    pieces.push_back(parts[1 - chosen]);
  }
  return {unit, pieces};
}

Count recount(const Plan& plan, std::span<const UnitRange> ranges, std::uint64_t draw) {
  return count_piece(plan, sample_of(plan, ranges, draw).pieces.front());
}

}  // namespace queens::gpu
