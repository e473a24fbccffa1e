#include "kernel/message.hpp"

namespace queens {
namespace {

std::string filled_in(std::string_view pattern, const std::vector<Message>& values) {
  std::string text;
  for (std::size_t open = 0; (open = pattern.find('{')) != pattern.npos;) {
    const std::size_t close = pattern.find('}');
    const Message& value = values[pattern[open + 1] - '0'];
    text += pattern.substr(0, open);
    text += close == open + 2 ? english(value)
                              : counted(value.number, pattern.substr(open + 3, close - open - 3));
    pattern.remove_prefix(close + 1);
  }
  return text += pattern;
}

}  // namespace

Message::Message(std::vector<Message> items, const Wording* phrase)
    : form(phrase != nullptr ? Form::kPhrase : Form::kList),
      wording(phrase),
      values(std::move(items)) {}

std::string english(const Message& message) {
  if (message.form == Message::Form::kNumber) return std::to_string(message.number);
  if (message.wording != nullptr) return filled_in(message.wording->english, message.values);
  std::string text = message.text;
  for (const Message& item : message.values) text += (text.empty() ? "" : ", ") + english(item);
  return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace queens
