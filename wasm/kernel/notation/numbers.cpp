#include "kernel/notation/numbers.hpp"

#include <algorithm>

#include "kernel/board.hpp"

namespace queens::notation {
namespace {

constexpr Characters kApart = " \t\n,;\"()[]{}|";

// Whether the text starts in this pattern, in which 0 is any digit, and goes on otherwise.
bool starts_like(std::string_view text, std::string_view pattern) {
  const auto masked = [](char c) { return is_digit(c) ? '0' : c; };
  if (!std::ranges::equal(text.substr(0, pattern.size()), pattern, {}, masked)) return false;
  text.remove_prefix(pattern.size());
  return !starts_with_any(text, kDigits) &&
         !(text.starts_with(pattern.end()[-3]) && starts_with_any(text.substr(1), kDigits));
}

std::size_t date_length(std::string_view text) {
  for (const std::string_view pattern : {"0000-00-00", "0000/00/00", "00/00/0000", "00.00.0000",
                                         "00:00:00,000", "00:00:00", "0:00:00"}) {
    if (starts_like(text, pattern)) return pattern.size();
  }
  return 0;
}

// In "2 4 1 3 seconds: 0.1" the unit is another number's.
bool starts_with_unit(std::string_view text) {
  if (text.starts_with(' ')) text.remove_prefix(1);
  const std::string_view word = take_while(text, is_letter);
  return !word.empty() && is_one_of(word, {"s", "ms", "us", "µs", "ns", "sec", "seconds"}) &&
         !starts_with_any(trimmed(text.substr(0, 2)), ":=0123456789");
}

// The length of the ".25" or "e-05" that ends a number. The dots of "2.4.1.3" are separators.
std::size_t fraction_length(std::string_view text, bool after_dot) {
  std::string_view rest = text;
  const auto take = [&](std::size_t signs) {
    if (rest.size() <= signs || !is_digit(rest[signs])) return false;
    rest.remove_prefix(signs);
    return !take_while(rest, is_digit).empty();
  };
  if (rest.starts_with('.') && (after_dot || (take(1) && rest.starts_with('.') && take(1)))) {
    return 0;
  }
  if (starts_with_any(rest, "eE") && starts_with_any(rest.substr(1), "+-")) take(2);
  return text.size() - rest.size();
}

}  // namespace

Gap::Gap(std::string_view between) : text(between) {
  if (between.size() > 3 && trimmed(between, " ,") == "and") between = ",";
  char before = 0;
  for (const char c : between) {
    line_breaks += c == '\n';
    // The space in "[0][1] [1][3]" is all that parts its pairs.
    const bool counts = !among(" \t\n\"0123456789", c) || (c == ' ' && before == ']');
    before = c;
    if (!counts) continue;
    skeleton = 131 * skeleton + static_cast<unsigned char>(c);
    closers += among(kClosers, c);
    opens = opens || among(kOpeners, c);
    leaves_open = among(kOpeners, c) || (leaves_open && !among(kClosers, c));
    worded = worded || is_letter(c);
  }
}

char NumberScanner::behind(std::size_t distance) const {
  const std::size_t at = text_.size() - rest_.size();
  return distance <= at ? text_[at - distance] : '\n';
}

int NumberScanner::take_digits() {
  const std::string_view start = rest_;
  const bool after_dot = behind(1) == '.' && is_digit(behind(2));
  const bool chained = among(":-/.", behind(1)) && is_digit(behind(2));
  int value = value_of(take_while(rest_, is_digit));
  if (starts_with_any(rest_, ":-/.eE")) {
    if (const std::size_t date = chained ? 0 : date_length(start); date != 0) {
      rest_ = start.substr(date);
      if (rest_.starts_with('.')) rest_.remove_prefix(fraction_length(rest_, false));
      return kEndOfText;
    }
    const std::size_t fraction = fraction_length(rest_, after_dot);
    rest_.remove_prefix(fraction);
    if (fraction != 0) value = kStray;
  }
  return starts_with_unit(rest_) ? kEndOfText : value == kHugeValue ? kStray : value;
}

int NumberScanner::take_letters() {
  const std::string_view word = take_while(rest_, is_letter);
  if (is_one_of(word, {"none", "null", "nil", "nan", "na"})) return kNoQueen;
  if (word.size() != 1 || (word[0] & 0x80) != 0 || starts_with_any(rest_, "0123456789=:[(")) {
    return kEndOfText;
  }
  // The d of "column d" is 4. In another language, it is known by coming last, after a row's
  // number.
  const std::size_t end = text_.size() - rest_.size() - 1;
  constexpr std::size_t kLongestName = 40;  // Looking no further back keeps the time linear.
  const std::size_t length = std::min(end - gap_start_, kLongestName);
  const std::string_view before = text_.substr(end - length, length);
  const std::string_view name = trimmed(before, " =:");
  const bool last = gap_start_ > 0 && !has(before, '\n') && !starts_with_any(rest_, " \t");
  const bool named = name.size() > 2 &&
                     std::ranges::all_of(name.substr(name.size() - 3), is_letter) &&
                     (last || axis_named(name) == Axis::kColumn);
  return named ? lower(word[0]) - 'a' + 1 : kEndOfText;
}

int NumberScanner::take_sign() {
  const std::size_t at = text_.size() - rest_.size();
  const char before = behind(1);
  const char sign = rest_.front();
  // The inside of "[]" and the empty field of "2,4,,3" have no text to take.
  if (among(kClosers, sign) && among(kOpeners, before) && at > gap_start_ &&
      !is_letter_or_digit(behind(2))) {
    return kNoEntry;
  }
  if (among(",;", sign) && before == sign && at == gap_start_ + 1 && at > 1 &&
      starts_with_any(trimmed(rest_.substr(0, kMaxSize), ",;"), kDigits)) {
    return kNoQueen;
  }
  rest_.remove_prefix(1);
  if (sign != '-' && !among(blanks_, sign)) return kEndOfText;
  const char after = rest_.empty() ? '\n' : rest_.front();
  if (sign == '-' && is_digit(after) && (among(kApart, before) || among(":=", before))) {
    const int value = take_digits();
    return value == kEndOfText ? value : value == 1 ? kNoQueen : kStray;
  }
  return among(blanks_, sign) && among(kApart, before) && among(kApart, after) ? kNoQueen
                                                                               : kEndOfText;
}

Number NumberScanner::next() {
  Number number;
  std::size_t start = text_.size();
  while (number.value == kEndOfText && !rest_.empty()) {
    const std::size_t at = text_.size() - rest_.size();
    const char c = rest_.front();
    number.value = is_digit(c) ? take_digits() : is_letter(c) ? take_letters() : take_sign();
    if (number.value != kEndOfText) start = at;
  }
  Gap& gap = number.gap = Gap(text_.substr(gap_start_, start - gap_start_));
  const bool goes_on = gap.line_breaks > 0 && in_brackets_ && !gap.bracketed() &&
                       trimmed(gap.text, " \t\n\".").starts_with(',');
  gap.ends_line =
      gap_start_ == 0 || number.value == kEndOfText || (gap.line_breaks > 0 && !goes_on);
  if (gap.bracketed()) in_brackets_ = gap.leaves_open;
  number.line = line_ += gap.line_breaks;
  gap_start_ = text_.size() - rest_.size();
  number.text = text_.substr(start, gap_start_ - start);
  return number;
}

std::size_t count_numbers(std::string_view text) {
  std::size_t count = 0;
  for (NumberScanner scanner(text); scanner.next().value != kEndOfText;) ++count;
  return count;
}

bool ends_open(std::string_view text) { return ends_with_any(trimmed(text, " \t\n\""), kOpeners); }

bool starts_closed(std::string_view text) {
  return starts_with_any(trimmed(text, " \t\n\",."), kClosers);
}

// Most words need not be known: a pair is then taken to have its row first.
Axis axis_named(std::string_view text) {
  while (ends_with_any(text, " \t\"=:#_")) text.remove_suffix(1);
  std::size_t start = text.size();
  while (start > 0 && is_letter(text[start - 1])) --start;
  const std::string_view word = text.substr(start);
  if (is_one_of(word, {"row", "r", "y"})) return Axis::kRow;
  const bool column =
      is_one_of(word, {"column", "col", "c", "x", "columna", "coluna", "colonna", "colonne",
                       "kolom", "kolumna", "spalte", "столбец", "Столбец"});
  return column ? Axis::kColumn : Axis::kNone;
}

}  // namespace queens::notation
