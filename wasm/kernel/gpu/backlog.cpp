#include "kernel/gpu/backlog.hpp"

#include <utility>

namespace queens::gpu {

Backlog::Backlog(const Plan& plan, std::span<const UnitRange> ranges, Sample sample)
    : units_(plan),
      rows_(plan.size() / 2),
      ranges_(ranges.begin(), ranges.end()),
      sample_(std::move(sample)) {}

std::optional<BatchPiece> Backlog::next() {
  if (!stack_.empty()) {
    const BatchPiece last = stack_.back();
    stack_.pop_back();
    return last;
  }
  while (range_ < ranges_.size() && ranges_[range_].begin == ranges_[range_].end) ++range_;
  if (range_ == ranges_.size()) return std::nullopt;
  const UnitIndex unit = ranges_[range_].begin++;
  if (unit != sample_.unit || sample_.pieces.empty())
    return BatchPiece{piece_of(units_, unit), range_};
  for (const Piece& other : std::span(sample_.pieces).subspan(1)) stack_.push_back({other, range_});
  return BatchPiece{sample_.pieces.front(), range_, true};
}

Load Backlog::take(double round_cost, double piece_cost) {
  constexpr std::size_t kMostPieces = 2048;
  Load load;
  while (load.pieces.size() < kMostPieces) {
    const std::optional<BatchPiece> entry = next();
    if (!entry) break;
    const double cost = cost_of(entry->piece, rows_);
    if (cost > piece_cost) {
      for (const Piece& part : split(entry->piece))
        stack_.push_back({part, entry->range, entry->sampled});
    } else if (!load.pieces.empty() && load.cost + cost > round_cost) {
      stack_.push_back(*entry);
      break;
    } else {
      load.pieces.push_back(*entry);
      load.cost += cost;
    }
  }
  return load;
}

void Backlog::put_back(std::span<const BatchPiece> pieces) {
  stack_.insert(stack_.end(), pieces.rbegin(), pieces.rend());
}

}  // namespace queens::gpu
