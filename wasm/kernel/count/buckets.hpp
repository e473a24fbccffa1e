// A list of keys sorted into buckets by their high bits, so that only the low 32 are stored.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "kernel/count/buffer.hpp"
#include "kernel/count/run.hpp"

namespace queens {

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

}  // namespace queens
