// Challenges, their levels, and hints.
#include <emscripten/bind.h>

#include <array>
#include <cstdint>
#include <string>

#include "bindings/play/watcher.hpp"
#include "bindings/values.hpp"
#include "kernel/solver/challenge.hpp"
#include "kernel/solver/hint.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(HintKind);
EMSCRIPTEN_DECLARE_VAL_TYPE(AttackValues);
EMSCRIPTEN_DECLARE_VAL_TYPE(LevelName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LevelOrNull);

struct AttackValue {
  Square from;
  Square to;
};

struct HintValue {
  HintKind kind{val::undefined()};
  Square square;
  bool line_is_row = true;
  int line = 0;
  Squares forced{val::array()};
  AttackValues attacks{val::array()};
};

HintValue hint(const PositionValue& value, unsigned fixed, const Squares& crosses,
               const OnProgress& on_progress) {
  constexpr std::array kNames{"solved",     "hopeless", "forced",   "crossOut",    "guess",
                              "wrongCross", "clashing", "inTheWay", "oneOfSeveral"};
  const RowMasks crossed = from_script({.size = value.size, .blocked = crosses}).blocked;
  const Hint found = hint_for(from_script(value), fixed, crossed, watcher(on_progress));
  return {HintKind{val(kNames[static_cast<int>(found.kind)])},
          found.square,
          found.line.is_row,
          found.line.index,
          array_of<Squares>(found.forced, [](Square queen) { return queen; }),
          array_of<AttackValues>(found.attacks,
                                 [](auto pair) { return AttackValue{pair.first, pair.second}; })};
}

template <typename T>
T or_range_error(const Result<T>& made) {
  if (!made) val::global("RangeError").new_(made.error().message).throw_();
  return *made;
}

PositionValue at_level(int size, const LevelName& name, std::uint32_t seed) {
  const Level level = level_named(name.as<std::string>()).value_or(Level::kEasy);
  return to_script(or_range_error(challenge_at_level(size, level, seed)).position);
}

LevelOrNull level_of(const PositionValue& value) {
  const std::optional<Rating> rating = rating_of(from_script(value));
  return LevelOrNull{rating ? val(std::string(to_string(rating->level))) : val::null()};
}

}  // namespace

EMSCRIPTEN_BINDINGS(challenges) {
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<HintKind>(
      "'solved' | 'hopeless' | 'forced' | 'crossOut' | 'guess' | 'wrongCross' | 'clashing' | "
      "'inTheWay' | 'oneOfSeveral'");
  register_type<AttackValues>("Attack[]");
  register_type<LevelName>("'easy' | 'medium' | 'hard'");
  register_type<LevelOrNull>("'easy' | 'medium' | 'hard' | null");
  value_object<AttackValue>("Attack")
      .field("from", &AttackValue::from)
      .field("to", &AttackValue::to);
  value_object<HintValue>("Hint")
      .field("kind", &HintValue::kind)
      .field("square", &HintValue::square)
      .field("lineIsRow", &HintValue::line_is_row)
      .field("line", &HintValue::line)
      .field("forced", &HintValue::forced)
      .field("attacks", &HintValue::attacks);

  emscripten::function("hint(position, fixed, crosses, onProgress)", hint);
  emscripten::function("challengeAtLevel(size, level, seed)", at_level);
  emscripten::function("levelOf(position)", level_of);
  emscripten::function(
      "dailyChallenge(day)",
      +[](std::uint32_t day) { return to_script(daily_challenge(day).position); });
  emscripten::function("minChallengeSize", +[] { return kMinChallengeSize; });
}

}  // namespace queens::script
