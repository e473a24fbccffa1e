#include "kernel/notation/lines.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>

#include "kernel/board.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// Bounds the memory that taking one line apart needs.
constexpr std::size_t kLongestPiece = 16'384;

// Stands for a line break inside a joined list, so that later lines keep their numbers.
constexpr char kJoint = '\r';

bool is_space(char c) { return among(kSpaces, c); }

// Takes "n = 8" or "8x8" off the front and returns the size; 0 if the text starts otherwise.
int take_size(std::string_view& text) {
  const std::string_view name = take_while(text, is_letter);
  std::string_view digits;
  if (is_one_of(name, {"n", "size"})) {
    if (!has_any(take_while(text, [](char c) { return among(" \"=:", c); }), "=:")) return 0;
    digits = take_while(text, is_digit);
    if (std::string_view rest = trimmed(text.substr(0, 3), " ,"); is_number(rest)) return 0;
  } else if (name.empty()) {
    digits = take_while(text, is_digit);
    const std::string_view times = take_while(text, [](char c) { return among(" xX", c); });
    if (!is_one_of(trimmed(times), {"x"}) || take_while(text, is_digit) != digits) return 0;
  }
  const bool ends = text.empty() || (!is_letter(text.front()) && text.front() != '/');
  return ends && value_of(digits) <= kMaxSize ? value_of(digits) : 0;
}

// Whether every line break in a bracket's contents follows a comma or is next to the bracket.
bool is_wrapped_list(std::string_view inside) {
  for (inside = trimmed(inside, " \t\n");; inside = trimmed(inside, " \t\n")) {
    const std::string_view line = take_while(inside, [](char c) { return c != '\n'; });
    if (inside.empty()) return true;
    if (!trimmed(line).ends_with(',')) return false;
  }
}

void join_wrapped_lists(std::string& text) {
  std::size_t start = 0;  // Just past the last opening bracket, unless a closing one came after.
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (among(kOpeners, text[at])) start = at + 1;
    if (!among(kClosers, text[at]) || start == 0) continue;
    const std::span<char> inside(&text[start], at - start);
    const std::string_view view(inside.data(), inside.size());
    if (has(view, '\n') && is_wrapped_list(view)) std::ranges::replace(inside, '\n', kJoint);
    start = 0;
  }
}

// "3.", "3)", "#3", "(3)" and R's "[3,]", each before a space.
std::size_t numbering_length(std::string_view line) {
  std::string_view rest = line;
  const std::string_view before = take_while(rest, [](char c) { return among("#([", c); });
  if (take_while(rest, is_digit).empty()) return 0;
  const std::string_view after = take_while(rest, [](char c) { return among(".),]", c); });
  if (rest.empty() && before.empty() && (after == "." || after == ")")) return line.size();
  if (take_while(rest, is_space).empty() || rest.empty()) return 0;
  const bool decimals = after == "." && is_digit(rest.front()) && rest.substr(1).starts_with('.');
  const bool numbering = before.empty() ? (after == "." && !decimals) || after == ")"
                         : before == "#"
                             ? has_any(rest, "23456789")
                             : has_any(after, kClosers) && !among(kOpeners, rest.front());
  return numbering ? line.size() - rest.size() : 0;
}

// Up to the first colon or equals sign, unless it is one of many, as in "0: 1, 1: 3" or "====".
std::size_t caption_length(std::string_view line) {
  const std::size_t end = line.find_first_of(":=");
  if (end == std::string_view::npos) return 0;
  const std::string_view caption = line.substr(0, end);
  const std::string_view rest = line.substr(end + 1);
  if (has_any(caption, "[{|/") || words_of(caption, " \t,;").size() > 6) return 0;
  if (has_letter(caption)) {
    const bool follows_board = is_digit(line.front()) && words_of(caption, " \t,;").size() > 3;
    return follows_board ? 0 : end + 1;
  }
  return is_number(trimmed(caption, " \t#")) && !has(rest, line[end]) ? end + 1 : 0;
}

// A long line is cut after a bracket that closes a row or a board, or else between words.
std::size_t piece_length(std::string_view line) {
  if (line.size() <= kLongestPiece) return line.size();
  for (const char* const ends : {"]", "})", ";", " \t,"}) {
    const std::size_t at = line.substr(0, kLongestPiece - 8).find_last_of(ends);
    if (at == std::string_view::npos) continue;
    return std::min(line.substr(0, kLongestPiece).find_first_not_of(")]},", at + 1), kLongestPiece);
  }
  return kLongestPiece;
}

}  // namespace

int take_stated_size(std::string& text) {
  int stated = 0;
  bool agree = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!is_letter_or_digit(text[at]) || (at > 0 && !among(" \t\n(\"", text[at - 1]))) continue;
    std::string_view rest = std::string_view(text).substr(at);
    const int size = take_size(rest);
    if (size == 0) continue;
    agree = agree && (stated == 0 || stated == size);
    stated = size;
    std::fill_n(&text[at], text.size() - rest.size() - at, ' ');
  }
  return agree ? stated : 0;
}

std::string_view TextLine::label() const {
  return text.substr(0, std::max(numbering_length(text), caption_length(text)));
}

std::string_view TextLine::body() const { return trimmed(text.substr(label().size()), " \r"); }

Lines::Lines(std::string& text) : text_(text), count_(1 + std::ranges::count(text, '\n')) {
  join_wrapped_lists(text);
}

Lines Lines::without(const std::vector<bool>& numbers) const {
  Lines fewer = *this;
  fewer.left_out_ = &numbers;
  return fewer;
}

void Lines::for_each(const std::function<void(const TextLine&)>& visit) const {
  int passed = 0;
  std::string_view rest = text_;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view whole = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
    std::string_view line = left_out_ && (*left_out_)[number] ? "" : trimmed(whole, " ");
    if (line.empty()) ++passed;
    while (!line.empty()) {
      const std::size_t length = piece_length(line);
      visit({number, line.substr(0, length), std::exchange(passed, 0)});
      line.remove_prefix(length);
    }
    number += std::ranges::count(whole, kJoint);
  }
}

bool says_something(const TextLine& line) {
  return std::ranges::any_of(line.text, is_letter_or_digit);
}

}  // namespace queens::notation
