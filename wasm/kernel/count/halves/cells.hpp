// Sorts the solutions of a match into the cells of a table, by the labels that their keys carry.
#pragma once

#include <span>
#include <vector>

#include "kernel/count/halves/join.hpp"

namespace queens::halves {

// A label too long for its key loses its highest bits. These parts of a half each keep the edge
// row's queen to so few columns that the lost bits are the same for every key.
std::vector<Half> parts_with_whole_labels(const Plan& plan, const Half& half);

// Each pair adds itself and its images: the top's label is the cell of the solution, the bottom's
// that of the solution flipped, and at weight 4 both are mirrored as well.
class CellCounter final : public Join::PairSink {
 public:
  CellCounter(const Plan& plan, const Match& match, std::span<Count> cells);

  void take(Side tile_side, const Key* tile, const Key* probes, std::span<const Hit> hits) override;
  Count pairs() const { return pairs_; }

 private:
  std::span<Count> cells_;
  int label_shift_;
  std::uint32_t last_label_;
  Key kept_bits_;
  std::array<std::uint32_t, 2> lowest_label_;  // By side.
  bool mirrored_;
  Count pairs_ = 0;
};

}  // namespace queens::halves
