// A list of keys sorted into buckets by their high bits, so that only the low 32 are stored.
#pragma once

#include <cstdint>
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

// A counting sort, in three calls. The keys are listed twice, so that none is ever stored whole.
class Buckets {
 public:
  // For up to 2^most_bits buckets and `most_keys` keys.
  Buckets(int most_bits, std::size_t most_keys);
  static constexpr std::size_t kBytesPerBucket = sizeof(std::uint32_t) + sizeof(Run);

  // Starts a list whose buckets are told apart by the `bits` bits above the low 32.
  void clear(int bits);
  // 1. Counts some of the keys. Here and below, kOverrun more elements must be readable.
  void count(std::span<const Key> keys);
  std::uint64_t size() const { return size_; }
  // 2. Gives each bucket its place in the store, from `first` on.
  std::span<Run> lay_out(std::size_t first);
  // 3. Stores some of the same keys.
  void store(std::span<const Key> keys, NarrowKey* store);

  std::size_t most_runs() const { return runs_.capacity(); }

 private:
  // The size of each bucket, and after lay_out() the place of its next key.
  Buffer<std::uint32_t> table_;
  Buffer<Run> runs_;
  std::uint32_t last_bucket_ = 0;
  std::uint64_t size_ = 0;
};

// Copies the keys of the runs side by side. `out` needs kOverrun elements of room after them.
std::span<NarrowKey> gather(std::span<const Run> runs, const NarrowKey* store, NarrowKey* out);

}  // namespace queens
