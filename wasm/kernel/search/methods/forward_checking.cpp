// Forward checking: rows from the top, and each queen strikes out the squares that she attacks.
#include "kernel/search/method.hpp"
#include "kernel/search/tree_search.hpp"

namespace queens {

std::unique_ptr<Search> begin_forward_checking(const SearchStart& start) {
  return std::make_unique<TreeSearch>(start.position, TreeRule{.looks_ahead = true});
}

}  // namespace queens
