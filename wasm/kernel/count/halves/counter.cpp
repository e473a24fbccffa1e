#include "kernel/count/halves/counter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <ranges>

#include "kernel/count/instruction_set.hpp"

namespace queens::halves {
namespace {

constexpr std::size_t kMegabyte = 1000000;

Columns mirrored(Columns columns, int size) {
  Columns image = 0;
  for (; columns != 0; columns = without_leftmost(columns)) {
    image |= column_bit(size - 1 - leftmost(columns));
  }
  return image;
}

// Where a half turn of the board takes it. Its ranks stay, as a mirror only inverts a pattern.
Half turned(Half half, int size) {
  half.side = half.side == Side::kTop ? Side::kBottom : Side::kTop;
  half.columns = mirrored(half.columns, size);
  for (Columns& row : half.allowed) row = mirrored(row, size);
  return half;
}

// The same solutions after a half turn, with the new top cut in two. So the quadrants change
// places, the diagonals take other bits, and the join meets other lists. A table's cells come out
// the same, since each solution is entered with its images.
std::vector<Match> by_other_route(const std::vector<Match>& matches, int size) {
  if (size == 1) return matches;  // It has no halves to cut.
  std::vector<Match> others;
  for (const int part : {0, 1}) {
    for (const auto& [top, bottom, weight] : matches) {
      others.push_back({split(turned(bottom, size))[part], turned(top, size), weight});
    }
  }
  return others;
}

}  // namespace

std::size_t default_memory(int size) {
  if (size <= 16) return 3 * kMegabyte;
  if (size <= 19) return 12 * kMegabyte;
  if (size == 20) return 26 * kMegabyte;
  if (size <= 22) return 100 * kMegabyte;
  return 190 * kMegabyte;
}

std::size_t ample_memory(int size) {
  constexpr int kFirstSize = 23;
  constexpr std::array<std::uint64_t, kMaxCountSize + 1 - kFirstSize> kMegabytes{
      400, 1000, 2000, 8000, 16000, 40000};
  if (size < kFirstSize) return default_memory(size);
  return std::min<std::uint64_t>(kMegabytes[size - kFirstSize] * kMegabyte,
                                 std::numeric_limits<std::size_t>::max());
}

Counter::Counter(const Plan& plan, std::size_t memory, Route route)
    : plan_(plan), route_(route), units_(plan), matcher_(simd_for(chosen_target()), plan, memory) {}

Count Counter::count(UnitIndex unit, std::span<Count> cells) {
  if (plan_.kind() != Plan::Kind::kTable) return count_within(unit, plan_.allowed());
  return table_fits_in_half(plan_) ? tabulate(unit, cells) : tabulate_cell_by_cell(unit, cells);
}

std::vector<Match> Counter::matches(UnitIndex unit, const RowMasks& allowed) const {
  const std::vector<Match> usual = units_.matches(unit, allowed);
  return route_ == Route::kUsual ? usual : by_other_route(usual, plan_.size());
}

Count Counter::count_within(UnitIndex unit, const RowMasks& allowed) {
  Count subtotal = 0;
  const std::vector<Match> all = matches(unit, allowed);
  // The first has the most ranks. Left until last, it reuses the keys listed for the others.
  for (const Match& match : std::views::reverse(all)) subtotal += matcher_.count(match);
  return subtotal;
}

Count Counter::tabulate(UnitIndex unit, std::span<Count> cells) {
  Count subtotal = 0;
  for (const Match& match : matches(unit, plan_.allowed())) {
    subtotal += matcher_.tabulate(match, cells);
  }
  return subtotal;
}

// For boards so small that a table's rows reach past the top half.
Count Counter::tabulate_cell_by_cell(UnitIndex unit, std::span<Count> cells) {
  Count subtotal = 0;
  for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
    RowMasks allowed = plan_.allowed();
    const CellColumns columns = plan_.cell_columns(cell);
    for (int row = 0; row < plan_.table_rows(); ++row) allowed[row] = column_bit(columns[row]);
    const Count solutions = count_within(unit, allowed);
    cells[cell] += solutions;
    subtotal += solutions * plan_.cell_weight(cell);
  }
  return subtotal;
}

bool passes_self_check() {
  const auto count_known_unit = [](const Plan& plan) {
    std::vector<Count> cells(plan.cells());
    return Counter(plan, default_memory(18), Route::kUsual).count(kKnownUnit.unit, cells);
  };
  return count_known_unit(Plan::total(kKnownUnit.size, PlanName::kHalves1)) ==
             kKnownUnit.in_total &&
         count_known_unit(Plan::table(kKnownUnit.size, 1)) == kKnownUnit.in_table;
}

}  // namespace queens::halves
