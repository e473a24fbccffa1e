#include "kernel/count/halves/cells.hpp"

#include <algorithm>

namespace queens::halves {
namespace {

// What one column of the edge row is worth in a label.
std::uint32_t edge_place_value(const Plan& plan) { return plan.cells() / ((plan.size() + 1) / 2); }

Key label_mask(const Plan& plan) { return ~Key{0} >> key_bits(plan.size()); }

std::uint32_t lowest_label(const Plan& plan, const Half& half) {
  return leftmost(half.allowed[plan.size() / 2 - 1]) * edge_place_value(plan);
}

}  // namespace

std::vector<Half> parts_with_whole_labels(const Plan& plan, const Half& half) {
  const int edge = plan.size() / 2 - 1;
  const auto width =
      static_cast<int>(std::min<Key>(plan.size(), (label_mask(plan) + 1) / edge_place_value(plan)));
  std::vector<Half> parts;
  for (Columns rest = half.allowed[edge]; rest != 0; rest ^= parts.back().allowed[edge]) {
    parts.emplace_back(half).allowed[edge] = rest & all_columns(width) << leftmost(rest);
  }
  return parts;
}

CellCounter::CellCounter(const Plan& plan, const Match& match, std::span<Count> cells)
    : cells_(cells),
      label_shift_(key_bits(plan.size())),
      last_label_(plan.size() * edge_place_value(plan) - 1),
      kept_bits_(label_mask(plan)),
      lowest_label_{lowest_label(plan, match.top), lowest_label(plan, match.bottom)},
      mirrored_(match.weight == 4) {}

void CellCounter::take(Side tile_side, const Key* tile, const Key* probes,
                       std::span<const Hit> hits) {
  const auto add_all = [&](const Key* keys, std::uint16_t Hit::* place, std::uint32_t lowest) {
    // A table has no cells for first queens in the right half. Rather than branch on that, add
    // nothing to the last cell.
    const auto add = [cells = cells_](std::size_t label, bool wanted) {
      cells[std::min(label, cells.size() - 1)] += wanted && label < cells.size() ? 1 : 0;
    };
    for (const Hit hit : hits) {
      const std::size_t label =
          lowest + (((keys[hit.*place] >> label_shift_) - lowest) & kept_bits_);
      add(label, true);
      add(last_label_ - label, mirrored_);
    }
  };
  const auto side = static_cast<std::size_t>(tile_side);
  add_all(tile, &Hit::in_tile, lowest_label_[side]);
  add_all(probes, &Hit::probe, lowest_label_[1 - side]);
  pairs_ += hits.size();
}

}  // namespace queens::halves
