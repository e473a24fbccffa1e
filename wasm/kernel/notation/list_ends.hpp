// Decides whether the first or the last number of each list is no part of the board: a table's
// numbering, a time, or an array's unused slot.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "kernel/notation/runs.hpp"
#include "kernel/result.hpp"

namespace queens::notation {

struct LeftOut {
  bool first = false;
  bool last = false;

  std::span<const int> board_in(std::span<const int> values) const {
    const std::size_t ends = first + last;
    return values.size() <= ends ? values.first(0) : values.subspan(first, values.size() - ends);
  }
};

// How some lists of one length suit a board of that size.
struct Fit {
  void add(const Extent& extent);

  std::size_t spanning = 0;
  std::size_t too_high = 0;     // They have a number above their length,
  std::size_t overhanging = 0;  // or one that equals it, and a 0.
  int highest = 0;
};

class ListEnds {
 public:
  void add(const NumberRun& run);  // All are of one length.

  // `size` is the board's, or 0. An error says that the lists can be read either way.
  Result<LeftOut> left_out(int size) const;

  const Fit& fit(LeftOut out) const { return fits_[2 * out.first + out.last]; }

 private:
  struct End {
    void add(int value, bool is_first_list);

    int start = 0, latest = 0;
    std::size_t rises = 0, strays = 0, unset = 0;
  };
  bool rises_off_board(const End& end) const;
  bool may_be_label(const End& end, int size) const;
  bool is_unused_slot(int size) const;

  std::size_t lists_ = 0, length_ = 0;
  End first_, last_;
  std::array<Fit, 4> fits_;
  bool bare_ = false;         // Neither brackets nor a colon set the lists apart from a label.
  bool after_word_ = false;   // "Solution 1 2 4 1 3".
  Columns seconds_ = 0;       // The values from 1 to 32 that stand in second place.
  bool on_diagonal_ = false;  // Some list has a queen on the diagonal of a first 0.
};

}  // namespace queens::notation
