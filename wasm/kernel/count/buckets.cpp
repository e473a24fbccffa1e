#include "kernel/count/buckets.hpp"

#include <algorithm>

namespace queens {
namespace {

// How many keys ahead of its use a place in memory is asked for.
constexpr std::size_t kPrefetch = 32;
static_assert(2 * kPrefetch <= kOverrun);

}  // namespace

Buckets::Buckets(int most_bits, std::size_t most_runs)
    : table_(std::size_t{1} << most_bits), runs_(most_runs), store_(most_runs * kLongestRun) {}

// The keys crowd into about half of the buckets.
double Buckets::expected_runs(double keys, int bits) {
  const double buckets = 0.5 * (1U << bits);
  return keys / kLongestRun + keys * buckets / (keys + buckets);
}

void Buckets::begin_list(int bits) {
  last_bucket_ = (1U << bits) - 1;
  std::fill_n(table_.data(), last_bucket_ + 1, 0);
  first_run_ = runs_used_;
  overflowed_ = false;
}

void Buckets::add(std::span<const Key> keys) {
  if (overflowed_) return;
  std::uint32_t* const table = table_.data();
  NarrowKey* const store = store_.data();
  const auto bucket_of = [last = last_bucket_](Key key) { return key >> kNarrowBits & last; };
  for (const Key& key : keys) {
    __builtin_prefetch(table + bucket_of((&key)[2 * kPrefetch]));
    __builtin_prefetch(store + table[bucket_of((&key)[kPrefetch])]);
    std::uint32_t place = table[bucket_of(key)];
    if (place % kLongestRun == 0) [[unlikely]] {
      overflowed_ = runs_used_ == runs_.capacity();
      if (overflowed_) return;
      place = runs_used_ * kLongestRun;
      runs_.data()[runs_used_++] = bucket_of(key) << kRunBucketShift | Run{place} << kRunLengthBits;
      // A bucket's next run is not known ahead, but runs are handed out in order.
      prefetch(store + place + kRunsAhead * kLongestRun, kLongestRun);
    }
    table[bucket_of(key)] = place + 1;
    store[place] = static_cast<NarrowKey>(key);
  }
}

std::optional<std::span<Run>> Buckets::end_list() {
  if (overflowed_) return std::nullopt;
  const std::span runs(runs_.data() + first_run_, runs_used_ - first_run_);
  for (Run& run : runs) {
    run |= std::min(table_.data()[run >> kRunBucketShift] - run_start(run), kLongestRun);
  }
  return runs;
}

}  // namespace queens
