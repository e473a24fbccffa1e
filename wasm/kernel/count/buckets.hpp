// A list of keys sorted into buckets by their high bits, so that only the low 32 are stored.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "kernel/count/buffer.hpp"
#include "kernel/count/simd.hpp"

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

// A bucket sort in one pass. Each bucket fills one run at a time, and takes the next free one when
// that is full. So the last run of each bucket has room to spare.
class Buckets {
 public:
  // For up to 2^most_bits buckets, and `most_runs` runs in all the lists together.
  Buckets(int most_bits, std::size_t most_runs);
  static constexpr std::size_t kBytesPerBucket = sizeof(std::uint32_t);
  static constexpr std::size_t kBytesPerRun = sizeof(Run) + kLongestRun * sizeof(NarrowKey);

  // About how many runs a list of so many keys takes, in buckets told apart by `bits` bits.
  static double expected_runs(double keys, int bits);
  std::size_t most_runs() const { return runs_.capacity(); }
  const NarrowKey* store() const { return store_.data(); }

  // Forgets every list.
  void clear() { runs_used_ = 0; }
  // Starts a list whose buckets are told apart by the `bits` bits above the low 32.
  void begin_list(int bits);
  // kOverrun more elements must be readable after the keys.
  void add(std::span<const Key> keys);
  // Nothing if the list did not fit.
  std::optional<std::span<Run>> end_list();

 private:
  // For each bucket, the place of its next key. A multiple of kLongestRun means that it has no
  // room.
  Buffer<std::uint32_t> table_;
  Buffer<Run> runs_;
  Buffer<NarrowKey> store_;  // Run i has the kLongestRun places from i * kLongestRun.
  std::uint32_t last_bucket_ = 0;
  std::size_t first_run_ = 0;
  std::size_t runs_used_ = 0;
  bool overflowed_ = false;
};

// Asks memory for the first few runs, which `gather` would have to wait for. It asks ahead for the
// others itself.
void prefetch_first(std::span<const Run> runs, const NarrowKey* store);

// Copies the keys of the runs side by side. `out` needs kOverrun elements of room after them.
std::span<NarrowKey> gather(std::span<const Run> runs, const NarrowKey* store, NarrowKey* out);

}  // namespace queens
