#include "kernel/count/counter.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <ranges>

#include "kernel/count/bucket_matcher.hpp"
#include "kernel/count/matcher.hpp"
#include "kernel/count/units.hpp"

namespace queens {
namespace {

constexpr std::size_t kMegabyte = 1000000;

}  // namespace

std::size_t counter_memory(int size) {
  if (size <= 16) return 3 * kMegabyte;
  if (size <= 19) return 12 * kMegabyte;
  if (size == 20) return 26 * kMegabyte;
  if (size <= 22) return 100 * kMegabyte;
  return 190 * kMegabyte;
}

std::size_t ample_memory(const Plan& plan) {
  constexpr int kFirstSize = 23;
  using Megabytes = std::array<std::uint64_t, kMaxCountSize + 1 - kFirstSize>;
  constexpr Megabytes kInBuckets{190, 400, 400, 1000, 1000, 3000};
  constexpr Megabytes kWhole{400, 1000, 2000, 8000, 16000, 40000};
  if (plan.size() < kFirstSize) return counter_memory(plan.size());
  const Megabytes& megabytes = plan.kind() == Plan::Kind::kTotal ? kInBuckets : kWhole;
  return std::min<std::uint64_t>(megabytes[plan.size() - kFirstSize] * kMegabyte,
                                 std::numeric_limits<std::size_t>::max());
}

// Sorting pays from n=24, where the lists are long. On a smaller board it pays when memory is so
// short that whole keys would be counted in many pieces.
Storage best_storage(const Plan& plan, std::size_t memory) {
  constexpr int kFirstSize = 17;
  constexpr std::array<std::size_t, 7> kLeastForWhole{1, 1, 1, 8, 4, 50, 20};  // In megabytes.
  const std::size_t place = std::max(plan.size() - kFirstSize, 0);
  const bool pays = place >= kLeastForWhole.size() || memory < kLeastForWhole[place] * kMegabyte;
  return pays && plan.kind() == Plan::Kind::kTotal ? Storage::kBuckets : Storage::kWhole;
}

struct Counter::Workspace {
  Workspace(const Plan& counted, std::size_t memory, Storage storage)
      : plan(counted), units(counted) {
    if (storage == Storage::kBuckets && plan.kind() != Plan::Kind::kTable) {
      bucket_matcher =
          std::make_unique<BucketMatcher>(simd_for(chosen_target()), plan.size(), memory);
    } else {
      matcher = std::make_unique<Matcher>(simd_for(chosen_target()), plan, memory);
    }
  }

  Count count(UnitIndex unit, const RowMasks& allowed) {
    Count subtotal = 0;
    const std::vector<Match> matches = units.matches(unit, allowed);
    // The first has the most ranks. Left until last, it reuses the keys listed for the others.
    for (const Match& match : std::views::reverse(matches)) {
      subtotal += matcher ? matcher->count(match) : bucket_matcher->count(match);
    }
    return subtotal;
  }

  Count tabulate(UnitIndex unit, std::span<Count> cells) {
    Count subtotal = 0;
    for (const Match& match : units.matches(unit)) subtotal += matcher->tabulate(match, cells);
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
  std::unique_ptr<Matcher> matcher;  // One of the two is there.
  std::unique_ptr<BucketMatcher> bucket_matcher;
};

Counter::Counter(const Plan& plan, std::size_t memory, Storage storage)
    : workspace_(std::make_unique<Workspace>(plan, memory, storage)) {}
Counter::Counter(Counter&& other) noexcept = default;
Counter& Counter::operator=(Counter&& other) noexcept = default;
Counter::~Counter() = default;

Count Counter::count(UnitIndex unit, std::span<Count> cells) {
  const Plan& plan = workspace_->plan;
  if (plan.kind() != Plan::Kind::kTable) return workspace_->count(unit, plan.allowed());
  return table_fits_in_half(plan) ? workspace_->tabulate(unit, cells)
                                  : workspace_->tabulate_cell_by_cell(unit, cells);
}

bool counter_passes_self_check() {
  const auto [name, size, unit, in_total, in_table] = kKnownUnit;
  const std::size_t memory = counter_memory(18);
  const Plan table = Plan::table(size, 1, name);
  std::vector<Count> cells(table.cells());
  const Plan total = Plan::total(size, name);
  // One counter at a time, since WebAssembly's memory never shrinks.
  for (const Storage storage : {Storage::kWhole, Storage::kBuckets}) {
    if (Counter(total, memory, storage).count(unit) != in_total) return false;
  }
  return Counter(table, memory).count(unit, cells) == in_table;
}

}  // namespace queens
