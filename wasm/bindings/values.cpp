#include "bindings/values.hpp"

#include <emscripten/bind.h>

#include <functional>
#include <span>
#include <vector>

namespace queens::script {

Position from_script(const PositionValue& value) {
  Position position{value.size, emscripten::vecFromJSArray<Square>(value.queens), {}};
  for (const Square square : emscripten::vecFromJSArray<Square>(value.blocked)) {
    position.blocked[square.row] |= column_bit(square.column);
  }
  return position;
}

PositionValue to_script(const Position& position) {
  return {position.size, array_of<Squares>(position.queens, std::identity{}),
          squares_in(position.blocked, position.size)};
}

Squares squares_in(const RowMasks& masks, int size) {
  std::vector<Square> squares;
  for (int row = 0; row < size; ++row) {
    for (Columns left = masks[row]; left != 0; left = without_leftmost(left)) {
      squares.push_back({row, leftmost(left)});
    }
  }
  return array_of<Squares>(squares, std::identity{});
}

Numbers list_of(const Solution& solution) {
  return array_of<Numbers>(std::span(solution.columns).first(solution.size),
                           [](int column) { return column + 1; });
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::value_object<Square>("Square")
      .field("row", &Square::row)
      .field("column", &Square::column);
  emscripten::register_type<Squares>("readonly Square[]");
  emscripten::register_type<Text>("string");
  emscripten::register_type<Numbers>("number[]");
  emscripten::value_object<PositionValue>("Position")
      .field("size", &PositionValue::size)
      .field("queens", &PositionValue::queens)
      .field("blocked", &PositionValue::blocked);
}

}  // namespace queens::script
