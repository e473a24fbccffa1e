// The textbook backtracking search, step by step: rows from the top, columns from the left.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "kernel/board.hpp"

namespace queens {

// A number of steps, or a step's number. The whole search at size 16 takes 19 billion.
using Steps = std::uint64_t;
constexpr Steps kAllSteps = std::numeric_limits<Steps>::max();

// kStart is step 0, the empty board. A retreat lifts the lowest queen.
enum class StepKind : std::uint8_t { kStart, kPlace, kReject, kRetreat, kSolution };

// A kind of step that ends a run early.
enum class Until : std::uint8_t { kLimit, kRetreat, kSolution };

struct SearchTotals {
  Steps placed = 0;
  Steps rejected = 0;
  Steps retreats = 0;
  Steps solutions = 0;
  // Placements that were not the first in their visit to a row. Each begins a new branch of the
  // search tree, so this is also the number of the current branch, from 0.
  Steps forks = 0;

  constexpr Steps tries() const { return placed + rejected; }
  constexpr Steps steps() const { return tries() + retreats + solutions; }
  friend bool operator==(const SearchTotals&, const SearchTotals&) = default;
};

// How often a queen has been placed on each square, by row and column.
using Placements = std::array<std::array<Steps, kMaxSize>, kMaxSize>;

// One state of the search. It is a small value with no history, since the queens and the last
// step fix both the next step and the one before.
class Search {
 public:
  // The size is from 1 to kMaxSize; callers check that.
  explicit Search(int size) : size_(size) {}

  int size() const { return size_; }
  Steps step() const { return totals_.steps(); }
  const SearchTotals& totals() const { return totals_; }
  StepKind kind() const { return kind_; }
  // Where the step happened. For a solution that is its last queen.
  Square square() const { return square_; }
  // The column of each queen on the board, top row first.
  std::span<const std::uint8_t> queens() const { return std::span(queens_).first(depth()); }
  bool finished() const { return kind_ == StepKind::kRetreat && square_ == Square{0, size_ - 1}; }

  // The highest queen that attacks a square of the first empty row.
  std::optional<Square> attacker(Square target) const;

  // Takes `limit` steps, or fewer if the search finishes or takes a step of the kind `until`.
  void advance(Steps limit, Until until = Until::kLimit, Placements* placements = nullptr);
  // Takes back the last step, if there is one.
  void undo(Placements* placements = nullptr);

  // How many of the steps so far happened in a row, given the placements since step 0.
  Steps steps_in_row(int row, const Placements& placements) const;

  friend bool operator==(const Search&, const Search&) = default;

 private:
  bool holds_queen() const { return kind_ == StepKind::kPlace || kind_ == StepKind::kSolution; }
  int depth() const { return square_.row + (holds_queen() ? 1 : 0); }
  // The next column to try in the first empty row.
  int next_column() const;
  // Goes to the step that last dealt with a square of the first empty row.
  void return_to(Square done);

  int size_;
  StepKind kind_ = StepKind::kStart;
  Square square_;
  std::array<std::uint8_t, kMaxSize> queens_{};  // Zero past depth(), so that == holds.
  SearchTotals totals_;
};

}  // namespace queens
