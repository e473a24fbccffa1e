#include "kernel/count/colours/lister.hpp"

#include <array>
#include <bit>

namespace queens::colours {

// A set's placements come from those of its subsets, by giving the next queen the column left over.
void Lister::Part::fill(const Class& listed, Form form, int first_queen, int end_queen) {
  queens = end_queen - first_queen;
  std::array<std::array<Partial, 1 << kDigitBits>, kMostQueens> squares;
  for (int queen = first_queen; queen < end_queen; ++queen) {
    for (int column = 0; column < listed.columns(); ++column) {
      const Key key = listed.key(queen, column);
      const Probe probe = (key & shown_diagonals(listed.queens())) | Probe(column)
                                                                         << digit_shift(queen);
      squares[queen - first_queen][column] = {key, form == Form::kKeys ? key : probe};
    }
  }
  placements.assign(1, Partial{0, 0});
  starts.assign(column_bit(listed.columns()) + 1, 0);
  starts[1] = 1;
  for (Lines set = 1; set <= all_columns(listed.columns()); ++set) {
    const int placed = std::popcount(set);
    for (Lines rest = placed <= queens ? set : 0; rest != 0; rest = without_leftmost(rest)) {
      const Partial square = squares[placed - 1][leftmost(rest)];
      const Lines others = set ^ only_leftmost(rest);
      for (std::uint32_t i = starts[others]; i < starts[others + 1]; ++i) {
        const Partial before = placements[i];
        if ((before.key & square.key) != 0) continue;
        placements.push_back({before.key | square.key, before.word | square.word});
      }
    }
    starts[set + 1] = static_cast<std::uint32_t>(placements.size());
  }
}

void Lister::begin(const Class& listed, Form form) {
  upper_.fill(listed, form, 0, listed.queens() / 2);
  lower_.fill(listed, form, listed.queens() / 2, listed.queens());
}

std::optional<std::size_t> Lister::list(Lines columns, std::uint64_t stamp,
                                        std::span<std::uint64_t> out) const {
  std::size_t count = 0;
  for (Lines above = columns;; above = (above - 1) & columns) {
    if (std::popcount(above) == upper_.queens) {
      const std::span<const Partial> lowers = lower_.on(columns ^ above);
      for (const Partial upper : upper_.on(above)) {
        if (count + lowers.size() > out.size()) return std::nullopt;
        for (const Partial& lower : lowers) {
          out[count] = stamp | upper.word | lower.word;
          count += (upper.key & lower.key) == 0 ? 1 : 0;
        }
      }
    }
    if (above == 0) return count;
  }
}

}  // namespace queens::colours
