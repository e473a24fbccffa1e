// The methods: their names, the starts that they take, and how their work compares.
#include <emscripten/bind.h>

#include "bindings/message_value.hpp"
#include "bindings/search/spec.hpp"
#include "kernel/large/approximation.hpp"
#include "kernel/large/large_board.hpp"
#include "kernel/search/comparison.hpp"

namespace queens::script {
namespace {

struct StartingPosition {
  PositionValue position;
  bool reflected = false;
  MaybeMessage refusal{emscripten::val::undefined()};
};

struct MethodWork {
  double queens;
  int runs;
  int solved;
  double boards;
};

StartingPosition start_of(const SearchSpec& spec) {
  const Position given = from_script(spec.position);
  const Result<Position> taken = starting_position(method_of(spec), given);
  if (!taken) return {spec.position, false, write_message(taken.error())};
  return {to_script(*taken), *taken != given};
}

MethodWork work_of(const SearchSpec& spec) {
  const Work work = work_to_first_solution(method_of(spec), spec.position.size, spec.sideways);
  return {number(work.queens), work.runs, work.solved, number(work.boards)};
}

// For build/wasm/constants.ts, like those of the core module.
emscripten::val search_constants() {
  using emscripten::val;
  val methods = val::object();
  for (const Method& method : kMethods) {
    val about = val::object();
    about.set("family", val(method.family == Family::kTree ? "tree" : "repair"));
    about.set("slice", number(method.slice));
    methods.set(std::string(method.name), about);
  }
  val all = val::object();
  all.set("METHODS", methods);
  all.set("MAX_SEARCH_SIZE", val(kMaxSearchSize));
  all.set("MAX_COMPARED_SIZE", val(kMaxPlottedSize));
  all.set("MAX_LARGE_SIZE", val(kMaxScriptSize));
  all.set("MAX_APPROXIMATED_SIZE", val(kMaxApproximatedSize));
  all.set("MAX_SIDEWAYS", val(kMaxSideways));
  return all;
}

}  // namespace

EMSCRIPTEN_BINDINGS(methods) {
  emscripten::value_object<StartingPosition>("StartingPosition")
      .field("position", &StartingPosition::position)
      .field("reflected", &StartingPosition::reflected)
      .field("refusal", &StartingPosition::refusal);
  emscripten::value_object<MethodWork>("Work")
      .field("queens", &MethodWork::queens)
      .field("runs", &MethodWork::runs)
      .field("solved", &MethodWork::solved)
      .field("boards", &MethodWork::boards);
  emscripten::function("startingPosition", &start_of);
  emscripten::function("workToFirstSolution", &work_of);
  emscripten::function("constants", &search_constants);
}

}  // namespace queens::script
