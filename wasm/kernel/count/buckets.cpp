#include "kernel/count/buckets.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace queens {
namespace {

// How many elements ahead of its use a place in memory is asked for.
constexpr std::size_t kPrefetch = 16;
static_assert(2 * kPrefetch <= kOverrun);

}  // namespace

Buckets::Buckets(int most_bits, std::size_t most_keys)
    : table_(std::size_t{1} << most_bits), runs_(table_.capacity() + most_keys / kLongestRun) {}

void Buckets::clear(int bits) {
  last_bucket_ = (1U << bits) - 1;
  std::fill_n(table_.data(), last_bucket_ + 1, 0);
  size_ = 0;
}

void Buckets::count(std::span<const Key> keys) {
  std::uint32_t* const table = table_.data();
  const std::uint32_t last = last_bucket_;
  for (const Key& key : keys) {
    __builtin_prefetch(table + ((&key)[2 * kPrefetch] >> kNarrowBits & last));
    ++table[key >> kNarrowBits & last];
  }
  size_ += keys.size();
}

std::span<Run> Buckets::lay_out(std::size_t first) {
  Run* end = runs_.data();
  for (Run bucket = 0; bucket <= last_bucket_; ++bucket) {
    std::size_t left = std::exchange(table_.data()[bucket], first);
    while (left != 0) {
      const std::size_t length = std::min(left, kLongestRun);
      *end++ = bucket << kRunBucketShift | Run{first} << kRunLengthBits | length;
      first += length;
      left -= length;
    }
  }
  return {runs_.data(), end};
}

void Buckets::store(std::span<const Key> keys, NarrowKey* store) {
  std::uint32_t* const table = table_.data();
  const std::uint32_t last = last_bucket_;
  for (const Key& key : keys) {
    __builtin_prefetch(table + ((&key)[2 * kPrefetch] >> kNarrowBits & last));
    __builtin_prefetch(store + table[(&key)[kPrefetch] >> kNarrowBits & last]);
    store[table[key >> kNarrowBits & last]++] = static_cast<NarrowKey>(key);
  }
}

std::span<NarrowKey> gather(std::span<const Run> runs, const NarrowKey* store, NarrowKey* out) {
  NarrowKey* end = out;
  for (const Run& run : runs) {
    const NarrowKey* const ahead = store + run_start((&run)[kPrefetch]);
    __builtin_prefetch(ahead);
    __builtin_prefetch(ahead + 16);
    __builtin_prefetch(ahead + 31);
    std::memcpy(end, store + run_start(run), kLongestRun * sizeof(NarrowKey));
    end += run_length(run);
  }
  return {out, end};
}

}  // namespace queens
