// Counts one match: lists both halves and joins them, in pieces if they do not fit.
#pragma once

#include <span>

#include "kernel/count/halves/join.hpp"
#include "kernel/count/halves/lister.hpp"

namespace queens::halves {

class Matcher {
 public:
  Matcher(const Simd& simd, const Plan& plan, std::size_t memory);

  // Both give the match's solutions times its weight.
  Count count(const Match& match);
  Count tabulate(const Match& match, std::span<Count> cells);

 private:
  template <typename Use>
  void in_pieces(const Half& top, const Half& bottom, const Use& use);

  Plan plan_;
  std::size_t capacity_;  // Of one list, in keys.
  Lister tops_;
  Lister bottoms_;
  Join join_;
};

}  // namespace queens::halves
