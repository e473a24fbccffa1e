// Small tools for taking text apart, and for saying what is wrong with it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "kernel/notation/phrases.hpp"
#include "kernel/result.hpp"

namespace queens::notation {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
// Every byte beyond ASCII counts as a letter, so that words of any language are words.
constexpr bool is_letter(char c) {
  return (lower(c) >= 'a' && lower(c) <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}
constexpr bool is_letter_or_digit(char c) { return is_letter(c) || is_digit(c); }

// A set of characters, made from a literal as the program is compiled. Every character of a text is
// looked up in several.
class Characters {
 public:
  consteval Characters(const char* members) {
    for (; *members != 0; ++members) bits_[*members / 64] |= std::uint64_t{1} << *members % 64;
  }
  friend constexpr bool among(const Characters& set, char c);

 private:
  std::array<std::uint64_t, 2> bits_{};
};

constexpr Characters kSpaces = " \t";
constexpr Characters kDigits = "0123456789";
constexpr Characters kOpeners = "([{";
constexpr Characters kClosers = ")]}";

constexpr bool among(const Characters& set, char c) {
  const auto code = static_cast<unsigned char>(c);
  return code < 128 && (set.bits_[code / 64] >> code % 64 & 1) != 0;
}
// `part` is a character or a string.
constexpr bool has(std::string_view text, auto part) { return text.find(part) != text.npos; }
constexpr bool has_any(std::string_view text, Characters set) {
  return std::ranges::any_of(text, [&](char c) { return among(set, c); });
}
constexpr bool made_of(std::string_view text, Characters set) {
  return std::ranges::all_of(text, [&](char c) { return among(set, c); });
}
constexpr bool is_number(std::string_view text) { return !text.empty() && made_of(text, kDigits); }
constexpr bool starts_with_any(std::string_view text, Characters set) {
  return !text.empty() && among(set, text.front());
}
constexpr bool ends_with_any(std::string_view text, Characters set) {
  return !text.empty() && among(set, text.back());
}
inline bool has_letter(std::string_view text) { return std::ranges::any_of(text, is_letter); }

// For joining the parts of one text.
constexpr const char* start_of(std::string_view part) { return part.data(); }
constexpr const char* end_of(std::string_view part) { return part.data() + part.size(); }

// Removes the leading characters that pass the test, and returns them.
template <typename Test>
std::string_view take_while(std::string_view& text, Test test) {
  std::size_t length = 0;
  while (length < text.size() && test(text[length])) ++length;
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(length);
  return taken;
}

std::string_view trimmed(std::string_view text, Characters set = kSpaces);

// Removes the next piece between separators, and returns it. It is empty only at the end.
std::string_view take_word(std::string_view& text, Characters separators);

// Removes the first character, with all its bytes, and returns it.
std::string_view take_character(std::string_view& text);

// Calls `visit` with each line and its number, from 1.
template <typename Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    visit(line, number);
  }
}

// Compares without regard to case. `words` are in lower case.
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words);

// The value of a run of digits, or kHugeValue if that is less.
constexpr int kHugeValue = 100'000'000;
int value_of(std::string_view digits);

// In quotation marks, and cut short if it is long.
std::string quoted(std::string_view text);

// "Line 3: cause."
Error error_at(int line, const Message& cause);

// The reader's one measure of "usually": more than half.
constexpr bool most(std::size_t part, std::size_t whole) { return 2 * part > whole; }

// Finds the commonest of some numbers; of equals, the largest.
class Tally {
 public:
  void add(std::size_t value, std::size_t times = 1) { counts_[value] += times; }
  std::size_t commonest() const;  // 0 if nothing was added.

 private:
  std::map<std::size_t, std::size_t> counts_;
};

}  // namespace queens::notation
