#include "kernel/large/number_stretch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "kernel/board.hpp"
#include "kernel/notation/text.hpp"

namespace queens {
namespace {

using notation::is_digit;
using notation::is_letter;
using notation::take_while;

constexpr std::int64_t kTooLarge = 1'000'000'000;

struct Token {
  int value = 0;
  std::uint64_t gap = 0;  // A hash of the text since the number before, less spaces and digits.
  int line = 1;
  std::size_t left = 0;  // The length of the text from its start on.
};

// Takes "12", "12.0" or "1.2e+01" off the front. Nothing, if it is no whole number.
std::optional<int> take_whole_number(std::string_view& text) {
  std::int64_t value = 0;
  const auto append = [&](char digit) { value = std::min(10 * value + (digit - '0'), kTooLarge); };
  for (const char digit : take_while(text, is_digit)) append(digit);
  std::string_view decimals;
  if (text.size() > 1 && text[0] == '.' && is_digit(text[1])) {
    text.remove_prefix(1);
    decimals = take_while(text, is_digit);
  }
  if (text.size() > 3 && notation::is_one_of(text.substr(0, 3), {"e+0"}) && is_digit(text[3])) {
    for (int shift = text[3] - '0'; shift > 0; --shift) {
      append(decimals.empty() ? '0' : decimals.front());
      decimals.remove_prefix(decimals.empty() ? 0 : 1);
    }
    text.remove_prefix(4);
  }
  return notation::made_of(decimals, "0") ? std::optional<int>(value) : std::nullopt;
}

// The digits of "q1" and "int64" are part of a word. "None" and "null" are -1.
template <typename Visit>
void for_each_number(std::string_view text, Visit visit) {
  Token token;
  char before = ' ';
  while (!text.empty()) {
    const char c = text.front();
    const bool minus =
        c == '-' && text.size() > 1 && is_digit(text[1]) && !is_digit(before) && before != '-';
    if (minus || (is_digit(c) && !is_letter(before))) {
      token.left = text.size();
      text.remove_prefix(minus ? 1 : 0);
      const std::optional<int> value = take_whole_number(text);
      before = '0';
      token.value = minus ? -value.value_or(0) : value.value_or(0);
      if (value) visit(token);
      token.gap = value ? 0 : token.gap + 1;
      continue;
    }
    if (is_letter(c) && !is_letter(before) &&
        notation::is_one_of(text.substr(0, 4), {"none", "null"})) {
      visit({-1, std::exchange(token.gap, 0), token.line, text.size()});
      text.remove_prefix(4);
      continue;
    }
    text.remove_prefix(1);
    if (is_digit(c)) continue;
    before = c;
    if (c == '\n' || (c == '\r' && !text.starts_with('\n'))) ++token.line;
    if (static_cast<unsigned char>(c) > ' ') token.gap = token.gap * 131 + c;
  }
}

class StretchFinder {
 public:
  StretchFinder(std::string_view text, std::size_t most, int size)
      : text_(text), most_(most), size_(size) {}

  void add(const Token& token) {
    if (numbers_.size() > 2 && token.gap != last_[0].gap) {
      end_stretch();
      // The last two may be where the next one begins.
      numbers_ = {last_[0].value, last_[1].value};
      first_ = {last_[0], last_[1], token};
    }
    if (numbers_.size() < first_.size()) first_[numbers_.size()] = token;
    if (numbers_.size() <= most_ + 2) numbers_.push_back(token.value);
    if (token.line != last_[1].line && on_line_ > kMaxSize && long_line_ == 0)
      long_line_ = on_line_;
    on_line_ = token.line == last_[1].line ? on_line_ + 1 : 1;
    last_ = {last_[1], token};
  }

  NumberStretch finish() && {
    end_stretch();
    // One list that is wrapped has numbers beyond the length of its lines.
    const std::vector<int>& numbers = longest_.numbers;
    const bool lists = long_line_ != 0 && std::ssize(numbers) >= 2 * std::int64_t{long_line_} &&
                       !longest_.alternates && std::ranges::max(numbers) <= long_line_;
    if (lists) longest_.rival_line = longest_.line + 1;
    return std::move(longest_);
  }

 private:
  bool has_words_beside(const Token& token) const {
    const std::size_t at = text_.size() - token.left;
    const std::size_t start = text_.find_last_of("\r\n", at) + 1;
    const std::string_view line = text_.substr(start, text_.find_first_of("\r\n", at) - start);
    return std::ranges::any_of(line, [](char c) { return c > ' ' && is_letter(c); });
  }

  // "1000" or "Size 1000" on a line before the board, and "72 steps" on one after it.
  void drop_frame() {
    const bool worded = has_words_beside(first_[1]);
    if (last_[1].line != last_[0].line && !worded && has_words_beside(last_[1]))
      numbers_.pop_back();
    if (first_[0].line == first_[1].line) return;
    const std::int64_t size = numbers_.front();
    const std::int64_t rest = std::ssize(numbers_) - 1;
    const bool bounds_rest = std::ranges::max(numbers_) == size && size_ != rest + 1;
    const bool unlike_rest =
        first_[1].line == first_[2].line || std::ranges::count(numbers_, size) > 1 || bounds_rest;
    if ((unlike_rest && (rest == size || rest == 2 * size)) ||
        (!worded && has_words_beside(first_[0]) && rest + 1 != 2 * size && rest >= size &&
         (unlike_rest || rest == size))) {
      numbers_.erase(numbers_.begin());
    }
  }

  void end_stretch() {
    if (numbers_.size() <= kMaxSize) return;
    const int line = first_[0].line;
    const int rival_line = longest_.numbers.empty() ? 0 : line;
    if (numbers_.size() > longest_.numbers.size()) {
      drop_frame();
      const bool too_long = numbers_.size() > most_;
      longest_ = {std::move(numbers_), first_[1].gap != first_[2].gap, line, longest_.rival_line,
                  too_long};
    }
    if (longest_.rival_line == 0) longest_.rival_line = rival_line;
  }

  std::string_view text_;
  std::size_t most_;
  int size_;
  NumberStretch longest_;
  // The stretch under way.
  std::vector<int> numbers_;
  std::array<Token, 3> first_;
  std::array<Token, 2> last_;
  int on_line_ = 0;
  int long_line_ = 0;  // The numbers on the first line that has many and is not the last.
};

}  // namespace

NumberStretch longest_stretch(std::string_view text, std::size_t most_numbers, int size) {
  StretchFinder finder(text, most_numbers, size);
  for_each_number(text, [&](const Token& token) { finder.add(token); });
  return std::move(finder).finish();
}

}  // namespace queens
