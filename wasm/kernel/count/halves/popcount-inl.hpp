// Counts the keys in many sets. Highway includes this once for each instruction set.
#if defined(QUEENS_HALVES_POPCOUNT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_HALVES_POPCOUNT_INL
#undef QUEENS_HALVES_POPCOUNT_INL
#else
#define QUEENS_HALVES_POPCOUNT_INL
#endif

#include <hwy/highway.h>

#include "kernel/count/halves/simd.hpp"
#include "kernel/count/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::halves::HWY_NAMESPACE {

using namespace queens::HWY_NAMESPACE;  // That of lanes-inl.hpp.

using Words = hn::ScalableTag<NarrowKey>;
// A set of a tile's keys, one a bit.
using KeySet = hn::Vec<Words>;

constexpr std::size_t kSetsPerAdd = 8;

// Adds up the sizes of sets, kSetsPerAdd at a time. Its narrow sums must be settled into the total
// at least every kAddsPerSettle adds, and at the end.
class BitCounter {
 public:
  // Written out, since an implicit constructor is not compiled for the instruction set.
  BitCounter() {}  // NOLINT(modernize-use-equals-default)

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL  // One instruction counts the bits of a whole lane.
  static constexpr std::size_t kAddsPerSettle = 1 << 16;
  HWY_INLINE void add(const KeySet* sets) {
    for (std::size_t i = 0; i < kSetsPerAdd; ++i)
      pending_ = hn::Add(pending_, hn::PopulationCount(sets[i]));
  }
  HWY_INLINE void settle() {
    total_ += hn::ReduceSum(Words{}, pending_);
    pending_ = hn::Zero(Words{});
  }
  HWY_INLINE Count total() const { return total_; }
#else  // Counting bits is slow, so use the Harley-Seal method: carry-save adders come first.
  static constexpr std::size_t kAddsPerSettle = 255 / 8;
  HWY_INLINE void add(const KeySet* sets) {
    const KeySet low = fours_of(sets);
    const KeySet high = fours_of(sets + 4);
    pending_ = hn::Add(pending_, bits_in_bytes(carry_save(fours_, low, high)));
  }
  HWY_INLINE void settle() {
    total_ += 8 * sum_of_bytes(pending_);
    pending_ = hn::Zero(Words{});
  }
  HWY_INLINE Count total() const {
    return total_ + sum_of_bytes(bits_in_bytes(ones_)) + 2 * sum_of_bytes(bits_in_bytes(twos_)) +
           4 * sum_of_bytes(bits_in_bytes(fours_));
  }

 private:
  static HWY_INLINE KeySet carry_save(KeySet& sum, KeySet a, KeySet b) {
    const KeySet either = hn::Xor(a, b);
    const KeySet carry = hn::Or(hn::And(a, b), hn::And(either, sum));
    sum = hn::Xor(sum, either);
    return carry;
  }
  HWY_INLINE KeySet fours_of(const KeySet* sets) {
    const KeySet low = carry_save(ones_, sets[0], sets[1]);
    const KeySet high = carry_save(ones_, sets[2], sets[3]);
    return carry_save(twos_, low, high);
  }
  static HWY_INLINE KeySet bits_in_bytes(KeySet set) {
    return hn::BitCast(Words{}, bits_in_each(hn::BitCast(Bytes{}, set)));
  }
  static HWY_INLINE Count sum_of_bytes(KeySet sums) {
    return hn::ReduceSum(hn::ScalableTag<Count>{}, hn::SumsOf8(hn::BitCast(Bytes{}, sums)));
  }
  KeySet ones_ = hn::Zero(Words{});
  KeySet twos_ = hn::Zero(Words{});
  KeySet fours_ = hn::Zero(Words{});
#endif

 private:
  KeySet pending_ = hn::Zero(Words{});
  Count total_ = 0;
};

}  // namespace queens::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
