#include "kernel/check/verdict.hpp"

#include <utility>

#include "kernel/check/solution_set.hpp"

namespace queens {

Verdict verdict_on(Reading reading, const Exercise& exercise) {
  Verdict verdict{std::move(reading)};
  const Boards& boards = verdict.reading.boards;
  const Position given = exercise.given.value_or(Position{verdict.reading.size, {}, {}});
  const Expectation expected =
      exercise.expected.value_or(boards.size() == 1 ? Expectation::kOne : Expectation::kAll);
  const bool whole_list = expected == Expectation::kAll || expected == Expectation::kUnique;
  verdict.expected = expected;
  verdict.unmarked = expected == Expectation::kLast ? boards.size() - 1 : 0;

  SolutionSet found(expected == Expectation::kUnique ? Listing::kUnique : Listing::kAll);
  for (auto i = static_cast<std::uint32_t>(verdict.unmarked); i < boards.size(); ++i) {
    const WrittenBoard board = boards[i];
    const bool laid_out = board.fault.empty();
    if (const auto flaw = laid_out ? flaw_of(board.position, given) : Flaw{}) {
      verdict.wrong.push_back({i, *flaw});
    } else if (const auto original = found.add(board.position.queens, i)) {
      verdict.repeated.push_back({i, *original});
    }
    if (whole_list || verdict.marked() > 1) continue;
    verdict.single = {board.position.queens.size(), {}};
    if (laid_out && !verdict.wrong.empty()) verdict.single->clashes = tally_clashes(board.position);
  }
  verdict.right = found.size();
  if (whole_list) verdict.missing = missing_from(found, given);
  return verdict;
}

}  // namespace queens
