#include "kernel/solutions/catalogue.hpp"

#include <algorithm>

#include "kernel/count/unique.hpp"
#include "kernel/solutions/symmetry.hpp"

namespace queens {
namespace {

// Solutions up to this number are found sooner than the total is.
constexpr Count kNearStart = 1000;

Census take_census(int size, Count all) {
  const SymmetricCounts symmetric = count_symmetric(size);
  Census census{.all = all, .unique = unique_count(size, all, symmetric)};
  if (size == 1) {
    // The only solution that is its own mirror image.
    census.families = {0, 0, 0, 1};
  } else {
    census.families = {(all - symmetric.half_turn) / 8,
                       (symmetric.half_turn - symmetric.quarter_turn) / 4,
                       symmetric.quarter_turn / 2, 0};
  }
  return census;
}

}  // namespace

Catalogue::Catalogue(int size)
    : plan_(Plan::total(size, colours_algorithm().name)),
      all_(size, Listing::kAll),
      unique_(size, Listing::kUnique) {}

std::optional<Census> Catalogue::census() {
  if (census_) return census_;
  if (!counter_) counter_.emplace(plan_, colours_algorithm());
  subtotal_ += counter_->count(units_counted_++);
  progress_ = static_cast<double>(units_counted_) / plan_.units();
  if (units_counted_ == plan_.units()) {
    counter_.reset();
    census_ = take_census(plan_.size(), subtotal_);
  }
  return census_;
}

std::optional<std::vector<Solution>> Catalogue::page(Listing listing, Count first, Count count) {
  if (first <= kNearStart && count <= kNearStart)
    return from_start(listing, first, first + count - 1);
  const std::optional<Census> totals = census();
  if (!totals) return std::nullopt;
  const Count total = totals->total(listing);
  if (first > total) return std::vector<Solution>{};
  const Count last = first - 1 + std::min(count, total - first + 1);
  if (listing == Listing::kUnique || first <= total / 2) return from_start(listing, first, last);

  // The whole list, read backwards, is its own mirror image.
  auto found = from_start(listing, total + 1 - last, total + 1 - first);
  if (found) {
    std::ranges::reverse(*found);
    for (Solution& solution : *found) solution = transformed(solution, Symmetry::kMirror);
  }
  return found;
}

std::optional<Count> Catalogue::number_of(Listing listing, const Solution& solution) {
  if (listing == Listing::kUnique) return number_from_start(listing, representative(solution));
  const Solution mirrored = transformed(solution, Symmetry::kMirror);
  if (solution <= mirrored) return number_from_start(listing, solution);
  const std::optional<Census> totals = census();
  if (!totals) return std::nullopt;
  const std::optional<Count> from_end = number_from_start(listing, mirrored);
  if (!from_end) return std::nullopt;
  return totals->all + 1 - *from_end;
}

std::optional<std::vector<Solution>> Catalogue::from_start(Listing listing, Count first,
                                                           Count last) {
  SolutionIndex& solutions = index(listing);
  if (solutions.reach() >= last || solutions.complete()) return solutions.fetch(first, last);
  solutions.extend();
  progress_ = std::min(1.0, static_cast<double>(solutions.reach()) / static_cast<double>(last));
  return std::nullopt;
}

std::optional<Count> Catalogue::number_from_start(Listing listing, const Solution& solution) {
  SolutionIndex& solutions = index(listing);
  progress_ = solutions.progress_to(solution);
  if (progress_ >= 1) return solutions.number_of(solution);
  solutions.extend();
  return std::nullopt;
}

}  // namespace queens
