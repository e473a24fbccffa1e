// Marks a text's boards. The verdict is facts alone, and the same at every size: the report, the
// table, the JSON, the script API and the page each only put it into words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

#include "kernel/check/exercise.hpp"
#include "kernel/check/flaw.hpp"
#include "kernel/check/missing.hpp"
#include "kernel/notation/reading.hpp"

namespace queens {

// Here a board is named by its place in the reading, from 0.
struct WrongBoard {
  std::uint32_t board = 0;
  Flaw flaw;
};

struct RepeatedBoard {
  std::uint32_t board = 0;
  std::uint32_t original = 0;  // The same solution or, under kUnique, one of its family.
};

// More on a board that is marked by itself.
struct SingleBoard {
  std::size_t queens = 0;
  ClashTally clashes;
};

// Each marked board is right, wrong or repeated.
struct Verdict {
  Reading reading;
  Expectation expected = Expectation::kOne;
  std::size_t unmarked = 0;  // The boards before the last, under kLast.
  std::size_t right = 0;
  std::deque<WrongBoard> wrong{};
  std::deque<RepeatedBoard> repeated{};
  std::optional<Missing> missing{};     // Under kAll and kUnique.
  std::optional<SingleBoard> single{};  // Under the others, if one board is marked.

  std::size_t marked() const { return reading.boards.size() - unmarked; }
  bool passes() const { return wrong.empty() && repeated.empty() && (!missing || missing->none()); }
};

// `reading` comes from read_answers() with the same exercise.
Verdict verdict_on(Reading reading, const Exercise& exercise = {});

}  // namespace queens
