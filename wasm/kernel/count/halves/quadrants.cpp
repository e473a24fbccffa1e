#include "kernel/count/halves/quadrants.hpp"

#include <algorithm>
#include <numeric>

namespace queens::halves {

SquareKeys square_keys_of(int size, Side side, int label_rows) {
  SquareKeys keys{};
  const int rows = size / 2;
  Key place_value = Key{1} << key_bits(size);
  for (int row = 0; row < rows; ++row) {
    const bool labelled = row >= rows - label_rows;
    for (int column = 0; column < size; ++column) {
      keys[column][row] = square_key(size, {board_row(size, side, row), column}) +
                          (labelled ? column * place_value : 0);
    }
    if (labelled) place_value *= size;
  }
  return keys;
}

std::span<const Rows> Quadrant::row_sets(RankRange ranks, int rows) const {
  const auto first_of = [&](std::uint32_t rank) {
    return std::ranges::lower_bound(row_sets_, rank, {},
                                    [rows](Rows set) { return pattern_rank(set, rows); });
  };
  return {first_of(ranks.begin), first_of(ranks.end)};
}

Quadrants::Quadrants(int size, Columns within, const SquareKeys& square_keys, std::size_t largest,
                     std::size_t capacity, std::size_t most_kept)
    : rows_(size / 2),
      within_(within),
      square_keys_(square_keys),
      partials_(largest),
      extended_(largest),
      kept_(most_kept),
      keys_(capacity) {}

// Step 1 of docs/half-board-join.md.
const Quadrant* Quadrants::of(const Half& half) {
  const Columns columns = half.columns & within_;
  auto allowed = half.allowed;
  for (Columns& row : allowed) row &= columns;
  for (const Quadrant& kept : std::span(kept_).first(kept_count_)) {
    if (kept.columns_ == columns && kept.allowed_ == allowed)
      return kept.keys_ != nullptr ? &kept : nullptr;
  }

  const bool fits = place_all(columns, allowed);
  if (!fits) partial_count_ = 0;
  if (kept_count_ == kept_.size() || keys_used_ + partial_count_ > keys_.capacity()) {
    kept_count_ = keys_used_ = 0;
  }
  Quadrant& quadrant = kept_[kept_count_++];
  quadrant.columns_ = columns;
  quadrant.allowed_ = allowed;
  quadrant.keys_ = nullptr;
  if (!fits) return nullptr;
  group_by_rows(quadrant);
  return &quadrant;
}

bool Quadrants::place_all(Columns columns, const std::array<Columns, kMaxHalfRows>& allowed) {
  const auto rows_open_to = [&](int column) {
    Rows rows = 0;
    for (int row = 0; row < rows_; ++row) rows |= (allowed[row] >> column & 1) << row;
    return rows;
  };
  // Past the last column, a row that no queen can reach keeps every placement.
  constexpr Rows kAlwaysSafe = 1 << 16;
  const Rows first = columns == 0 ? kAlwaysSafe : rows_open_to(leftmost(columns));
  partials_.data()[0] = {0, 0, 0, 0, static_cast<std::uint16_t>(first)};
  partial_count_ = first != 0 ? 1 : 0;
  for (Columns rest = columns; rest != 0;) {
    const int column = leftmost(rest);
    rest = without_leftmost(rest);
    const bool fits =
        rest == 0 ? fill_column(column, 0, kAlwaysSafe)
                  : fill_column(column, leftmost(rest) - column, rows_open_to(leftmost(rest)));
    if (!fits) return false;
  }
  return true;
}

// Breadth first and without a branch on the board: each pass tries one more row for every partial
// placement, and both it and its extension are written whether or not they are then kept.
bool Quadrants::fill_column(int column, int gap, Rows next_allowed) {
  const Key* const queen_keys = square_keys_[column].data();
  Partial* const first = partials_.data();
  Partial* extended = extended_.data();
  for (Partial* end = first + partial_count_; end != first;) {
    if (static_cast<std::size_t>(extended - extended_.data() + (end - first)) >
        extended_.capacity())
      return false;
    Partial* unfinished = first;
    for (Partial partial : std::span(first, end)) {
      const Attacks next = Attacks{partial.taken, partial.diagonals, partial.back_diagonals}.below(
          only_leftmost(partial.untried), gap);
      const Rows safe = next_allowed & ~next.all();
      *extended = {
          partial.key + queen_keys[leftmost(partial.untried)],
          static_cast<std::uint16_t>(next.columns), static_cast<std::uint16_t>(next.diagonals),
          static_cast<std::uint16_t>(next.back_diagonals), static_cast<std::uint16_t>(safe)};
      extended += safe != 0;
      partial.untried = without_leftmost(partial.untried);
      *unfinished = partial;
      unfinished += partial.untried != 0;
    }
    end = unfinished;
  }
  partial_count_ = extended - extended_.data();
  std::swap(partials_, extended_);
  return true;
}

// A counting sort. Each start is moved back over its group as the group is filled.
void Quadrants::group_by_rows(Quadrant& quadrant) {
  const std::span placements(partials_.data(), partial_count_);
  auto& starts = quadrant.starts_;
  const Rows all_rows = all_columns(rows_);
  starts.assign(all_rows + 2, 0);
  for (const Partial& placement : placements) ++starts[placement.taken];
  quadrant.row_sets_.clear();
  for (std::uint32_t rank = 1 & all_rows; rank <= all_rows; rank += 2) {
    if (starts[rank] != 0) quadrant.row_sets_.push_back(rank);
    if (rows_ > 0 && starts[rank ^ all_rows] != 0) quadrant.row_sets_.push_back(rank ^ all_rows);
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  Key* const keys = keys_.data() + keys_used_;
  for (const Partial& placement : placements) keys[--starts[placement.taken]] = placement.key;
  quadrant.keys_ = keys;
  keys_used_ += placements.size();
}

}  // namespace queens::halves
