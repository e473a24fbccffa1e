// One solution of a large board, and about how many there are.
#include <emscripten/bind.h>

#include "kernel/large/approximation.hpp"
#include "kernel/large/one_solution.hpp"

namespace queens::script {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(LargeList);

// Each row's column, from 1, in memory of script's own. Empty if there is no solution.
LargeList large_solution(int size, std::uint32_t seed, bool staircase) {
  std::optional<LargeBoard> board =
      staircase ? staircase_solution(size) : repaired_solution(size, seed);
  std::vector<int> columns = board ? std::move(board->columns) : std::vector<int>{};
  for (int& column : columns) ++column;
  const emscripten::val view(emscripten::typed_memory_view(columns.size(), columns.data()));
  return LargeList(view.call<emscripten::val>("slice"));
}

double error_of(Approximation approximation) { return approximation.error(); }

}  // namespace

EMSCRIPTEN_BINDINGS(large) {
  emscripten::register_type<LargeList>("Int32Array<ArrayBuffer>");
  emscripten::value_object<Approximation>("Samples")
      .field("samples", &Approximation::samples)
      .field("value", &Approximation::value)
      .field("squares", &Approximation::squares);
  emscripten::function("largeSolution", &large_solution);
  emscripten::function("sharpened", &sharpened);
  emscripten::function("standardError", &error_of);
  emscripten::function("usualSamples", &usual_samples);
}

}  // namespace queens::script
