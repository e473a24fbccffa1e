#include "kernel/notation/text.hpp"

namespace queens::notation {

std::string_view trimmed(std::string_view text, Characters set) {
  take_while(text, [&](char c) { return among(set, c); });
  while (!text.empty() && among(set, text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> words_of(std::string_view text, Characters separators) {
  std::vector<std::string_view> words;
  for (;;) {
    take_while(text, [&](char c) { return among(separators, c); });
    if (text.empty()) return words;
    words.push_back(take_while(text, [&](char c) { return !among(separators, c); }));
  }
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view known) { return std::ranges::equal(word, known, {}, lower); });
}

int value_of(std::string_view digits) {
  int value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), 1'000'000);
  return value;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  if (text.size() <= kLongest) return '"' + std::string(text) + '"';
  std::size_t cut = kLongest;
  while (cut > 0 && (text[cut] & 0xC0) == 0x80) --cut;  // Not in the middle of a character.
  return '"' + std::string(text.substr(0, cut)) + "...\"";
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string by(int size) { return std::to_string(size) + " by " + std::to_string(size); }

Error error_at(int line, const std::string& cause) {
  return {"Line " + std::to_string(line) + ": " + cause + "."};
}

void Tally::add(std::size_t value, std::size_t weight) {
  if (weight == 0) return;
  value = std::min<std::size_t>(value, 10'000);
  if (value >= votes_.size()) votes_.resize(value + 1);
  votes_[value] += weight;
}

int Tally::commonest() const {
  std::size_t best = 0;
  for (std::size_t value = 0; value < votes_.size(); ++value) {
    if (votes_[value] >= votes_[best]) best = value;
  }
  return static_cast<int>(best);
}

}  // namespace queens::notation
