// Counts the matches of a large board, whose keys are sorted into buckets before they are joined.
#pragma once

#include <optional>

#include "kernel/count/buckets.hpp"
#include "kernel/count/join.hpp"
#include "kernel/count/streamer.hpp"

namespace queens {

class BucketMatcher {
 public:
  BucketMatcher(const Simd& simd, int size, std::size_t memory);

  // The match's solutions times its weight.
  Count count(const Match& match);

 private:
  // The keys of a half that pass a filter.
  struct Piece {
    Half half;
    KeyFilter filter;
    double keys;  // An estimate.
  };

  // How the memory is shared out. Most of it stores keys.
  struct Budget {
    Budget(int size, std::size_t memory);
    int bucket_bits;
    std::size_t placements;
    std::size_t narrow_keys;
    std::size_t runs;
  };

  Count count(Piece a, Piece b, int bits);
  Count count_in_pieces(Piece a, Piece b, int bits);
  std::optional<std::span<Run>> sort(const Piece& piece, int bits);

  Budget budget_;
  Streamer tops_;
  Streamer bottoms_;
  Buckets buckets_;
  Join join_;
  std::optional<KeyOrder> order_;
};

}  // namespace queens
