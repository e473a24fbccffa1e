// Describes some stored keys of a large board in 64 bits.
#pragma once

#include <cstddef>

#include "kernel/count/buffer.hpp"
#include "kernel/count/half.hpp"

namespace queens {

// Some consecutive keys of one bucket. A run is a Key so that it is split like one: the join moves
// one run where it would have moved all of its keys.
//
//   63            40 39                   10 9        0
//   | the high bits | where the keys start  | how many |
using Run = Key;

constexpr int kRunLengthBits = 10;
constexpr int kRunStartBits = 30;
constexpr int kRunBucketShift = kRunLengthBits + kRunStartBits;
static_assert(key_bits(kMaxCountSize) - kNarrowBits <= 64 - kRunBucketShift);

// Short runs make their number a fair measure of the keys, and each is copied in one go.
constexpr std::size_t kLongestRun = 32;
static_assert(kLongestRun < 1U << kRunLengthBits && kLongestRun <= kOverrun);
constexpr std::size_t kMostStoredKeys = std::size_t{1} << kRunStartBits;

constexpr std::size_t run_length(Run run) { return run & ((1U << kRunLengthBits) - 1); }
constexpr std::size_t run_start(Run run) { return run >> kRunLengthBits & (kMostStoredKeys - 1); }

// Asks for a run's keys, which fill one cache line or two. They go to the second-level cache, which
// can wait for more lines at once than the first.
inline void prefetch(const NarrowKey* keys, std::size_t length) {
  __builtin_prefetch(keys, 0, 2);
  __builtin_prefetch(keys + length - 1, 0, 2);
}
inline void prefetch(Run run, const NarrowKey* store) {
  prefetch(store + run_start(run), run_length(run));
}

// How many runs ahead of its use a run is asked for.
constexpr std::size_t kRunsAhead = 64;
static_assert(kRunsAhead <= kOverrun);

}  // namespace queens
