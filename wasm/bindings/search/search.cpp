// The replay of the search. Every call names its size and step, so a worker holds nothing that a
// new one could not work out again. Rows and columns are counted from 1 on the script's side, and
// step numbers, which stay far below 2^53, are doubles.
#include "kernel/search/search.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <memory>

#include "kernel/search/timeline.hpp"
#include "kernel/search/tree.hpp"

namespace queens {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(StepName);
EMSCRIPTEN_DECLARE_VAL_TYPE(QueenColumns);
EMSCRIPTEN_DECLARE_VAL_TYPE(TreeNodes);

// About 20 ms of searching, after which the caller can show progress or give up.
constexpr Steps kEffort = 20'000'000;

struct SearchState {
  double step;
  StepName kind{val()};
  QueenColumns queens{val()};
  int row;
  int column;
  int attacker_row;  // 0 unless the square was rejected.
  Columns attacked;  // In the step's row.
  double placed;
  double rejected;
  double retreats;
  double solutions;
  double branches;  // Of the search tree so far.
  bool finished;
};

struct SearchTreeNode {
  int parent;
  int row;
  int column;
  double placed_at;
  double lifted_at;
  bool solution;
  bool has_elders;
};

struct SearchTree {
  double first_branch;
  double first_step;
  double last_step;
  TreeNodes nodes{val()};
};

double number(Steps steps) { return static_cast<double>(steps); }

Search seek(int size, double step, Steps effort = kAllSteps) {
  static std::array<std::unique_ptr<Timeline>, kMaxSize + 1> timelines;
  if (!timelines[size]) timelines[size] = std::make_unique<Timeline>(size);
  return timelines[size]->seek(static_cast<Steps>(step), effort);
}

SearchState describe(const Search& search) {
  constexpr std::array kNames{"start", "place", "reject", "retreat", "solution"};
  QueenColumns columns(val::array());
  for (int row = 0; const int column : search.queens()) columns.set(row++, column + 1);
  const std::optional<Square> attacker = search.attacker(search.square());
  Columns attacked = 0;
  for (int column = 0; column < search.size(); ++column) {
    if (search.attacker({search.square().row, column})) attacked |= column_bit(column);
  }
  const SearchTotals& totals = search.totals();
  return {.step = number(search.step()),
          .kind = StepName(val(kNames[static_cast<int>(search.kind())])),
          .queens = columns,
          .row = search.square().row + 1,
          .column = search.square().column + 1,
          .attacker_row = attacker ? attacker->row + 1 : 0,
          .attacked = attacked,
          .placed = number(totals.placed),
          .rejected = number(totals.rejected),
          .retreats = number(totals.retreats),
          .solutions = number(totals.solutions),
          .branches = number(totals.forks + 1),
          .finished = search.finished()};
}

// The state at a step, or an earlier one if the step is past the end or too far for one call.
SearchState search_towards(int size, double step) { return describe(seek(size, step, kEffort)); }

// The first step of a kind after `step`, or the end of the search.
template <Until kKind>
double next_step(int size, double step) {
  Search search = seek(size, step);
  search.advance(kAllSteps, kKind);
  return number(search.step());
}

SearchTree search_tree(int size, double step, int branches) {
  const TreeWindow window = tree_window(seek(size, step), branches);
  TreeNodes nodes(val::array());
  for (int index = 0; const TreeNode& node : window.nodes) {
    nodes.set(index++, SearchTreeNode{node.parent, node.square.row + 1, node.square.column + 1,
                                      number(node.placed_at), number(node.lifted_at), node.solution,
                                      node.has_elders});
  }
  return {number(window.first_branch), number(window.first_step), number(window.last_step), nodes};
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  emscripten::register_type<StepName>(R"("start" | "place" | "reject" | "retreat" | "solution")");
  emscripten::register_type<QueenColumns>("readonly number[]");
  emscripten::register_type<TreeNodes>("SearchTreeNode[]");
  emscripten::value_object<SearchState>("SearchState")
      .field("step", &SearchState::step)
      .field("kind", &SearchState::kind)
      .field("queens", &SearchState::queens)
      .field("row", &SearchState::row)
      .field("column", &SearchState::column)
      .field("attackerRow", &SearchState::attacker_row)
      .field("attacked", &SearchState::attacked)
      .field("placed", &SearchState::placed)
      .field("rejected", &SearchState::rejected)
      .field("retreats", &SearchState::retreats)
      .field("solutions", &SearchState::solutions)
      .field("branches", &SearchState::branches)
      .field("finished", &SearchState::finished);
  emscripten::value_object<SearchTreeNode>("SearchTreeNode")
      .field("parent", &SearchTreeNode::parent)
      .field("row", &SearchTreeNode::row)
      .field("column", &SearchTreeNode::column)
      .field("placedAt", &SearchTreeNode::placed_at)
      .field("liftedAt", &SearchTreeNode::lifted_at)
      .field("solution", &SearchTreeNode::solution)
      .field("hasElders", &SearchTreeNode::has_elders);
  emscripten::value_object<SearchTree>("SearchTree")
      .field("firstBranch", &SearchTree::first_branch)
      .field("firstStep", &SearchTree::first_step)
      .field("lastStep", &SearchTree::last_step)
      .field("nodes", &SearchTree::nodes);
  emscripten::function("searchTowards", &search_towards);
  emscripten::function("nextRetreatStep", &next_step<Until::kRetreat>);
  emscripten::function("nextSolutionStep", &next_step<Until::kSolution>);
  emscripten::function("searchTree", &search_tree);
}

}  // namespace queens
