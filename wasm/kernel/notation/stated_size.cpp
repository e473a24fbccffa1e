#include "kernel/notation/stated_size.hpp"

#include <algorithm>
#include <cstddef>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// A prompt is often followed by the first board, not by what was typed: "Enter n: 2 4 1 3", or
// "Enter n: 2413", in which no digit comes twice.
bool starts_board(std::string_view digits, std::string_view rest) {
  const auto once = [&](char digit) { return std::ranges::count(digits, digit) == 1; };
  return is_number(trimmed(rest.substr(0, 3), " ,")) || rest.starts_with('/') ||
         (digits.size() > 3 && std::ranges::all_of(digits, once));
}

// Takes a statement off the front and returns its size; 0 if the text starts otherwise.
// `word_before` tells the board's size from a "population size".
int take_size(std::string_view& text, std::string_view word_before) {
  const std::string_view name = take_while(text, is_letter);
  const bool names_size =
      is_one_of(name, {"size"}) &&
      is_one_of(word_before, {"", "board", "chessboard", "grid", "problem", "the", "enter", "of"});
  std::string_view digits;
  if (is_one_of(name, {"n"}) || names_size) {
    if (!has_any(take_while(text, [](char c) { return among(" \"=:", c); }), "=:")) return 0;
    digits = take_while(text, is_digit);
    if (starts_board(digits, text)) return 0;
  } else if (name.empty()) {
    digits = take_while(text, is_digit);
    const std::string_view times = take_while(text, [](char c) { return among(" xX", c); });
    if (!has_any(times, "xX") || take_while(text, is_digit) != digits) return 0;
  }
  return text.empty() || !is_letter(text.front()) ? value_of(digits) : 0;
}

}  // namespace

StatedSize take_stated_size(std::string& text, int max_size) {
  int stated = 0;
  bool agree = true;
  std::string_view word;  // The last one, while only spaces follow it.
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter_or_digit(text[at]) && text[at] != ' ') word = {};
    if (!is_letter_or_digit(text[at]) || (at > 0 && !among(" \t\n(\"", text[at - 1]))) continue;
    std::string_view rest = std::string_view(text).substr(at);
    std::string_view ahead = rest;
    const int size = take_size(rest, word);
    word = take_while(ahead, is_letter);
    if (size == 0 || size > max_size) continue;
    agree = agree && (stated == 0 || stated == size);
    stated = size;
    std::fill_n(&text[at], text.size() - rest.size() - at, ' ');
  }
  return {agree ? stated : 0, !agree};
}

}  // namespace queens::notation
