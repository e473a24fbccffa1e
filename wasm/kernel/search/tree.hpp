// The part of the search tree around one step.
#pragma once

#include <vector>

#include "kernel/search/tree_search.hpp"

namespace queens {

// A queen placed. Her parent is the queen placed before her.
struct TreeNode {
  int parent = -1;  // An index into the window's nodes, or -1 for the first queen.
  int depth = 1;
  Square square;
  Steps placed_at = 0;  // 0 if that was before the window.
  Steps lifted_at = 0;  // 0 if that is after the window.
  bool solution = false;
  bool has_elders = false;  // Whether queens tried before her in this row lie before the window.
};

// A run of consecutive branches, each from the first queen to a dead end or a solution. It reaches
// past the step it was made for, so that a drawing of it can grow without anything moving.
struct TreeWindow {
  Steps first_branch = 0;  // From 0.
  Steps first_step = 0;    // Every step from this one to last_step has this same window.
  Steps last_step = 0;
  std::vector<TreeNode> nodes;  // In the order of their placing.
};

// A window of at most `branches` branches (2 or more) that holds the search's current one. When
// the search outgrows a window, the next keeps the newer half.
TreeWindow tree_window(TreeSearch search, int branches);

}  // namespace queens
