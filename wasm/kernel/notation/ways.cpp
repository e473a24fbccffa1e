// Every way of reading a text, and the one measure by which the best is chosen. Whether a board is
// a solution plays no part in that choice, which would flatter wrong answers.
#include <array>
#include <tuple>
#include <utility>

#include "kernel/notation/attempt.hpp"

namespace queens::notation {
namespace {

struct Way {
  Evidence at_best;
  void (*read)(Attempt&);
};

constexpr bool kSideBySide = true, kAnyWords = true;

// The strong come first. Of two that do equally well the earlier wins: the more particular.
constexpr auto kWays = std::to_array<Way>({
    {Evidence::kStrong, read_fen},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked, kSideBySide); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced, kSideBySide); }},

    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFramed); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFields); }},
    {Evidence::kStrong, [](Attempt& a) { read_pairs(a); }},
    {Evidence::kStrong, read_squares},
    {Evidence::kStrong, [](Attempt& a) { read_lists(a, ListStyle::kPlain); }},
    {Evidence::kLikely, [](Attempt& a) { read_grids(a, GridStyle::kBlank); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kWrapped); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDashed); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDigits); }},
    {Evidence::kLikely, [](Attempt& a) { read_pairs(a, kAnyWords); }},
});

// First the evidence, then how much of the text is explained, then whether the boards are whole.
auto score_of(const Attempt& attempt) {
  return std::tuple(attempt.evidence(), attempt.symbols, attempt.is_whole());
}

}  // namespace

Attempt best_attempt(std::string_view text, const ReadOptions& options) {
  Attempt best{text, options};
  for (const Way& way : kWays) {
    if (way.at_best < best.evidence()) break;
    Attempt attempt{text, options, way.at_best};
    way.read(attempt);
    if (attempt.symbols > 0 && score_of(attempt) > score_of(best)) best = std::move(attempt);
  }
  return best;
}

}  // namespace queens::notation
