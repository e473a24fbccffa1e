// Reading and writing positions.
#include <emscripten/bind.h>

#include <array>
#include <new>
#include <optional>
#include <string>

#include "bindings/play/reading_value.hpp"
#include "bindings/values.hpp"
#include "kernel/check/exercise.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/writing.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(TopicName);

struct QuestionValue {
  TopicName topic{val::undefined()};
  int answer = 0;
  MaybeMessage doubt{val::undefined()};
};

struct ReadingValue {
  MaybeMessage error{val::undefined()};  // If there is one, nothing else is set.
  Questions questions{val::array()};
  PositionValue position{};
};

ReadingValue read_one(const std::string& text, const Options& options) {
  if (text.size() > kMaxScriptTextBytes)
    return {write_message(text_too_large(kMaxScriptTextBytes))};
  const Result<Reading> reading = read_position(text, options_from(options));
  if (!reading) return {write_message(reading.error())};
  return {MaybeMessage(val::undefined()), questions_of(*reading),
          to_script(reading->boards[0].position)};
}

// It never has a question.
ReadingValue read_given_position(const std::string& text, int size) {
  const Result<Position> given = read_given(text, size);
  if (!given) return {write_message(given.error())};
  ReadingValue value;
  value.position = to_script(*given);
  return value;
}

std::string grid(const PositionValue& value) { return write_grid(from_script(value)); }
std::string fen(const PositionValue& value) { return write_fen(from_script(value)); }

}  // namespace

ReadOptions options_from(const Options& options) {
  const auto get = [&](const char* name) -> std::optional<int> {
    const val value = options[name];
    return value.isUndefined() ? std::nullopt : std::optional(value.as<int>());
  };
  return {get("size").value_or(0),
          get("fallbackSize").value_or(0),
          get("origin"),
          get("mark"),
          get("order"),
          get("doubtful")};
}

Questions questions_of(const Reading& reading) {
  return array_of<Questions>(reading.questions, [](const Question& question) {
    constexpr std::array kNames{"origin", "mark", "order", "doubtful"};
    return QuestionValue{TopicName{val(kNames[static_cast<int>(question.topic)])}, question.answer,
                         write_message(question.doubt)};
  });
}

EMSCRIPTEN_BINDINGS(notation) {
  // Without exceptions, a failed allocation would abort with no word of the cause.
  std::set_new_handler([] {
    val::global("RangeError").new_(std::string("There is not enough memory to go on.")).throw_();
  });
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<Options>(
      "{ size?: number, fallbackSize?: number, origin?: number, mark?: number, order?: number, "
      "doubtful?: number }");
  register_type<TopicName>("'origin' | 'mark' | 'order' | 'doubtful'");
  register_type<Questions>("Question[]");
  value_object<QuestionValue>("Question")
      .field("topic", &QuestionValue::topic)
      .field("answer", &QuestionValue::answer)
      .field("doubt", &QuestionValue::doubt);
  value_object<ReadingValue>("Reading")
      .field("error", &ReadingValue::error)

      .field("questions", &ReadingValue::questions)
      .field("position", &ReadingValue::position);

  emscripten::function("readPosition(text, options)", read_one);
  emscripten::function("readGiven(text, size)", read_given_position);
  emscripten::function("writeGrid(position)", grid);
  emscripten::function("writeFen(position)", fen);
  emscripten::function("maxTextBytes", +[] { return kMaxScriptTextBytes; });
  emscripten::function(
      "textTooLarge", +[] { return write_message(text_too_large(kMaxScriptTextBytes)); });
}

}  // namespace queens::script
