#include "kernel/search/comparison.hpp"

#include <algorithm>
#include <vector>

namespace queens {

Work work_to_first_solution(const Method& method, int size, int sideways) {
  const bool repair = method.family == Family::kRepair;
  Work work{.runs = !repair ? 1 : size <= kMaxSearchSize ? 1000 : 100};
  std::vector<Steps> queens;
  for (int seed = 1; seed <= work.runs; ++seed) {
    const auto search = method.begin({{size, {}, {}}, static_cast<std::uint32_t>(seed), sideways});
    search->advance(kAllSteps, Until::kSolution);
    const SearchTotals& totals = search->totals();
    const Steps boards = totals.restarts + 1;
    queens.push_back(repair ? boards * size + totals.moves : totals.placed);
    work.solved += static_cast<int>(totals.solutions);
    work.boards += boards;
  }
  std::ranges::sort(queens);
  work.queens = queens[queens.size() / 2];
  return work;
}

}  // namespace queens
