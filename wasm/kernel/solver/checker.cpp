#include "kernel/solver/checker.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "kernel/notation/square_name.hpp"
#include "kernel/notation/text.hpp"
#include "kernel/solutions/symmetry.hpp"
#include "kernel/solutions/walk.hpp"
#include "kernel/solver/solver.hpp"

namespace queens {
namespace {

// The first board to have each solution, or each family's representative.
using FirstBoards = std::map<Solution, std::uint32_t>;

bool avoids(const Solution& solution, const RowMasks& blocked) {
  for (int row = 0; row < solution.size; ++row) {
    if (contains(blocked[row], solution.columns[row])) return false;
  }
  return true;
}

std::deque<MissingSolution> missing_from(const FirstBoards& given, int size, Listing listing,
                                         const RowMasks& blocked) {
  std::deque<MissingSolution> missing;
  std::uint32_t number = 0;
  for (SolutionWalk walk(size, listing); walk.next();) {
    ++number;
    if (given.contains(walk.solution())) continue;
    const auto family = relatives(walk.solution());
    for (const Solution& member :
         std::span(family).first(listing == Listing::kAll ? 1 : kSymmetries)) {
      if (!avoids(member, blocked)) continue;
      missing.push_back({number, member});
      break;
    }
  }
  return missing;
}

// A grid that draws its empty squares, or those of one colour, as # sets no challenge.
RowMasks challenge_blocks(const Position& position) {
  RowMasks filled = position.blocked;
  for (const Square queen : position.queens) filled[queen.row] |= column_bit(queen.column);
  for (const int colour : {0, 1}) {
    bool covered = position.size > 1;
    for (int row = 0; row < position.size; ++row) {
      const Columns squares =
          Columns{0x55555555} << (row + colour) % 2 & all_columns(position.size);
      covered = covered && (filled[row] & squares) == squares;
    }
    if (covered) return {};
  }
  return position.blocked;
}

}  // namespace

std::vector<Clash> clashes_in(const Position& position) {
  const std::vector<Square>& queens = position.queens;
  std::vector<Clash> clashes;
  for (std::size_t i = 0; i < queens.size(); ++i) {
    for (std::size_t j = i + 1; j < queens.size(); ++j) {
      if (attacks(queens[i], queens[j])) clashes.push_back({queens[i], queens[j]});
    }
  }
  return clashes;
}

std::string describe(Clash clash, int size) {
  const Line line = line_between(clash.first, clash.second);
  const char* const shared = line == Line::kRow      ? "row"
                             : line == Line::kColumn ? "column"
                                                     : "diagonal";
  return square_name(clash.first, size) + " and " + square_name(clash.second, size) + " share a " +
         shared;
}

std::string flaw_of(const Position& position) {
  const std::vector<Square>& queens = position.queens;
  for (std::size_t i = 0; i < queens.size(); ++i) {
    if (contains(position.blocked[queens[i].row], queens[i].column)) {
      return square_name(queens[i], position.size) + " is blocked";
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (attacks(queens[j], queens[i])) return describe({queens[j], queens[i]}, position.size);
    }
  }
  if (std::cmp_equal(queens.size(), position.size)) return {};
  return "it has " + notation::counted(queens.size(), "queen") + ", not " +
         std::to_string(position.size);
}

std::optional<Expectation> expectation_named(std::string_view name) {
  const auto found = std::ranges::find(kExpectationNames, name);
  if (found == kExpectationNames.end()) return std::nullopt;
  return static_cast<Expectation>(found - kExpectationNames.begin());
}

Error too_large_to_compare() {
  return {"Whether a list is complete can be checked up to size " +
          std::to_string(kMaxComparedSize) + " only."};
}

Result<ListReport> check_list(const Reading& reading, std::optional<Expectation> expected) {
  ListReport report;
  report.expected =
      expected.value_or(reading.boards.size() == 1 ? Expectation::kOne : Expectation::kAll);
  report.compared = report.expected != Expectation::kOne && reading.size <= kMaxComparedSize;
  if (expected && expected != Expectation::kOne && !report.compared) {
    return too_large_to_compare();
  }
  const Listing listing =
      report.expected == Expectation::kUnique ? Listing::kUnique : Listing::kAll;
  FirstBoards given;
  RowMasks blocked = challenge_blocks(reading.boards[0].position);
  for (std::uint32_t i = 0; i < reading.boards.size(); ++i) {
    const WrittenBoard board = reading.boards[i];
    if (board.position.blocked != blocked) blocked = {};
    if (!board.fault.empty() || !flaw_of(board.position).empty()) {
      report.wrong.push_back(i);
      continue;
    }
    const Solution solution = solution_of(board.position.queens);
    const auto [first, is_new] =
        given.try_emplace(listing == Listing::kAll ? solution : representative(solution), i);
    if (!is_new) report.repeated.push_back({i, first->second});
  }
  report.different = given.size();
  if (report.compared) report.missing = missing_from(given, reading.size, listing, blocked);
  return report;
}

bool is_one_board(const Reading& reading, const ListReport& report) {
  return reading.boards.size() == 1 && report.expected == Expectation::kOne;
}

}  // namespace queens
