// How script names a search.
#pragma once

#include <string>

#include "bindings/values.hpp"
#include "kernel/search/method.hpp"
#include "kernel/search/timeline.hpp"

namespace queens::script {

struct SearchSpec {
  Text method;             // One of kMethods.
  PositionValue position;  // As startingPosition gave it, or empty.
  std::uint32_t seed = 0;
  int sideways = 0;
};

inline const Method& method_of(const SearchSpec& spec) {
  return *method_named(spec.method.as<std::string>());
}

// Good until the next call.
Timeline& timeline_of(const SearchSpec& spec);

inline double number(Steps steps) { return static_cast<double>(steps); }

}  // namespace queens::script
