#include "kernel/search/tree.hpp"

namespace queens {
namespace {

// Adds the queen on a square of the current path below `parent`, and returns her index.
int add_node(TreeWindow& window, int parent, Square square, Steps placed_at) {
  const int depth = parent < 0 ? 1 : window.nodes[parent].depth + 1;
  window.nodes.push_back(
      {.parent = parent, .depth = depth, .square = square, .placed_at = placed_at});
  return static_cast<int>(window.nodes.size()) - 1;
}

// Adds the queens that stand when the window opens, and returns the index of the lowest.
int add_path(TreeWindow& window, const TreeSearch& search) {
  int lowest = -1;
  for (int index = 0; const Square square : search.path()) {
    lowest = add_node(window, lowest, square, square == search.square() ? search.step() : 0);
    window.nodes[lowest].has_elders = leftmost(search.open_squares_before(index++)) < square.column;
  }
  return lowest;
}

}  // namespace

TreeWindow tree_window(TreeSearch search, int branches) {
  const Steps width = branches;
  const Steps shift = width / 2;
  const Steps branch = search.totals().forks;
  TreeWindow window;
  window.first_branch = branch < width ? 0 : ((branch - width) / shift + 1) * shift;
  const Steps end_branch = window.first_branch + width;

  while (search.step() > 0 && search.totals().forks >= window.first_branch) search.undo();
  search.advance(1, Until::kLimit);
  int lowest = add_path(window, search);

  for (;;) {
    window.last_step = search.step();
    if (search.finished()) return window;
    if (window.first_branch > 0 && search.totals().forks < end_branch - shift) {
      window.first_step = search.step() + 1;
    }
    search.advance(1, Until::kLimit);
    if (search.totals().forks == end_branch) return window;

    if (search.kind() == StepKind::kPlace) {
      lowest = add_node(window, lowest, search.square(), search.step());
    } else if (search.kind() == StepKind::kSolution && lowest >= 0) {
      window.nodes[lowest].solution = true;
    } else if (search.kind() == StepKind::kRetreat) {
      window.nodes[lowest].lifted_at = search.step();
      lowest = window.nodes[lowest].parent;
    }
  }
}

}  // namespace queens
