// What the kernel has to say to a reader of the page: a kind, and its values. The kinds are listed,
// with their English, in the phrases.hpp of each folder. Nothing reads the English back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace queens {

// In the English, {0} stands for the first value, and {0 row} for "1 row" or "3 rows".
struct Wording {
  const char* kind;
  std::string_view english;
};

// A phrase with its values. Each value is a Message too: a number, a text, a list or a phrase.
struct Message {
  enum class Form : std::uint8_t { kNothing, kNumber, kText, kList, kPhrase };

  Message() = default;
  explicit Message(std::int64_t value) : form(Form::kNumber), number(value) {}
  explicit Message(std::string_view value) : form(Form::kText), text(value) {}
  explicit Message(std::vector<Message> items, const Wording* phrase = nullptr);

  bool empty() const { return form == Form::kNothing; }

  Form form = Form::kNothing;
  std::int64_t number = 0;
  std::string text;
  const Wording* wording = nullptr;
  std::vector<Message> values;
};

// A list has commas between its items.
std::string english(const Message& message);

// "1 row", "3 rows".
std::string counted(std::int64_t count, std::string_view noun);

// Calling one gives a Message. It must be a constant, since the Message points to it.
template <typename... Values>
struct Phrase : Wording {
  consteval Phrase(const char* name, std::string_view pattern) : Wording{name, pattern} {}

  Message operator()(Values... values) const {
    std::vector<Message> all;
    (all.emplace_back(std::move(values)), ...);
    return Message(std::move(all), this);
  }
};

// What a phrase's values may be, beside a Message.
namespace phrases {
using Number = std::int64_t;
using Text = std::string_view;
using List = std::vector<Message>;
}  // namespace phrases

}  // namespace queens
