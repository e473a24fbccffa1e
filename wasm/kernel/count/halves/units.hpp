// The units of a plan: which columns go to the top half, in what order, and with what symmetry.
// All of this is part of the plan "halves-1", on which stored results depend.
#pragma once

#include <cstdint>
#include <vector>

#include "kernel/count/halves/half.hpp"
#include "kernel/count/plan.hpp"

namespace queens::halves {

// This many consecutive units are left together by the shuffle, because they share quadrants.
constexpr UnitIndex kUnitsInGroup = 256;

// The units of a group choose among this many sets of left columns.
constexpr std::uint32_t kBandWidth = 16;

// A table reads its rows from the top half alone, if that has enough of them.
inline bool table_fits_in_half(const Plan& plan) { return plan.table_rows() <= plan.size() / 2; }

class Units {
 public:
  explicit Units(const Plan& plan);

  UnitIndex size() const { return size_; }

  // The unit's subtotal is the weighted sum over these. There are at most five.
  std::vector<Match> matches(UnitIndex unit) const { return matches(unit, plan_.allowed()); }
  // The same, for the unit's boards that use these squares alone.
  std::vector<Match> matches(UnitIndex unit, const RowMasks& allowed) const;

 private:
  enum class Symmetry : std::uint8_t {
    kNone,
    kOffCentre,  // The middle row's queen is left of the centre, the middle column's above it.
    kCentred,    // An even board, or an odd one with a queen on the centre.
  };

  // The ways to choose some of one side's columns.
  struct ColumnChoice {
    Columns among = 0;
    int chosen = 0;
    Side goes_to = Side::kTop;  // The others go to the other half.
  };

  // The units that have the same middle queen and the same number of queens in each quadrant.
  struct Family {
    Symmetry symmetry = Symmetry::kNone;
    Columns middle = 0;  // The middle row's queen, on an odd board.
    Columns top = 0;     // Columns that are in the top half whatever is chosen.
    ColumnChoice left;
    ColumnChoice right;
    UnitIndex first = 0;
  };

  struct Unit {
    const Family* family;
    Columns top;
    bool is_own_image;  // Mirror and flip make two sets of columns of it, not four.
  };

  void add(Family family);
  void add_centred(Columns middle);
  void add_all_splits(Symmetry symmetry, Columns middle, Columns top, Columns free);
  void add_without_symmetry(Columns middle);
  UnitIndex unshuffle(UnitIndex unit) const;
  Unit locate(UnitIndex unit) const;
  Columns top_columns(const ColumnChoice& choice, std::uint32_t index) const;
  std::vector<Match> break_diagonal_symmetry(const Match& whole) const;

  Plan plan_;
  std::vector<Family> families_;
  UnitIndex size_ = 0;
  std::uint64_t stride_ = 1;  // From one group to the next, in the order before the shuffle.
};

}  // namespace queens::halves
