// The solver: what a position holds, and how it can go on.
#include "kernel/solver/solver.hpp"

#include <emscripten/bind.h>

#include <optional>
#include <string>

#include "bindings/plan_value.hpp"
#include "bindings/play/watcher.hpp"
#include "bindings/values.hpp"
#include "kernel/check/words.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Clashes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Counts);
EMSCRIPTEN_DECLARE_VAL_TYPE(SharedLine);

struct ClashValue {
  Square from;
  Square to;
  SharedLine line{val::undefined()};
};

struct Review {
  bool solved = false;
  Clashes clashes{val::array()};
  Squares attacked{val::array()};  // The empty squares that a queen attacks.
};

Review review(const PositionValue& value) {
  const Position position = from_script(value);
  RowMasks attacked = allowed_squares(position);
  for (int row = 0; row < position.size; ++row) {
    attacked[row] = all_columns(position.size) & ~attacked[row] & ~position.blocked[row];
  }
  for (const Square queen : position.queens) attacked[queen.row] &= ~column_bit(queen.column);
  const auto described = [](Clash clash) {
    return ClashValue{clash.first, clash.second, SharedLine{val(std::string(line_of(clash)))}};
  };
  return {!flaw_of(position), array_of<Clashes>(clashes_in(position), described),
          squares_in(attacked, position.size)};
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Lists);

Lists some_solutions(const PositionValue& value, unsigned limit, const OnProgress& on_progress) {
  return array_of<Lists>(some_completions(from_script(value), limit, watcher(on_progress)),
                         list_of);
}

struct CompletionsValue {
  Count total = 0;
  Counts through{val::array()};
};

CompletionsValue completions(const PositionValue& value, const OnProgress& on_progress) {
  const Completions found = count_completions(from_script(value), watcher(on_progress));
  return {found.total, array_of<Counts>(found.through, [](Count count) { return val(count); })};
}

struct EffortValue {
  double steps = 0;
  double solutions = 0;
  std::optional<PlanValue> join;
};

EffortValue effort(const PositionValue& value) {
  const auto [walk, join] = effort_to_count(from_script(value));
  return {walk.steps, walk.solutions, join ? std::optional(write_plan(*join)) : std::nullopt};
}

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<OnProgress>("(steps: number, done: number) => void");
  register_type<Clashes>("Clash[]");
  register_type<SharedLine>("NamedClash['line']");
  register_type<Counts>("bigint[]");
  register_type<Lists>("number[][]");
  emscripten::register_optional<PlanValue>();
  value_object<ClashValue>("Clash")
      .field("from", &ClashValue::from)
      .field("to", &ClashValue::to)
      .field("line", &ClashValue::line);
  value_object<Review>("Review")
      .field("solved", &Review::solved)
      .field("clashes", &Review::clashes)
      .field("attacked", &Review::attacked);
  value_object<CompletionsValue>("Completions")
      .field("total", &CompletionsValue::total)
      .field("through", &CompletionsValue::through);
  value_object<EffortValue>("Effort")
      .field("steps", &EffortValue::steps)
      .field("solutions", &EffortValue::solutions)
      .field("join", &EffortValue::join);

  emscripten::function("review(position)", review);
  emscripten::function("someSolutions(position, limit, onProgress)", some_solutions);
  emscripten::function("completions(position, onProgress)", completions);
  emscripten::function("effort(position)", effort);
}

}  // namespace queens::script
