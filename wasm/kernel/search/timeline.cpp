#include "kernel/search/timeline.hpp"

#include <algorithm>

namespace queens {

Timeline::Timeline(const Search& start, Steps spacing) : spacing_(spacing), latest_(start.clone()) {
  add_checkpoint(start);
}

const Search& Timeline::seek(Steps step, Steps effort) {
  const Search& nearest = *checkpoints_[std::min<Steps>(step / spacing_, checkpoints_.size() - 1)];
  if (latest_->step() > step || latest_->step() < nearest.step()) latest_ = nearest.clone();

  // Whole stretches between checkpoints, so that no call's work is lost to a seek elsewhere.
  Search& search = *latest_;
  const Steps start = search.step();
  while (search.step() < step && !search.finished() && search.step() - start < effort) {
    const Steps next_checkpoint = checkpoints_.size() * spacing_;
    search.advance(std::min(step, next_checkpoint) - search.step(), Until::kLimit);
    if (search.step() == next_checkpoint) add_checkpoint(search);
  }
  return search;
}

void Timeline::add_checkpoint(const Search& search) {
  if (checkpoints_.size() == kMaxCheckpoints) {
    constexpr std::size_t kKept = kMaxCheckpoints / 2;
    for (std::size_t i = 1; i < kKept; ++i) checkpoints_[i] = std::move(checkpoints_[2 * i]);
    checkpoints_.resize(kKept);
    spacing_ *= 2;
  }
  checkpoints_.push_back(search.clone());
}

}  // namespace queens
