// Finds the pairs of keys, one from each of two lists, that share no diagonal.
#pragma once

#include <span>

#include "kernel/count/buffer.hpp"
#include "kernel/count/halves/simd.hpp"

namespace queens::halves {

// Both lists may be left in another order.
class Join {
 public:
  class PairSink {
   public:
    // Each hit is a pair at peace: tile[hit.in_tile] and probes[hit.probe].
    virtual void take(Side tile_side, const Key* tile, const Key* probes,
                      std::span<const Hit> hits) = 0;

   protected:
    ~PairSink() = default;
  };

  // For lists of up to `capacity` keys.
  Join(const Simd& simd, int size, std::size_t capacity);
  // Narrow keys need room for both lists, and for the parts that are peeled off them.
  static constexpr std::size_t kNarrowLists = 5;
  static constexpr std::size_t kBytesPerKey = sizeof(Key) + kNarrowLists * sizeof(NarrowKey);

  Count count(std::span<Key> a, std::span<Key> b);
  void list(std::span<Key> tops, std::span<Key> bottoms, PairSink& sink);

 private:
  template <typename Finish>
  void divide(std::span<Key> a, std::span<Key> b, Key live, const Finish& finish);
  Key contested(std::span<const Key> a, std::span<const Key> b) const;
  std::size_t partition(std::span<Key> keys, Key bit);
  std::span<NarrowKey> narrow(std::span<const Key> keys, Key live, NarrowKey* out) const;
  Count count_all(std::span<NarrowKey> a, std::span<NarrowKey> b);
  Count count_narrow(std::span<NarrowKey> probes, std::span<NarrowKey> rest, NarrowKey* scratch);

  const Simd& simd_;
  Key diagonals_;
  Buffer<Key> wide_;
  Buffer<NarrowKey> narrow_;
};

}  // namespace queens::halves
