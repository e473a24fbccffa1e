#include "kernel/notation/list_ends.hpp"

#include <algorithm>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {

void ListEnds::End::add(int value, bool is_first_list) {
  if (is_first_list) start = value;
  rises += !is_first_list && value > latest && latest >= 0;
  strays += value == kStray;
  unset += value == 0 || value == kNoQueen;
  latest = value;
}

void Fit::add(const Extent& extent) {
  spanning += extent.spans();
  too_high += std::cmp_greater(extent.highest, extent.length);
  overhanging += std::cmp_equal(extent.highest, extent.length) && extent.zeros == 1;
  highest = std::max(highest, extent.highest);
}

void ListEnds::add(const NumberRun& run) {
  const std::span<const int> values = run.values;
  length_ = values.size();
  if (length_ <= kSmallestLikelySize || counts_up(values)) return fits_[0].add(Extent(values));
  for (int i = 0; i < 4; ++i) fits_[i].add(Extent(LeftOut{i > 1, i % 2 == 1}.board_in(values)));
  first_.add(values.front(), lists_ == 0);
  last_.add(values.back(), lists_ == 0);
  ++lists_;
  bare_ = !run.bracketed() && !trimmed(run.lead).ends_with(':');
  const std::string_view lead = trimmed(run.lead, " \t.");
  after_word_ = (!lead.empty() && is_letter(lead.back())) || ends_with_any(run.lead, "#=");
  if (values[1] >= 1 && values[1] <= kMaxSize) seconds_ |= column_bit(values[1] - 1);
  for (std::size_t row = 1; row < length_ && values[0] == 0; ++row) {
    on_diagonal_ = on_diagonal_ || std::cmp_equal(values[row], row);
  }
}

// Two lists may do so by one bad value, so it takes a third, or a word before them.
bool ListEnds::rises_off_board(const End& end) const {
  return lists_ > (after_word_ ? 1U : 2U) && end.rises + 1 == lists_ &&
         std::cmp_greater(end.latest, length_);
}

// It belongs to the word before it, or goes up by ones from 0 or 1. Either may be chance, so there
// must be more: the size, or several lists that are bare.
bool ListEnds::may_be_label(const End& end, int size) const {
  if (&end == &first_ && after_word_ && (lists_ == 1 || size != 0)) return true;
  const bool counts = end.rises + 1 == lists_ && end.start >= 0 && end.start <= 1 &&
                      std::cmp_equal(end.latest - end.start + 1, lists_);
  return counts && (lists_ > 1 ? size != 0 || bare_ : size != 0 && &end == &first_);
}

// A program that counts from 1 may leave the first slot of its array at 0 or -1. A 0 may also be a
// queen in the corner, but no search tries every column of the second row and one of the first.
bool ListEnds::is_unused_slot(int size) const {
  const Fit& rest = fit({true, false});
  if (first_.unset != lists_ || rest.highest == 0 || !most(rest.spanning, lists_)) return false;
  return size != 0 || (lists_ > 2 && first_.start == kNoQueen) ||
         (length_ <= kMaxSize && seconds_ == all_columns(static_cast<int>(length_) - 1));
}

Result<LeftOut> ListEnds::left_out(int size) const {
  if (lists_ == 0 || std::cmp_equal(length_, size)) return LeftOut{};
  if (std::cmp_less(length_, size)) size = 0;  // Then the size says nothing about the ends.

  // 1. What can be no column is left out. One stray number alone may also be a fault.
  LeftOut out{most(first_.strays, lists_) || rises_off_board(first_) || is_unused_slot(size),
              most(last_.strays, lists_) || rises_off_board(last_)};
  if (lists_ == 1 && fit(out).spanning == 0) out = {};

  // 2. What may be a label is left out if the rest suits a board better without it. But nothing
  // may be off the board only because that made the board smaller.
  bool unsure = false;
  const auto try_without = [&](const End& end, LeftOut without) {
    if (!may_be_label(end, size)) return;
    const std::size_t before = fit(out).spanning, after = fit(without).spanning;
    if (after > before ||
        (after == before && size != 0 && (after > 0 || after_word_ || lists_ > 1)))
      out = without;
    unsure = unsure || (after > before ? fit(without).too_high > 0 || !most(after, lists_)
                                       : after == before && (lists_ > 1 || after == 0));
  };
  if (!out.first) try_without(first_, {true, out.last});
  if (!out.first && !out.last) try_without(last_, {false, true});

  // 3. Ask if there is a sign of a column that no rule explains.
  const std::size_t best = std::ranges::max(fits_, {}, &Fit::spanning).spanning;
  const bool unexplained =
      most(best, lists_) && !most(fit(out).spanning, lists_) && fit(out).spanning + 1 < best;
  const bool maybe_slot =
      !out.first && lists_ > 2 && first_.unset == lists_ && on_diagonal_ && best > 0;
  if (size == 0 && (unsure || unexplained || maybe_slot)) {
    return Error{phrases::kOtherNumbersBeside()};
  }
  return out;
}

}  // namespace queens::notation
