#include "kernel/search/method.hpp"

#include <algorithm>

#include "kernel/notation/square_name.hpp"
#include "kernel/search/phrases.hpp"

namespace queens {
namespace {

bool has_one_queen_in_each(int Square::* line, const Position& position) {
  Columns lines = 0;
  for (const Square queen : position.queens) lines |= column_bit(queen.*line);
  return lines == all_columns(position.size) && std::ssize(position.queens) == position.size;
}

Result<Position> start_of_repair(Position position) {
  if (position.blocked != RowMasks{}) {
    return Error{phrases::kRepairOfBlocks()};
  }
  if (position.queens.empty() || has_one_queen_in_each(&Square::row, position)) return position;
  if (!has_one_queen_in_each(&Square::column, position)) {
    const std::ptrdiff_t queens = std::ssize(position.queens);
    return Error{queens == position.size ? phrases::kRepairOfSharedLines(position.size)
                                         : phrases::kRepairOfOtherNumber(position.size, queens)};
  }
  for (Square& queen : position.queens) std::swap(queen.row, queen.column);
  return position;
}

Result<Position> start_of_tree(Position position) {
  for (const Square queen : position.queens) {
    for (const Square other : position.queens) {
      if (!attacks(queen, other)) continue;
      return Error{phrases::kFixedQueensClash(square_name(queen, position.size),
                                              square_name(other, position.size))};
    }
  }
  return position;
}

}  // namespace

const Method* method_named(std::string_view name) {
  const auto found = std::ranges::find(kMethods, name, &Method::name);
  return found != kMethods.end() ? &*found : nullptr;
}

Result<Position> starting_position(const Method& method, Position position) {
  return method.family == Family::kTree ? start_of_tree(std::move(position))
                                        : start_of_repair(std::move(position));
}

}  // namespace queens
