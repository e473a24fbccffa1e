// Positions as plain script values, so that script never owns a C++ object.
#pragma once

#include <emscripten/val.h>

#include <string>

#include "kernel/board.hpp"
#include "kernel/solutions/solution.hpp"

namespace queens::script {

EMSCRIPTEN_DECLARE_VAL_TYPE(Squares);
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);

// A string. A std::string field would be declared as any of the things that convert to one.
struct Text : emscripten::val {
  explicit Text(const emscripten::val& value) : val(value) {}
  Text(const std::string& text = {}) : val(text) {}
};

struct PositionValue {
  int size = 0;
  Squares queens{emscripten::val::array()};
  Squares blocked{emscripten::val::array()};
};

// An array of `convert(item)` for each item.
template <typename Array, typename Items, typename Convert>
Array array_of(const Items& items, Convert convert) {
  Array array{emscripten::val::array()};
  for (const auto& item : items) array.template call<void>("push", convert(item));
  return array;
}

// The value must have come from this module, or have its squares on the board.
Position from_script(const PositionValue& value);
PositionValue to_script(const Position& position);

Squares squares_in(const RowMasks& masks, int size);

// Each row's column, from 1.
Numbers list_of(const Solution& solution);

}  // namespace queens::script
