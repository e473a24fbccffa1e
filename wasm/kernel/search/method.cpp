#include "kernel/search/method.hpp"

#include <algorithm>

#include "kernel/notation/square_name.hpp"

namespace queens {
namespace {

bool has_one_queen_in_each(int Square::* line, const Position& position) {
  Columns lines = 0;
  for (const Square queen : position.queens) lines |= column_bit(queen.*line);
  return lines == all_columns(position.size) && std::ssize(position.queens) == position.size;
}

Result<Position> start_of_repair(Position position) {
  if (position.blocked != RowMasks{}) {
    return Error{"This method moves queens along whole rows, so it cannot take blocked squares."};
  }
  if (position.queens.empty() || has_one_queen_in_each(&Square::row, position)) return position;
  if (!has_one_queen_in_each(&Square::column, position)) {
    const std::string size = std::to_string(position.size);
    return Error{"This method starts from " + size +
                 " queens, one in each row or one in each column. " +
                 (std::ssize(position.queens) == position.size
                      ? "Here some share a row, and some a column."
                      : "This position has " + std::to_string(position.queens.size()) + ".")};
  }
  for (Square& queen : position.queens) std::swap(queen.row, queen.column);
  return position;
}

Result<Position> start_of_tree(Position position) {
  for (const Square queen : position.queens) {
    for (const Square other : position.queens) {
      if (!attacks(queen, other)) continue;
      return Error{"This method never moves the position's queens, and those on " +
                   square_name(queen, position.size) + " and " + square_name(other, position.size) +
                   " attack each other."};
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
