#include "kernel/count/halves/units.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace queens::halves {
namespace {

constexpr auto kBinomials = [] {
  std::array<std::array<std::uint32_t, kMaxHalfRows + 1>, kMaxHalfRows + 1> table{};
  for (int n = 0; n <= kMaxHalfRows; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

std::uint32_t ways_to_choose(Columns among, int chosen) {
  const int count = std::popcount(among);
  return chosen < 0 || chosen > count ? 0 : kBinomials[count][chosen];
}

struct Pair {
  std::uint32_t left, right;
};

// Walks a grid in bands of kBandWidth lefts, each right in turn with every left of the band.
Pair in_grid(std::uint32_t index, std::uint32_t lefts, std::uint32_t rights) {
  const std::uint32_t first = index / (kBandWidth * rights) * kBandWidth;
  const std::uint32_t width = std::min(kBandWidth, lefts - first);
  index -= first * rights;
  return {first + index % width, index / width};
}

constexpr std::uint32_t triangle(std::uint32_t side) { return side * (side + 1) / 2; }

// The same walk over the pairs with right <= left.
Pair in_triangle(std::uint32_t index, std::uint32_t lefts) {
  std::uint32_t first = 0;
  while (triangle(first + kBandWidth) <= index) first += kBandWidth;
  const std::uint32_t width = std::min(kBandWidth, lefts - first);
  index -= triangle(first);
  if (index < width * first) return {first + index % width, index / width};
  index -= width * first;
  std::uint32_t row = 0;
  while (triangle(row + 1) <= index) ++row;
  return {first + row, first + index - triangle(row)};
}

// Steps of about 0.618 of the way round spread evenly, however few of them are taken.
std::uint64_t golden_stride(std::uint64_t groups) {
  std::uint64_t stride = groups * 618034 / 1000000;
  while (std::gcd(stride, groups) != 1) ++stride;
  return stride;
}

Half half_of(int size, Side side, Columns columns, Columns middle, const RowMasks& allowed) {
  Half half{side, columns, {}, {}};
  for (int row = 0; row < size / 2; ++row) {
    const Columns attacked = middle << (row + 1) | middle >> (row + 1);
    half.allowed[row] = allowed[board_row(size, side, row)] & columns & ~attacked;
  }
  return half;
}

// Reflecting in a diagonal swaps the middle row with the middle column. Their queens are never
// equally far from the centre, as they would attack each other: keep the column's queen nearer.
void keep_middle_column_nearer(int size, Columns middle, Half& top) {
  const int centre = size / 2;
  for (int row = centre - leftmost(middle); row < centre; ++row) {
    top.allowed[row] &= ~column_bit(centre);
  }
}

}  // namespace

Units::Units(const Plan& plan) : plan_(plan) {
  const int size = plan.size();
  const bool odd = size % 2 == 1;
  const Columns centre = odd ? column_bit(size / 2) : 0;
  if (plan.kind() == Plan::Kind::kCompletions || size == 1 || !table_fits_in_half(plan)) {
    if (!odd) add_without_symmetry(0);
    for (Columns rest = odd ? plan.allowed()[size / 2] : 0; rest != 0;
         rest = without_leftmost(rest)) {
      add_without_symmetry(only_leftmost(rest));
    }
  } else {
    add_centred(centre);
    for (Columns middle = 1; middle < centre; middle <<= 1) {
      add_all_splits(Symmetry::kOffCentre, middle, centre, all_columns(size) ^ middle ^ centre);
    }
  }
  stride_ = golden_stride(std::max(size_ / kUnitsInGroup, 1U));
}

void Units::add(Family family) {
  const std::uint32_t lefts = ways_to_choose(family.left.among, family.left.chosen);
  const std::uint32_t rights = ways_to_choose(family.right.among, family.right.chosen);
  if (lefts == 0 || rights == 0) return;
  family.first = size_;
  families_.push_back(family);
  size_ += family.symmetry == Symmetry::kCentred ? triangle(lefts) : lefts * rights;
}

// The top left and bottom right quadrants have equally many queens. A mirror makes that the smaller
// share, and a half turn swaps the two quadrants' choices, so a triangle of pairs is enough.
void Units::add_centred(Columns middle) {
  const int half = plan_.size() / 2;
  const Columns left = all_columns(half);
  const Columns right = all_columns(plan_.size()) ^ left ^ middle;
  for (int queens = 0; 2 * queens < half; ++queens) {
    add({Symmetry::kCentred, middle, 0, {left, queens}, {right, queens, Side::kBottom}});
  }
  if (half % 2 == 1) return;
  // With equal shares the mirror is still unspent: it puts the innermost left column in the top.
  const Columns inner_left = column_bit(half - 1);
  const Columns inner_right = only_leftmost(right);
  for (const Side side : {Side::kBottom, Side::kTop}) {
    add({Symmetry::kCentred,
         middle,
         inner_left | (side == Side::kTop ? inner_right : 0),
         {left ^ inner_left, half / 2 - 1},
         {right ^ inner_right, half / 2 - 1, side}});
  }
}

void Units::add_all_splits(Symmetry symmetry, Columns middle, Columns top, Columns free) {
  const Columns left = left_columns(plan_.size());
  const int wanted = plan_.size() / 2 - std::popcount(top);
  for (int on_left = 0; on_left <= wanted; ++on_left) {
    add({symmetry, middle, top, {free & left, on_left}, {free & ~left, wanted - on_left}});
  }
}

// A column that only one half can use is no choice.
void Units::add_without_symmetry(Columns middle) {
  const int size = plan_.size();
  const Columns columns = all_columns(size) ^ middle;
  const auto usable_in = [&](Side side) {
    Columns usable = 0;
    for (const Columns row : half_of(size, side, columns, middle, plan_.allowed()).allowed) {
      usable |= row;
    }
    return usable;
  };
  const Columns top = usable_in(Side::kTop);
  const Columns bottom = usable_in(Side::kBottom);
  if ((top | bottom) == columns)
    add_all_splits(Symmetry::kNone, middle, top & ~bottom, top & bottom);
}

UnitIndex Units::unshuffle(UnitIndex unit) const {
  const UnitIndex groups = size_ / kUnitsInGroup;
  const UnitIndex group = unit / kUnitsInGroup;
  if (group == groups) return unit;  // The last, short group stays where it is.
  return static_cast<UnitIndex>((group + 1) * stride_ % groups) * kUnitsInGroup +
         unit % kUnitsInGroup;
}

// Choices are numbered from the edge inwards on both sides, so equal numbers are mirror images.
Columns Units::top_columns(const ColumnChoice& choice, std::uint32_t index) const {
  const bool on_left = (choice.among & left_columns(plan_.size())) != 0;
  Columns chosen = 0;
  Columns rest = choice.among;
  for (int wanted = choice.chosen; wanted > 0;) {
    const Columns outermost = on_left ? only_leftmost(rest) : std::bit_floor(rest);
    rest ^= outermost;
    const std::uint32_t ways_without = ways_to_choose(rest, wanted);
    if (index < ways_without) continue;
    index -= ways_without;
    chosen |= outermost;
    --wanted;
  }
  return choice.goes_to == Side::kTop ? chosen : choice.among ^ chosen;
}

Units::Unit Units::locate(UnitIndex unit) const {
  const UnitIndex place = unshuffle(unit);
  const Family& family = *std::prev(std::ranges::upper_bound(families_, place, {}, &Family::first));
  const std::uint32_t lefts = ways_to_choose(family.left.among, family.left.chosen);
  const std::uint32_t rights = ways_to_choose(family.right.among, family.right.chosen);
  const bool centred = family.symmetry == Symmetry::kCentred;
  const Pair pair = centred ? in_triangle(place - family.first, lefts)
                            : in_grid(place - family.first, lefts, rights);
  return {&family,
          family.top | top_columns(family.left, pair.left) | top_columns(family.right, pair.right),
          centred && pair.left == pair.right};
}

// Reflecting in a diagonal swaps the two patterns of the columns with the two of the rows. Count a
// board twice if its rows rank below its columns, higher ranks compared first; once if they rank
// the same; and not at all otherwise. That drops a third of each half before any join.
std::vector<Match> Units::break_diagonal_symmetry(const Match& whole) const {
  const int size = plan_.size();
  const int half = size / 2;
  std::uint32_t left_pattern = 0;
  for (int line = 0; line < half; ++line) {
    left_pattern |= (whole.top.columns >> (half - 1 - line) & 1) << line;
  }
  const std::uint32_t left = pattern_rank(left_pattern, half);
  const std::uint32_t right = pattern_rank(whole.top.columns >> (size - half), half);
  const auto [low, high] = std::minmax(left, right);

  std::vector<Match> parts;
  const auto add_part = [&](RankRange top, RankRange bottom, int times) {
    Match& part = parts.emplace_back(whole);
    part.top.ranks = top;
    part.bottom.ranks = bottom;
    part.weight *= times;
  };
  add_part({0, high}, {0, high}, 2);
  add_part({high, high + 1}, {0, low}, 2);
  add_part({0, low}, {high, high + 1}, 2);
  add_part({high, high + 1}, {low, low + 1}, 1);
  if (low != high) add_part({low, low + 1}, {high, high + 1}, 1);
  return parts;
}

std::vector<Match> Units::matches(UnitIndex unit, const RowMasks& allowed) const {
  if (unit >= size_) return {};
  const int size = plan_.size();
  const auto [family, top, is_own_image] = locate(unit);
  const Columns middle = family->middle;
  if ((middle & ~allowed[size / 2]) != 0) return {};
  Match match{half_of(size, Side::kTop, top, middle, allowed),
              half_of(size, Side::kBottom, all_columns(size) ^ top ^ middle, middle, allowed)};
  if (family->symmetry == Symmetry::kNone) return {match};

  match.weight = is_own_image ? 2 : 4;
  // A table needs each solution's first rows, which a diagonal reflection does not keep.
  if (plan_.kind() == Plan::Kind::kTable) return {match};
  if (family->symmetry == Symmetry::kCentred) return break_diagonal_symmetry(match);
  keep_middle_column_nearer(size, middle, match.top);
  match.weight *= 2;
  return {match};
}

}  // namespace queens::halves
