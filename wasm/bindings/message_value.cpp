#include "bindings/message_value.hpp"

#include <emscripten/bind.h>

namespace queens {
namespace {

using emscripten::val;

val phrase_value(const char* kind, const val& values, const std::string& text) {
  val phrase = val::object();
  phrase.set("kind", kind);
  phrase.set("values", values);
  phrase.set("english", text);
  return phrase;
}

val value_of(const Message& message) {
  if (message.empty()) return val::undefined();
  if (message.form == Message::Form::kNumber) return val(static_cast<double>(message.number));
  if (message.form == Message::Form::kText) return val(message.text);
  val values = val::array();
  for (std::size_t i = 0; i < message.values.size(); ++i)
    values.set(i, value_of(message.values[i]));
  if (message.form == Message::Form::kList) return values;
  return phrase_value(message.wording->kind, values, english(message));
}

}  // namespace

MaybeMessage write_message(const Message& message) { return MaybeMessage(value_of(message)); }

MaybeMessage write_message(const Error& error) {
  if (!error.facts.empty()) return write_message(error.facts);
  return MaybeMessage(phrase_value("", val::array(), error.message));
}

val refusal(const Error& error) {
  val result = val::object();
  result.set("refusal", write_message(error));
  return result;
}

EMSCRIPTEN_BINDINGS(message) {
  emscripten::register_type<MaybeMessage>(QUEENS_MESSAGE_TYPE " | undefined");
}

}  // namespace queens
