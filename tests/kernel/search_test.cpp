#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <random>
#include <vector>

#include "kernel/search/timeline.hpp"
#include "kernel/search/tree.hpp"
#include "kernel/search/tree_search.hpp"
#include "published.hpp"

namespace queens {
namespace {

struct Recorded {
  StepKind kind;
  Square square;
  std::vector<int> queens;
  std::optional<Square> attacker;
  friend bool operator==(const Recorded&, const Recorded&) = default;
};

// The oracle: plain recursion that writes down each step, with no masks and no kernel code.
void record(int size, std::vector<int>& queens, std::vector<Recorded>& steps) {
  const int row = static_cast<int>(queens.size());
  if (row == size) {
    steps.push_back({StepKind::kSolution, {row - 1, queens.back()}, queens, {}});
    return;
  }
  for (int column = 0; column < size; ++column) {
    int above = 0;
    while (above < row && queens[above] != column &&
           std::abs(queens[above] - column) != row - above) {
      ++above;
    }
    if (above < row) {
      steps.push_back({StepKind::kReject, {row, column}, queens, Square{above, queens[above]}});
      continue;
    }
    queens.push_back(column);
    steps.push_back({StepKind::kPlace, {row, column}, queens, {}});
    record(size, queens, steps);
    queens.pop_back();
    steps.push_back({StepKind::kRetreat, {row, column}, queens, {}});
  }
}

std::vector<Recorded> record(int size) {
  std::vector<int> queens;
  std::vector<Recorded> steps{{StepKind::kStart, {}, {}, {}}};
  record(size, queens, steps);
  return steps;
}

Recorded observe(const Search& search) {
  const StepDetail detail = search.detail();
  Recorded seen{search.kind(), search.square(), {}, detail.attacker};
  for (const Square queen : detail.queens) seen.queens.push_back(queen.column);
  return seen;
}

TreeSearch at(int size, Steps step, Until until = Until::kLimit) {
  TreeSearch search({size, {}, {}});
  search.advance(step, until);
  return search;
}

const TreeSearch& as_tree(const Search& search) { return dynamic_cast<const TreeSearch&>(search); }

TEST(Search, TakesTheOraclesStepsAndCountsThemByRow) {
  for (int size = 1; size <= 8; ++size) {
    TreeSearch search = at(size, 0);
    Placements placements{};
    std::vector<Steps> by_row(size);
    const std::vector<Recorded> steps = record(size);
    for (std::size_t step = 0; step < steps.size(); ++step) {
      ASSERT_EQ(observe(search), steps[step]) << "size " << size << ", step " << step;
      ASSERT_EQ(search.step(), step);
      ASSERT_EQ(search.finished(), step + 1 == steps.size());
      if (step > 0) ++by_row[steps[step].square.row];
      for (int row = 0; row < size; ++row) {
        ASSERT_EQ(search.steps_in_row(row, placements), by_row[row]);
      }
      search.advance(1, Until::kLimit, &placements);
    }
    EXPECT_EQ(search.step() + 1, steps.size());
  }
}

TEST(Search, MeetsTheLandmarksOfSmallBoards) {
  const TreeSearch first = at(8, kAllSteps, Until::kSolution);
  EXPECT_EQ(observe(first).queens, (std::vector{0, 4, 7, 5, 2, 6, 1, 3}));
  EXPECT_EQ(first.totals(), (SearchTotals{113, 763, 105, 1, 42}));
  EXPECT_EQ(at(8, kAllSteps).step(), 17868);
  EXPECT_EQ(at(4, kAllSteps, Until::kSolution).step(), 31);
  EXPECT_EQ(at(6, kAllSteps, Until::kSolution).step(), 197);
  EXPECT_EQ(at(4, kAllSteps, Until::kSetback).step(), 9);
  for (int size = 1; size <= 11; ++size) {
    EXPECT_EQ(at(size, kAllSteps).totals().solutions, published::kCounts[size].total);
  }
}

TEST(Search, ReachesTheFirstSolutionInThePublishedTries) {
  // OEIS A140450, from size 1.
  const std::vector<Steps> tries{
      1,      6,        18,     26,      15,      171,      42,       876,      333,     975,
      517,    3066,     1365,   26495,   20280,   160712,   91222,    743229,   48184,   3992510,
      179592, 38217905, 584591, 9878316, 1216775, 10339849, 12263400, 84175966, 44434525};
  for (int size = 1; size <= std::ssize(tries); ++size) {
    EXPECT_EQ(at(size, kAllSteps, Until::kSolution).totals().tries(), tries[size - 1]) << size;
  }
}

TEST(Search, PlacesThePublishedNumberOfQueensInEachRow) {
  // OEIS A319284, size 10.
  const std::vector<Steps> expected{10, 72, 364, 1400, 3916, 7552, 9632, 7828, 4040, 724};
  Placements placements{};
  at(10, 0).advance(kAllSteps, Until::kLimit, &placements);
  for (int row = 0; row < 10; ++row) {
    EXPECT_EQ(std::reduce(placements[row].begin(), placements[row].end()), expected[row]);
  }
}

TEST(Search, StridesEqualSingleStepsAndUndoRetracesThem) {
  std::mt19937 random(1848);
  for (int size = 1; size <= kMaxSize; ++size) {
    TreeSearch search = at(size, 0);
    Placements placements{};
    std::vector<TreeSearch> history;
    for (int stride = 0; stride < 40; ++stride) {
      TreeSearch strider = search;
      strider.advance(random() % 150, static_cast<Until>(random() % 3));
      while (search.step() < strider.step()) {
        history.push_back(search);
        search.advance(1, Until::kLimit, &placements);
      }
      ASSERT_EQ(strider, search) << "size " << size;
    }
    for (; !history.empty(); history.pop_back()) {
      search.undo(&placements);
      ASSERT_EQ(search, history.back()) << "size " << size << ", step " << search.step();
    }
    search.undo(&placements);
    EXPECT_EQ(search, at(size, 0));
    EXPECT_EQ(placements, Placements{});
  }
}

TEST(Timeline, SeeksAnywhereWithBoundedCheckpoints) {
  std::mt19937 random(1850);
  Timeline timeline(at(9, 0), 1);
  for (Steps reach = 1000; reach < 100000; reach += 1000) {
    const Steps step = random() % reach;
    ASSERT_EQ(as_tree(timeline.seek(step)), at(9, step));
    ASSERT_LE(timeline.checkpoints(), Timeline::kMaxCheckpoints);
  }
  EXPECT_TRUE(timeline.seek(kAllSteps).finished());
  EXPECT_GE(timeline.checkpoints(), Timeline::kMaxCheckpoints / 2);
}

TEST(Timeline, AFarSeekAdvancesInSlicesWhateverComesBetween) {
  Timeline timeline(at(10, 0), 100);
  Steps reached = 0;
  while (reached < 50000) {
    const Steps next = timeline.seek(50000, 1000).step();
    ASSERT_EQ(next, reached + 1000);
    reached = next;
    ASSERT_EQ(as_tree(timeline.seek(7, 1000)), at(10, 7));
  }
}

TEST(Tree, HoldsEveryPlacementOfTheOracle) {
  const std::vector<Recorded> steps = record(8);
  const TreeWindow tree = tree_window(at(8, 500), 1000);
  ASSERT_EQ(tree.nodes.size(), 2056);
  EXPECT_EQ(std::ranges::count(tree.nodes, true, &TreeNode::solution), 92);
  EXPECT_EQ(tree.last_step, 17868);
  for (const TreeNode& node : tree.nodes) {
    std::vector<int> path{node.square.column};
    for (int above = node.parent; above >= 0; above = tree.nodes[above].parent) {
      path.insert(path.begin(), tree.nodes[above].square.column);
    }
    ASSERT_EQ(steps[node.placed_at], (Recorded{StepKind::kPlace, node.square, path, {}}));
    path.pop_back();
    ASSERT_EQ(steps[node.lifted_at], (Recorded{StepKind::kRetreat, node.square, path, {}}));
  }
}

TEST(Tree, WindowsTileTheSearchAndHoldTheQueensOnTheBoard) {
  for (const int branches : {2, 7, 12}) {
    TreeWindow held = tree_window(at(6, 0), branches);
    for (TreeSearch search = at(6, 0); !search.finished(); search.advance(1, Until::kLimit)) {
      const Steps step = search.step();
      const TreeWindow window = tree_window(search, branches);
      ASSERT_EQ(window.first_step, step > held.last_step ? step : held.first_step);
      ASSERT_GE(window.last_step, step);
      held = window;

      std::vector<int> standing;
      int tips = 1;
      for (int index = 0; index < std::ssize(window.nodes); ++index) {
        const TreeNode& node = window.nodes[index];
        if (node.parent != index - 1) ++tips;
        if (node.placed_at <= step && (node.lifted_at == 0 || node.lifted_at > step)) {
          standing.push_back(node.square.column);
        }
      }
      ASSERT_EQ(standing, observe(search).queens) << "step " << step;
      ASSERT_LE(tips, branches);
    }
  }
}

}  // namespace
}  // namespace queens
