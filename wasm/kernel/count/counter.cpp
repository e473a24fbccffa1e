#include "kernel/count/counter.hpp"

#include <algorithm>
#include <ranges>

#include "kernel/count/matcher.hpp"
#include "kernel/count/units.hpp"

namespace queens {
namespace {

const Simd*& chosen_simd() {
  static const Simd* chosen = available_simd().front();
  return chosen;
}

}  // namespace

std::size_t counter_memory(int size) {
  constexpr std::size_t kMegabyte = 1000000;
  if (size <= 16) return 3 * kMegabyte;
  if (size <= 19) return 12 * kMegabyte;
  if (size == 20) return 26 * kMegabyte;
  if (size <= 22) return 100 * kMegabyte;
  return 190 * kMegabyte;
}

struct Counter::Workspace {
  Workspace(const Plan& counted, std::size_t memory)
      : plan(counted), units(counted), matcher(*chosen_simd(), counted, memory) {}

  Count count(UnitIndex unit, const RowMasks& allowed) {
    Count subtotal = 0;
    const std::vector<Match> matches = units.matches(unit, allowed);
    // The first has the most ranks. Left until last, it reuses the keys listed for the others.
    for (const Match& match : std::views::reverse(matches)) subtotal += matcher.count(match);
    return subtotal;
  }

  Count tabulate(UnitIndex unit, std::span<Count> cells) {
    Count subtotal = 0;
    for (const Match& match : units.matches(unit)) subtotal += matcher.tabulate(match, cells);
    return subtotal;
  }

  // For boards so small that a table's rows reach past the top half.
  Count tabulate_cell_by_cell(UnitIndex unit, std::span<Count> cells) {
    Count subtotal = 0;
    for (std::uint32_t cell = 0; cell < cells.size(); ++cell) {
      RowMasks allowed = plan.allowed();
      const CellColumns columns = plan.cell_columns(cell);
      for (int row = 0; row < plan.table_rows(); ++row) allowed[row] = column_bit(columns[row]);
      const Count solutions = count(unit, allowed);
      cells[cell] += solutions;
      subtotal += solutions * plan.cell_weight(cell);
    }
    return subtotal;
  }

  Plan plan;
  Units units;
  Matcher matcher;
};

Counter::Counter(const Plan& plan, std::size_t memory)
    : workspace_(std::make_unique<Workspace>(plan, memory)) {}
Counter::Counter(Counter&& other) noexcept = default;
Counter& Counter::operator=(Counter&& other) noexcept = default;
Counter::~Counter() = default;

Count Counter::count(UnitIndex unit, std::span<Count> cells) {
  const Plan& plan = workspace_->plan;
  if (plan.kind() != Plan::Kind::kTable) return workspace_->count(unit, plan.allowed());
  return table_fits_in_half(plan) ? workspace_->tabulate(unit, cells)
                                  : workspace_->tabulate_cell_by_cell(unit, cells);
}

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const Simd* simd : available_simd()) names.emplace_back(simd->name());
  return names;
}

bool use_instruction_set(const std::string& name) {
  const auto sets = available_simd();
  const auto found = std::ranges::find(sets, name, &Simd::name);
  if (found != sets.end()) chosen_simd() = *found;
  return found != sets.end();
}

bool counter_passes_self_check() {
  const auto [name, size, unit, in_total, in_table] = kKnownUnit;
  const std::size_t memory = counter_memory(18);
  const Plan table = Plan::table(size, 1, name);
  std::vector<Count> cells(table.cells());
  return Counter(Plan::total(size, name), memory).count(unit) == in_total &&
         Counter(table, memory).count(unit, cells) == in_table;
}

}  // namespace queens
