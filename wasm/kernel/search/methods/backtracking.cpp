// Backtracking: rows from the top, and every square is tried.
#include "kernel/search/method.hpp"
#include "kernel/search/tree_search.hpp"

namespace queens {

std::unique_ptr<Search> begin_backtracking(const SearchStart& start) {
  return std::make_unique<TreeSearch>(start.position);
}

}  // namespace queens
