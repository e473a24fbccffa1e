// Fewest options first, or minimum remaining values: forward checking, and the next row is the one
// with the fewest open squares.
#include "kernel/search/method.hpp"
#include "kernel/search/tree_search.hpp"

namespace queens {
namespace {

// The topmost on a tie.
int row_with_fewest_options(const TreeSearch& search) {
  int best = 0;
  int fewest = kMaxSize + 1;
  for (Columns rows = search.empty_rows(); rows != 0; rows = without_leftmost(rows)) {
    const int options = std::popcount(search.open_squares(leftmost(rows)));
    if (options >= fewest) continue;
    fewest = options;
    best = leftmost(rows);
  }
  return best;
}

}  // namespace

std::unique_ptr<Search> begin_fewest_options(const SearchStart& start) {
  return std::make_unique<TreeSearch>(
      start.position, TreeRule{.looks_ahead = true, .next_row = row_with_fewest_options});
}

}  // namespace queens
