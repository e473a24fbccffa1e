// Every way of reading a text, and the one measure by which the best is chosen. Whether a board is
// a solution plays no part in that choice, which would flatter wrong answers.
#include <array>
#include <tuple>
#include <utility>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

struct Way {
  Evidence at_best;
  void (*read)(Attempt&);
};

constexpr bool kSideBySide = true;

// The strong come first. Of two that do equally well the earlier wins: the more particular.
constexpr auto kWays = std::to_array<Way>({
    {Evidence::kStrong, read_fen},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked, kSideBySide); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced, kSideBySide); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kPacked); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kSpaced); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFramed); }},
    {Evidence::kStrong, [](Attempt& a) { read_grids(a, GridStyle::kFields); }},
    {Evidence::kStrong, [](Attempt& a) { read_pairs(a, PairStyle::kPlain); }},
    {Evidence::kStrong, [](Attempt& a) { read_pairs(a, PairStyle::kLabelled); }},
    {Evidence::kStrong, read_squares},
    {Evidence::kStrong, [](Attempt& a) { read_lists(a, ListStyle::kPlain); }},
    {Evidence::kLikely, [](Attempt& a) { read_grids(a, GridStyle::kBlank); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kWrapped); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDashed); }},
    {Evidence::kLikely, [](Attempt& a) { read_lists(a, ListStyle::kDigits); }},
    {Evidence::kLikely, [](Attempt& a) { read_pairs(a, PairStyle::kWorded); }},
});

// First the evidence, then how much of the text is explained, then whether the boards are whole.
auto score_of(const Attempt& attempt) {
  return std::tuple(attempt.evidence(), attempt.symbols, attempt.is_whole());
}

Attempt attempt_with(const Way& way, std::string_view text, const ReadOptions& options) {
  Attempt attempt{text, options, way.at_best};
  way.read(attempt);
  return attempt;
}

// Whether the way finds anything in the middle of a long text, which stands for the bulk of it.
bool is_promising(const Way& way, std::string_view text, const ReadOptions& options) {
  constexpr std::size_t kSampleBytes = 1 << 16;  // Several rows of the widest grid.
  if (text.size() < 4 * kSampleBytes) return true;
  const Attempt sample = attempt_with(way, text.substr(text.size() / 2, kSampleBytes), options);
  return sample.reading.boards.size() > 0 || sample.error;
}

bool uses_every_line(const Attempt& attempt) {
  bool all = true;
  for_each_line(attempt.text, [&](std::string_view line, int number) {
    all = all && (attempt.uses(number) || trimmed(line).empty());
  });
  return all;
}

}  // namespace

// To save time, the ways that promise nothing are tried only if the others find no whole boards,
// and leave some line unread.
Attempt best_attempt(std::string_view text, const ReadOptions& options) {
  Attempt best{text, options};
  for (const bool promising : {true, false}) {
    for (const Way& way : kWays) {
      if (way.at_best < best.evidence() || is_promising(way, text, options) != promising) continue;
      Attempt attempt = attempt_with(way, text, options);
      if (attempt.symbols > 0 && score_of(attempt) > score_of(best)) best = std::move(attempt);
    }
    if (best.is_whole() || uses_every_line(best)) break;
  }
  return best;
}

}  // namespace queens::notation
