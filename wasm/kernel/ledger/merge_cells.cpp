#include "kernel/ledger/merge_cells.hpp"
#include "kernel/ledger/phrases.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace queens {
namespace {

// Parts that share no block, added up.
struct TableSum {
  explicit TableSum(const Plan& plan) : done(plan.blocks()), cells(plan.cells()) {}

  bool overlaps(const TablePart& part) const {
    return std::ranges::any_of(part.work, [&](auto work) { return done[work.block] > 0; });
  }
  bool covers(const TablePart& part) const {
    return std::ranges::all_of(part.work, [&](auto work) { return done[work.block] >= work.done; });
  }
  void add(const TablePart& part) {
    for (const auto work : part.work) done[work.block] = work.done;
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] += part.cells[i];
    units += part.units;
    parts.push_back(&part);
  }

  std::vector<UnitIndex> done;  // For each block.
  std::vector<Count> cells;
  UnitIndex units = 0;
  std::vector<const TablePart*> parts;
};

// Compares `repeat` with those parts of `chosen` that hold its blocks.
std::optional<Error> compare_sums(const TableSum& chosen, const TableSum& repeat,
                                  const Plan& plan) {
  TableSum same(plan);
  for (const TablePart* part : chosen.parts) {
    if (repeat.overlaps(*part)) same.add(*part);
  }
  const std::string& first = (same.parts.empty() ? chosen : same).parts.front()->name;
  for (const TablePart* part : repeat.parts) {
    if (same.covers(*part)) continue;
    return Error{phrases::kOverlappingTables(first, part->name)};
  }
  // The same work gives the same cells, and more work gives no less in any.
  if (same.units == repeat.units
          ? same.cells == repeat.cells
          : std::ranges::equal(same.cells, repeat.cells, std::greater_equal{})) {
    return std::nullopt;
  }
  const bool two = same.parts.size() + repeat.parts.size() == 2;
  return Error{(two ? phrases::kDisputedRows : phrases::kDisputedRowsOfParts)(
      first, repeat.parts.front()->name)};
}

}  // namespace

TablePart::TablePart(std::string file_name, const Ledger& ledger)
    : name(std::move(file_name)), units(ledger.progress().done), cells(ledger.cells) {
  for (std::uint32_t slot = 0; slot < ledger.entries.size(); ++slot) {
    if (ledger.entries[slot].done > 0)
      work.push_back({ledger.shard.block_in(slot), ledger.entries[slot].done});
  }
}

Result<std::vector<Count>> merge_cells(std::span<const TablePart> parts, const Plan& plan) {
  // 1. From the largest down, each part joins the first sum with which it shares no block. Each
  // way of cutting the table, and each older copy, then has a sum of its own.
  std::vector<UnitIndex> waiting;  // Each part's units, until it has had its turn.
  for (const TablePart& part : parts) waiting.push_back(part.units);
  std::vector<TableSum> sums(1, TableSum(plan));
  for (auto next = std::ranges::max_element(waiting); *next != 0;
       next = std::ranges::max_element(waiting)) {
    *next = 0;
    const TablePart& part = parts[next - waiting.begin()];
    const auto sum =
        std::ranges::find_if(sums, [&](const TableSum& it) { return !it.overlaps(part); });
    (sum == sums.end() ? sums.emplace_back(plan) : *sum).add(part);
  }

  // 2. The fullest sum is the result. The others are checked against it together, and part by part.
  const TableSum& chosen = *std::ranges::max_element(sums, {}, &TableSum::units);
  for (const TableSum& repeat : sums) {
    if (&repeat == &chosen) continue;
    for (const TablePart* part : repeat.parts) {
      TableSum alone(plan);
      alone.add(*part);
      if (std::optional<Error> error = compare_sums(chosen, alone, plan)) return *error;
    }
    if (std::optional<Error> error = compare_sums(chosen, repeat, plan)) return *error;
  }
  return chosen.cells;
}

}  // namespace queens
