// Marks answers: one board clash by clash, or a program's whole list.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/board.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/solutions/solution.hpp"

namespace queens {

// A list is compared with all the solutions up to this size.
constexpr int kMaxComparedSize = 14;
Error too_large_to_compare();

struct Clash {
  Square first;
  Square second;
};

// Every pair of queens on one line, whether or not another stands between them.
std::vector<Clash> clashes_in(const Position& position);

// "a1 and h1 share a row".
std::string describe(Clash clash, int size);

// Why the position is not a solution, in a few words. Empty if it is one.
std::string flaw_of(const Position& position);

// What the text was meant to hold.
enum class Expectation : std::uint8_t {
  kOne,     // A solution. Of several boards, none may be wrong or repeated, but none is missing.
  kAll,     // Every solution.
  kUnique,  // Any one member of each family.
};

constexpr std::array<std::string_view, 3> kExpectationNames{"one", "all", "unique"};

constexpr std::string_view name_of(Expectation expected) {
  return kExpectationNames[static_cast<int>(expected)];
}
std::optional<Expectation> expectation_named(std::string_view name);

// Boards are named by their place in the reading, from 0.
struct RepeatedBoard {
  std::uint32_t board = 0;
  std::uint32_t original = 0;
};

struct MissingSolution {
  std::uint32_t number = 0;  // From 1, in the order of all solutions or of all families.
  Solution solution;
};

// It holds no words, since there may be millions of findings: findings.hpp has those.
struct ListReport {
  Expectation expected = Expectation::kAll;
  std::size_t different = 0;  // Right boards, not counting repeats.
  std::deque<std::uint32_t> wrong;
  std::deque<RepeatedBoard> repeated;
  bool compared = false;  // If not, one solution was expected or the size is too large.
  std::deque<MissingSolution> missing;

  bool flawless() const { return wrong.empty() && repeated.empty() && missing.empty(); }
};

// With no expectation, one board is taken for kOne and more for kAll. If all the boards block the
// same squares, only that challenge's solutions can be missing. Fails if every solution is expected
// at a size where that cannot be checked.
Result<ListReport> check_list(const Reading& reading, std::optional<Expectation> expected = {});

// Whether the verdict is on a single board, clash by clash.
bool is_one_board(const Reading& reading, const ListReport& report);

}  // namespace queens
