#include "kernel/count/halves/matcher.hpp"

#include <algorithm>

#include "kernel/count/halves/cells.hpp"
#include "kernel/count/halves/units.hpp"

namespace queens::halves {
namespace {

constexpr std::size_t kLeastCapacity = 16;

int label_rows(const Plan& plan) { return table_fits_in_half(plan) ? plan.table_rows() : 0; }

// Gives `use` the keys of a half, as few lists as will fit.
template <typename Use>
void for_each_list(Lister& lister, const Half& half, const Use& use) {
  if (const auto keys = lister.list(half)) {
    if (!keys->empty()) use(*keys);
  } else {
    for (const Half& part : split(half, lister.columns_to_split(half)))
      for_each_list(lister, part, use);
  }
}

}  // namespace

Matcher::Matcher(const Simd& simd, const Plan& plan, std::size_t memory)
    : plan_(plan),
      capacity_(std::max(memory / (2 * Lister::kBytesPerKey + Join::kBytesPerKey), kLeastCapacity)),
      tops_(simd, plan.size(), Side::kTop, label_rows(plan), capacity_),
      bottoms_(simd, plan.size(), Side::kBottom, label_rows(plan), capacity_),
      join_(simd, plan.size(), capacity_) {}

template <typename Use>
void Matcher::in_pieces(const Half& top, const Half& bottom, const Use& use) {
  for_each_list(tops_, top, [&](std::span<Key> tops) {
    for_each_list(bottoms_, bottom, [&](std::span<Key> bottoms) { use(tops, bottoms); });
  });
}

Count Matcher::count(const Match& match) {
  Count pairs = 0;
  in_pieces(match.top, match.bottom, [&](std::span<Key> tops, std::span<Key> bottoms) {
    pairs += join_.count(tops, bottoms);
  });
  return pairs * match.weight;
}

Count Matcher::tabulate(const Match& match, std::span<Count> cells) {
  Count pairs = 0;
  for (const Half& top : parts_with_whole_labels(plan_, match.top)) {
    for (const Half& bottom : parts_with_whole_labels(plan_, match.bottom)) {
      CellCounter counter(plan_, {top, bottom, match.weight}, cells);
      in_pieces(top, bottom, [&](std::span<Key> tops, std::span<Key> bottoms) {
        join_.list(tops, bottoms, counter);
      });
      pairs += counter.pairs();
    }
  }
  return pairs * match.weight;
}

}  // namespace queens::halves
