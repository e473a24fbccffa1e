// Any step of a search, by its number, in bounded memory.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "kernel/search/search.hpp"

namespace queens {

// Keeps evenly spaced states of the search as far as it has been run. When there are too many it
// drops every other one, so a step already passed is never more than a 2,000th of the way from one.
class Timeline {
 public:
  static constexpr std::size_t kMaxCheckpoints = 4096;

  // `start` is at step 0.
  explicit Timeline(const Search& start, Steps spacing = 4096);

  // The search at a step, or at its end if that comes first, good until the next call. New ground
  // is limited to about `effort` steps a call: the result may fall short, and the next call goes on
  // from there.
  const Search& seek(Steps step, Steps effort = kAllSteps);

  std::size_t checkpoints() const { return checkpoints_.size(); }

 private:
  void add_checkpoint(const Search& search);

  Steps spacing_;
  std::vector<std::unique_ptr<Search>> checkpoints_;  // The one at index i is at step i * spacing_.
  std::unique_ptr<Search> latest_;  // The last result, from which playing forwards goes on.
};

}  // namespace queens
