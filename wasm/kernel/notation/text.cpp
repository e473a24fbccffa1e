#include "kernel/notation/text.hpp"

namespace queens::notation {

std::string_view trimmed(std::string_view text, Characters set) {
  take_while(text, [&](char c) { return among(set, c); });
  while (!text.empty() && among(set, text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_word(std::string_view& text, Characters separators) {
  take_while(text, [&](char c) { return among(separators, c); });
  return take_while(text, [&](char c) { return !among(separators, c); });
}

std::string_view take_character(std::string_view& text) {
  std::size_t length = 1;
  while (text[0] & 0x80 && length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  const std::string_view character = text.substr(0, length);
  text.remove_prefix(length);
  return character;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view known) { return std::ranges::equal(word, known, {}, lower); });
}

int value_of(std::string_view digits) {
  int value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), kHugeValue);
  return value;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  if (text.size() <= kLongest) return '"' + std::string(text) + '"';
  std::size_t cut = kLongest;
  while (cut > 0 && (text[cut] & 0xC0) == 0x80) --cut;  // Not in the middle of a character.
  return '"' + std::string(text.substr(0, cut)) + "...\"";
}

Error error_at(int line, const Message& cause) { return phrases::kOnLine(line, cause); }

std::size_t Tally::commonest() const {
  std::pair<std::size_t, std::size_t> best;
  for (const auto& [value, count] : counts_) best = std::max(best, {count, value});
  return best.second;
}

}  // namespace queens::notation
