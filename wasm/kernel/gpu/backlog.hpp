// The pieces of a batch that are still to be counted, handed out a round at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "kernel/gpu/checks.hpp"

namespace queens::gpu {

struct BatchPiece {
  Piece piece;
  std::size_t range = 0;  // Of the batch.
  bool sampled = false;   // Whether the CPU recounts it.
};

struct Load {
  std::vector<BatchPiece> pieces;
  double cost = 0;
};

class Backlog {
 public:
  Backlog(const Plan& plan, std::span<const UnitRange> ranges, Sample sample);

  // Pieces that cost at most `round_cost` together, or one alone that costs at most `piece_cost`.
  // Any that costs more is split. There are none if none are left.
  Load take(double round_cost, double piece_cost);

  // They go next, in the same order.
  void put_back(std::span<const BatchPiece> pieces);

 private:
  std::optional<BatchPiece> next();

  Units units_;
  int rows_;
  std::vector<UnitRange> ranges_;  // What is left of each.
  std::size_t range_ = 0;
  Sample sample_;
  std::vector<BatchPiece> stack_;  // Parts of split pieces, and those put back. The last goes next.
};

}  // namespace queens::gpu
