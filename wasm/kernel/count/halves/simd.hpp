// The join's inner loops. They are compiled once for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernel/count/buffer.hpp"
#include "kernel/count/halves/half.hpp"

namespace queens::halves {

// The most keys that are tested at once, one a bit.
constexpr std::size_t kTileKeys = 512;

// In how many of kSampleKeys evenly spaced keys each bit is set.
constexpr std::size_t kSampleKeys = 64;
template <typename K>
using Usage = std::array<std::uint8_t, 8 * sizeof(K)>;

// A top and a bottom at peace, by their places in a tile and in the keys that probe it.
struct Hit {
  std::uint16_t in_tile;
  std::uint16_t probe;
};
static_assert(kTileKeys <= 1 << 16 && kSampleKeys < 256, "They must fit a Hit and a Usage.");

// Every list, in or out, must have kOverrun elements of room after it.
class Simd {
 public:
  // Writes a + b for each pair that shares none of `diagonals`. Returns how many.
  virtual std::size_t combine(std::span<const Key> a, std::span<const Key> b, Key diagonals,
                              Key* out) const = 0;

  virtual Key bits_in_use(std::span<const Key> keys) const = 0;
  virtual Usage<Key> usage(std::span<const Key> keys) const = 0;
  virtual Usage<NarrowKey> usage(std::span<const NarrowKey> keys) const = 0;

  // Of two usages, the bit whose users among `split` would be spared the most keys of `other`. A
  // rare bit costs less to split on than a common one, so its use in `split` weighs less. Zero if
  // none has `fewest_users`.
  virtual Key most_contested(std::span<const std::uint8_t> split,
                             std::span<const std::uint8_t> other, Key among,
                             std::size_t fewest_users) const = 0;

  // Moves the keys with `bit` to `out`, and closes up the rest. Returns how many moved. It writes
  // nothing past the end of `keys`, which may be part of a longer list.
  virtual std::size_t take_users(std::span<Key> keys, Key bit, Key* out) const = 0;
  virtual std::size_t take_users(std::span<NarrowKey> keys, NarrowKey bit,
                                 NarrowKey* out) const = 0;

  // Copies the keys without `bit`. Returns how many.
  virtual std::size_t copy_others(std::span<const NarrowKey> keys, NarrowKey bit,
                                  NarrowKey* out) const = 0;

  // Packs the `live` bits of each key, always the same way for the same `live`.
  virtual void narrow(std::span<const Key> keys, Key live, NarrowKey* out) const = 0;

  // The pairs that share no bit. The tile has at most kTileKeys keys.
  virtual Count count_pairs(std::span<const NarrowKey> tile,
                            std::span<const NarrowKey> probes) const = 0;

  // Hands the same pairs to `sink`, a batch at a time. There are at most 65,536 probes.
  class HitSink {
   public:
    virtual void take(std::span<const Hit> hits) = 0;

   protected:
    ~HitSink() = default;
  };
  virtual void list_pairs(std::span<const NarrowKey> tile, std::span<const NarrowKey> probes,
                          HitSink& sink) const = 0;

 protected:
  ~Simd() = default;
};

// For one of Highway's targets, such as chosen_target().
const Simd& simd_for(std::int64_t target);

}  // namespace queens::halves
