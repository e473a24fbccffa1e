// How a GPU's work is checked: known counts before it is given any, and a sample of every batch.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernel/gpu/pieces.hpp"

namespace queens::gpu {

struct KnownCount {
  Plan plan;
  UnitRange range;
  Count subtotal;
};

std::vector<KnownCount> known_counts();

// One unit of a batch, cut into the piece that the CPU recounts, which comes first, and the others.
struct Sample {
  UnitIndex unit = 0;
  std::vector<Piece> pieces;
};

// Any random number will do for `draw`. The GPU's host and the CPU's check must take the same.
Sample sample_of(const Plan& plan, std::span<const UnitRange> ranges, std::uint64_t draw);

// What the sample must add to the batch.
Count recount(const Plan& plan, std::span<const UnitRange> ranges, std::uint64_t draw);

}  // namespace queens::gpu
