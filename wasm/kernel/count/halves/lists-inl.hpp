// Vector loops that make, filter and narrow lists of keys; simd.hpp says what each does.
// Highway includes this once for each instruction set.
#if defined(QUEENS_HALVES_LISTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_HALVES_LISTS_INL
#undef QUEENS_HALVES_LISTS_INL
#else
#define QUEENS_HALVES_LISTS_INL
#endif

#include <hwy/highway.h>

#include <bit>

#include "kernel/count/halves/simd.hpp"
#include "kernel/count/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::halves::HWY_NAMESPACE {

using namespace queens::HWY_NAMESPACE;  // That of lanes-inl.hpp.

inline std::size_t combine(std::span<const Key> a, std::span<const Key> b, Key diagonals,
                           Key* out) {
  const hn::ScalableTag<Key> d;
  if (a.size() > b.size()) std::swap(a, b);
  Key* end = out;
  for (std::size_t i = 0; i < b.size(); i += hn::Lanes(d)) {
    const std::size_t present = std::min(b.size() - i, hn::Lanes(d));
    const auto keys = hn::LoadU(d, b.data() + i);
    const auto used = hn::And(keys, hn::Set(d, diagonals));
    for (const Key& key : a) {
      const auto other = in_every_lane(d, key);
      end += disjoint(d, used, other).among_first(present).append(hn::Add(keys, other), end);
    }
  }
  return end - out;
}

inline Key bits_in_use(std::span<const Key> keys) {
  Key used = 0;
  for (const Key key : keys) used |= key;
  return used;
}

// Each byte of a sum counts one bit, so a pass over the sample serves every eighth bit.
template <typename K>
Usage<K> usage(std::span<const K> keys) {
  const hn::ScalableTag<K> d;
  HWY_ALIGN std::array<K, kSampleKeys> sample;
  // Read as volatile, or the compiler uses gather instructions, which are slower than plain loads.
  const volatile K* const all = keys.data();
  for (std::size_t i = 0; i < kSampleKeys; ++i) sample[i] = all[i * keys.size() / kSampleKeys];
  const auto low_bits = hn::Set(d, static_cast<K>(0x0101010101010101));
  Usage<K> usage;
  for (int bit = 0; bit < 8; ++bit) {
    auto sums = hn::Zero(d);
    for (std::size_t i = 0; i < kSampleKeys; i += hn::Lanes(d)) {
      sums = hn::Add(sums, hn::And(hn::ShiftRightSame(hn::Load(d, &sample[i]), bit), low_bits));
    }
    const K sum = hn::ReduceSum(d, sums);
    for (std::size_t byte = 0; byte < sizeof(K); ++byte) {
      usage[8 * byte + bit] = static_cast<std::uint8_t>(sum >> 8 * byte);
    }
  }
  return usage;
}

inline Key most_contested(std::span<const std::uint8_t> split, std::span<const std::uint8_t> other,
                          Key among, std::size_t fewest_users) {
  const hn::ScalableTag<std::uint32_t> d;
  const hn::Rebind<std::uint8_t, decltype(d)> bytes;
  // The best so far in each lane: its score, then its bit in the lowest six.
  static_assert(kSampleKeys * kSampleKeys * kSampleKeys * kSampleKeys < 1 << 26);
  auto best = hn::Zero(d);
  for (std::uint32_t bit = 0; bit < split.size(); bit += hn::Lanes(d)) {
    const auto users = hn::PromoteTo(d, hn::LoadU(bytes, &split[bit]));
    const auto spared = hn::PromoteTo(d, hn::LoadU(bytes, &other[bit]));
    const auto score = hn::Mul(hn::Mul(users, spared), hn::Mul(spared, spared));
    const auto lanes = std::bit_cast<std::array<std::uint8_t, 8>>(among >> bit);
    const auto eligible =
        hn::And(hn::LoadMaskBits(d, lanes.data()), hn::Ge(users, hn::Set(d, fewest_users)));
    best = hn::Max(best,
                   hn::IfThenElseZero(eligible, hn::Or(hn::ShiftLeft<6>(score), hn::Iota(d, bit))));
  }
  const std::uint32_t winner = hn::ReduceMax(d, best);
  return winner >> 6 == 0 ? 0 : Key{1} << (winner & 63);
}

template <typename K>
std::size_t take_users(std::span<K> keys, K bit, K* out) {
  const hn::ScalableTag<K> d;
  const auto bits = hn::Set(d, bit);
  const K* from = keys.data();
  const K* const end = from + keys.size();
  K* others = keys.data();
  K* users = out;
  for (const K* const last = end - keys.size() % hn::Lanes(d); from != last; from += hn::Lanes(d)) {
    const auto batch = hn::LoadU(d, from);
    const auto free = disjoint(d, batch, bits);
    others += free.append(batch, others);
    users += free.others().append(batch, users);
  }
  for (; from != end; ++from) {
    const K key = *from;
    const bool uses = (key & bit) != 0;
    *others = *users = key;
    users += uses;
    others += !uses;
  }
  return users - out;
}

inline std::size_t copy_others(std::span<const NarrowKey> keys, NarrowKey bit, NarrowKey* out) {
  const hn::ScalableTag<NarrowKey> d;
  const auto bits = hn::Set(d, bit);
  const std::size_t tail = keys.size() % hn::Lanes(d);
  const NarrowKey* from = keys.data();
  NarrowKey* end = out;
  for (const NarrowKey* const last = from + keys.size() - tail; from != last;
       from += hn::Lanes(d)) {
    const auto batch = hn::LoadU(d, from);
    end += disjoint(d, batch, bits).append(batch, end);
  }
  const auto batch = hn::LoadU(d, from);
  end += disjoint(d, batch, bits).among_first(tail).append(batch, end);
  return end - out;
}

// Live bits of the low word stay where they are. Those of the high word move into the gaps.
inline void narrow(std::span<const Key> keys, Key live, NarrowKey* out) {
  const hn::ScalableTag<Key> wide;
  const hn::ScalableTag<NarrowKey> d;
  struct Move {
    NarrowKey from, to;
  };
  std::array<Move, 32> moves;
  std::size_t move_count = 0;
  const auto staying = static_cast<NarrowKey>(live);
  NarrowKey gaps = ~staying;
  for (auto rest = static_cast<NarrowKey>(live >> 32); rest != 0; rest = without_leftmost(rest)) {
    moves[move_count++] = {only_leftmost(rest), only_leftmost(gaps)};
    gaps = without_leftmost(gaps);
  }
  for (std::size_t i = 0; i < keys.size(); i += hn::Lanes(d)) {
    const auto first = hn::BitCast(d, hn::LoadU(wide, keys.data() + i));
    const auto second = hn::BitCast(d, hn::LoadU(wide, keys.data() + i + hn::Lanes(wide)));
    const auto high = hn::ConcatOdd(d, second, first);
    auto packed = hn::And(hn::ConcatEven(d, second, first), hn::Set(d, staying));
    for (const Move& move : std::span(moves).first(move_count)) {
      const auto set = hn::TestBit(high, hn::Set(d, move.from));
      packed = hn::Or(packed, hn::IfThenElseZero(set, hn::Set(d, move.to)));
    }
    hn::StoreU(packed, d, out + i);
  }
}

}  // namespace queens::halves::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
