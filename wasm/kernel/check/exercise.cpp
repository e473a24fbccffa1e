#include "kernel/check/exercise.hpp"

#include <algorithm>
#include <vector>

#include "kernel/check/flaw.hpp"
#include "kernel/check/phrases.hpp"
#include "kernel/notation/square_name.hpp"

namespace queens {

std::optional<Expectation> expectation_named(std::string_view name) {
  const auto found = std::ranges::find(kExpectationNames, name);
  if (found == kExpectationNames.end()) return std::nullopt;
  return static_cast<Expectation>(found - kExpectationNames.begin());
}

Result<Position> read_given(std::string_view text, int size) {
  if (size > kMaxSize) return position_too_large();
  ReadOptions options;
  options.size = size;
  const Result<Reading> reading = read_position(text, options);
  if (!reading) return reading.error();
  for (const Question& question : reading->questions) {
    if (question.doubt.empty()) continue;
    return Error{phrases::kGivenInDoubt(question.doubt)};
  }
  Position given = reading->boards[0].position;
  if (const std::vector<Clash> clashes = clashes_in(given); !clashes.empty()) {
    const auto [first, second] = clashes.front();
    const Line line = line_between(first, second);
    const auto& phrase = line == Line::kRow      ? phrases::kGivenShareRow
                         : line == Line::kColumn ? phrases::kGivenShareColumn
                                                 : phrases::kGivenShareDiagonal;
    return Error{phrase(square_name(first, given.size), square_name(second, given.size))};
  }
  return given;
}

Result<Reading> read_answers(std::string_view text, ReadOptions options, const Exercise& exercise) {
  options.answers = true;
  options.last_only = exercise.expected == Expectation::kLast;
  if (exercise.given) options.size = exercise.given->size;
  return read_positions(text, options);
}

}  // namespace queens
