// The reader of each notation. It finds the shape of the boards from all the lines, and only then
// decides which lines are boards. Boards come back with their faults.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "kernel/notation/lines.hpp"
#include "kernel/notation/reading.hpp"

namespace queens::notation {

// One reading under way.
struct ReadState {
  Lines lines;
  ReadOptions options;
  // The lines are those that an earlier reading skipped, and only whole boards are wanted.
  bool leftovers = false;
  std::vector<bool> used = std::vector<bool>(lines.count() + 1);  // By line number.
  Reading reading{};

  // Asks about a line that may or may not be a board. True if it is to be taken for one.
  bool accept_doubtful(int line, std::string_view why);
};

// A line's vote for a notation: for a line that is surely of it, and for one that only may be.
constexpr int kStrongVote = 16;
constexpr int kWeakVote = 1;

int fen_vote(const TextLine& line);
std::optional<Error> read_fen(ReadState& state);

int grid_vote(const TextLine& line);
std::optional<Error> read_grids(ReadState& state);

int squares_vote(const TextLine& line);
std::optional<Error> read_squares(ReadState& state);

// Lists of columns, and row and column pairs.
int numbers_vote(const TextLine& line);
std::optional<Error> read_numbers(ReadState& state);

Error too_large(int line);

}  // namespace queens::notation
