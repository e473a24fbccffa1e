#include "kernel/notation/number_runs.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

constexpr Characters kApart = " \t\r,;\"()[]{}|";
constexpr Characters kQuiet = " \t\r\"";

bool is_mark(const Number& number) { return number.text.size() == 1 && number.value == kNoQueen; }

// The length of "2024-01-15", "15/01/2024" or "12:30:01,250" at the front, or 0.
std::size_t date_length(std::string_view text) {
  const auto date = take_while(text, [](char c) { return is_digit(c) || among(":-/.", c); });
  if (date.size() < 7 || date.size() > 20) return 0;
  const auto parts = words_of(date, ":-/.");
  if (parts.size() < 3) return 0;
  const bool clock =
      std::ranges::count(date, ':') == 2 && parts[1].size() == 2 && parts[2].size() == 2;
  if (!clock && (parts.size() > 3 || (parts[0].size() != 4 && parts[2].size() != 4))) return 0;
  return date.size() +
         (clock && text.size() > 3 && text[0] == ',' && is_number(text.substr(1, 3)) ? 4 : 0);
}

// Takes "12", "1." (NumPy's 1), "0.25", "1e-05" or "14,200" off the front. The dots of "2.4.1.3"
// are separators.
int take_number(std::string_view& text, bool after_dot, bool after_comma) {
  const std::string_view digits = take_while(text, is_digit);
  if (!has_any(text.substr(0, 1), ".,eE")) return std::min(value_of(digits), kStrayValue);
  const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  std::string_view ahead = text.substr(0, text.starts_with('.') ? 40 : 5);
  const auto tail = take_while(ahead, [](char c) { return is_digit(c) || among(".,", c); });
  const std::size_t before = text.size();
  if (tail.size() == 4 && tail[0] == ',' && is_number(tail.substr(1)) && !after_comma) {
    text.remove_prefix(4);
  } else if (text.starts_with('.') && digit_at(1) && !after_dot &&
             !has(trimmed(tail.substr(0, tail.find(',')), "."), '.')) {
    text.remove_prefix(1);
    take_while(text, is_digit);
  }
  if (digit_at(2) && lower(text[0]) == 'e' && among("+-", text[1])) {
    text.remove_prefix(2);
    take_while(text, is_digit);
  }
  return text.size() == before ? std::min(value_of(digits), kStrayValue) : kStrayValue;
}

// Words and brackets part numbers. Otherwise the first sign, or a space, joins them.
char separator_of(std::string_view gap) {
  const std::string_view sign = trimmed(gap, kQuiet);
  if (sign.empty()) return ' ';
  if (sign.size() == 1) return is_letter(sign[0]) || among("()[]{}#", sign[0]) ? '\0' : sign[0];
  if (trimmed(sign, " ,") == "and" || sign == ".,") return ',';
  if (trimmed(sign, "] ") == "=") return '=';    // "q[1] = 5".
  const std::size_t wrapper = sign.find("np.");  // "np.int64(1), np.int64(3)".
  if (wrapper != std::string_view::npos && trimmed(sign.substr(0, wrapper)) == "),") return ',';
  return std::ranges::any_of(sign, is_letter_or_digit) || has_any(sign, "()[]{}#") ? '\0' : sign[0];
}

}  // namespace

Axis axis_named(std::string_view text) {
  while (!text.empty() && among(" \t\"=:#_", text.back())) text.remove_suffix(1);
  std::size_t start = text.size();
  while (start > 0 && is_letter(text[start - 1])) --start;
  const std::string_view word = text.substr(start);
  if (word.empty()) return Axis::kNone;
  if (is_one_of(word, {"row", "r", "y"})) return Axis::kRow;
  if (is_one_of(word, {"queen"})) return Axis::kQueen;
  return is_one_of(word, {"column", "col", "c", "x"}) ? Axis::kColumn : Axis::kNone;
}

bool Run::bracketed() const {
  const std::string_view before = trimmed(numbers.front().gap, kQuiet);
  return !before.empty() && among(kOpeners, before.back()) &&
         has_any(trimmed(rest.substr(0, 12), " \t\r\",.").substr(0, 1), kClosers);
}

// Besides numbers it finds the marks for rows with no queen: None, -1, _ ? . - * and ",,".
void RunCutter::scan(std::string_view line) {
  std::size_t end = 0;  // Of the last number.
  const auto add = [&](std::size_t from, std::size_t to, int value) {
    numbers_.push_back({line.substr(from, to - from), value, line.substr(end, from - end)});
    end = to;
  };
  const auto at = [&](std::size_t i) { return i < line.size() ? line[i] : ' '; };
  for (std::string_view rest = line; !rest.empty();) {
    const std::size_t from = line.size() - rest.size();
    const auto here = [&] { return line.size() - rest.size(); };
    const char c = rest.front();
    if (is_digit(c)) {
      const std::size_t date = date_length(rest);
      rest.remove_prefix(date);
      if (date != 0) continue;
      const bool follows = from == end + 1 && !numbers_.empty();
      const int value = take_number(rest, follows && at(end) == '.', follows && at(end) == ',');
      const bool negative =
          at(from - 1) == '-' && (among(kApart, at(from - 2)) || among(":=", at(from - 2)) ||
                                  (follows && numbers_.back().text == "-1"));
      add(from - negative, here(), !negative ? value : value == 1 ? kNoQueen : kStrayValue);
    } else if (is_letter(c)) {
      const std::string_view word = take_while(rest, is_letter);
      std::string_view ahead = rest;
      const bool indexed = !take_while(ahead, is_digit).empty();
      const bool variable = has_any(trimmed(ahead.substr(0, 2), kQuiet).substr(0, 1), "=:");
      if (indexed && !variable && axis_named(word) == Axis::kNone)
        take_while(rest, [](char next) { return is_digit(next) || next == '.'; });  // "int64".
      // A lone letter between two numbers is a slip of the hand: "3 l 4 2".
      const bool slip = word.size() == 1 && !numbers_.empty() && from == end + 1 &&
                        numbers_.back().gap.size() < 2 && at(here()) == at(end) &&
                        is_digit(at(here() + 1)) && !among("rcxy", lower(c));
      if (is_one_of(word, {"none", "null", "nil", "nan", "na"})) add(from, here(), kNoQueen);
      if (slip) add(from, here(), kStrayValue);
    } else {
      rest.remove_prefix(1);
      const bool alone = among(kApart, at(from - 1)) && among(kApart, at(from + 1));
      const bool empty_field = among(",;", c) && at(from + 1) == c && from == end && end > 0 &&
                               has_any(rest.substr(0, kMaxSize), kDigits);
      if (alone && among("_?.-*", c)) add(from, here(), kNoQueen);
      if (empty_field) add(here(), here(), kNoQueen);
      const bool empty_list = among(kOpeners, c) && among(kClosers, at(from + 1));
      if (empty_list && !is_letter_or_digit(at(from - 1))) add(here(), here(), kNoEntry);
    }
  }
}

// "1 - 5 - 8 - 6", Lisp's "(1 . 4)", the bullet of "- 1 5 8 6" and the dash of "1 - 1 5 8 6".
void RunCutter::drop_marks_that_separate() {
  const std::size_t marks = std::ranges::count_if(numbers_, is_mark);
  if (marks == 0) return;
  bool alternate = numbers_.size() >= 7;
  for (std::size_t i = 0; i < numbers_.size() && i < 7; ++i) {
    const std::size_t at = numbers_.size() - 1 - i;
    alternate = alternate && (is_mark(numbers_[at]) && numbers_[at].text == "-") == (i % 2 == 1);
  }
  std::vector<Number> kept;
  const char* start = nullptr;
  for (std::size_t i = 0; i < numbers_.size(); ++i) {
    Number number = numbers_[i];
    const auto joined = [&](std::size_t at) {
      return at > 0 && at < numbers_.size() && separator_of(numbers_[at].gap) != 0;
    };
    const bool dash = has_any(number.text, "-*");
    const bool dotted_pair =
        number.text == "." && joined(i) && !joined(i - 1) && joined(i + 1) && !joined(i + 2);
    const bool lone_dash = dash && marks == 1 &&
                           (i == 0 || numbers_.size() > 5 || !joined(i) || !joined(i + 1) ||
                            has_letter(numbers_[0].gap));
    const bool ornament =
        (!joined(i) && !joined(i + 1)) || (dash && numbers_.size() == 3 && marks == 2);
    if (start == nullptr) start = number.gap.data();
    if (is_mark(number) && ((alternate && dash) || dotted_pair || lone_dash || ornament)) continue;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): it is the end of a range.
    number.gap = {std::exchange(start, nullptr), number.text.data()};
    kept.push_back(number);
  }
  numbers_ = std::move(kept);
}

// The commonest separator joins, and the others part: "3: 2 4 1 3", "0,1 1,3", "2 4 1 3; 3 1 4 2".
// But commas and spaces that are mixed with no pattern all join.
void RunCutter::split_at_odd_separators(std::span<Number> joined) {
  const auto count = [&](char separator) {
    return std::ranges::count(joined, separator, &Number::separator);
  };
  char usual = joined.back().separator;
  if (count(usual) + 1 == std::ssize(joined)) return;
  for (const char other : std::string_view(" ,;:-|/.=")) {
    if (count(other) > count(usual)) usual = other;
  }
  Tally lengths;
  for (std::size_t start = 0, end = 1; end <= joined.size(); ++end) {
    if (end == joined.size() || joined[end].separator != usual)
      lengths.add(end - std::exchange(start, end));
  }
  const std::size_t pieces = joined.size() - count(usual);
  const std::size_t length = lengths.commonest();
  const bool pattern = pieces * length == joined.size() ||
                       ((pieces - 1) * length + 1 == joined.size() && joined[1].separator != usual);
  for (Number& number : joined.subspan(1)) {
    const bool mixed = !pattern && among(" ,", usual) && among(" ,", number.separator);
    if (number.separator != usual) number.separator = mixed ? usual : '\0';
  }
}

void RunCutter::join() {
  const std::size_t count = numbers_.size();
  const auto gap = [&](std::size_t i) { return i < count ? numbers_[i].gap : std::string_view(); };
  const auto axis = [&](std::size_t i) {
    return has_letter(gap(i)) ? axis_named(gap(i)) : Axis::kNone;
  };
  for (std::size_t i = 1; i < count; ++i) {
    numbers_[i].separator = separator_of(gap(i));
    if (gap(i) == "][" && gap(i - 1) != "][" && gap(i + 1) != "][")
      numbers_[i].separator = ']';  // "[0][1]".
  }
  for (std::size_t i = 0; i + 1 < count; ++i) {
    const Axis first = axis(i);
    if (first == Axis::kNone || numbers_[i + 1].separator != 0) continue;
    const Axis second = axis(i + 1);
    const bool pair = first == Axis::kQueen   ? count == 2 && second != first
                      : second == Axis::kNone ? count == 2 && first == Axis::kRow
                                              : second != first && second != Axis::kQueen;
    if (!pair || (i + 2 < count && numbers_[i + 2].separator != 0)) continue;
    if (first == Axis::kColumn || second == Axis::kRow)
      std::swap(numbers_[i].value, numbers_[i + 1].value);
    numbers_[++i].separator = kNamedPair;
  }
  // Four numbers with the same words or brackets between them are a list: "[2][4][1][3]".
  for (std::size_t start = 1, end = 1; start < count; start = std::max(end, start + 1)) {
    for (end = start; end < count && numbers_[end].separator == 0 && gap(end) == gap(start) &&
                      numbers_[end].value != kNoEntry;)
      ++end;
    for (std::size_t i = start; i < end && end - start >= 3; ++i) numbers_[i].separator = ']';
  }
  for (std::size_t start = 0, end = 1; end <= count; ++end) {
    if (end < count && numbers_[end].separator != 0) continue;
    if (end - start > 2) split_at_odd_separators(std::span(numbers_).subspan(start, end - start));
    start = end;
  }
}

void RunCutter::split_into_digits() {
  for (const Number& number : std::exchange(numbers_, {})) {
    const bool split = is_number(number.text) && number.text.size() > 2;
    if (!split) numbers_.push_back({number.text, number.value, number.gap});
    for (std::size_t i = 0; split && i < number.text.size(); ++i) {
      numbers_.push_back({number.text.substr(i, 1), number.text[i] - '0', i == 0 ? number.gap : "",
                          i == 0 ? '\0' : ' '});
    }
  }
}

std::span<const Run> RunCutter::cut(std::string_view line, bool by_digit) {
  numbers_.clear();
  runs_.clear();
  scan(line);
  drop_marks_that_separate();
  by_digit ? split_into_digits() : join();
  const auto end_of = [&](const Number& number) {
    return number.text.data() - line.data() + number.text.size();
  };
  if (numbers_.size() > 2) {  // "2 4 1 3 12 ms".
    std::string_view unit = trimmed(line.substr(end_of(numbers_.back())));
    if (!by_digit &&
        is_one_of(take_while(unit, is_letter), {"s", "ms", "us", "µs", "ns", "sec", "seconds"}))
      numbers_.back().separator = 0;
  }
  std::size_t lead = 0;
  for (std::size_t start = 0, end = 1; end <= numbers_.size(); ++end) {
    if (end < numbers_.size() && numbers_[end].separator != 0) continue;
    const std::span<const Number> numbers = std::span(numbers_).subspan(start, end - start);
    const std::size_t from = numbers.front().text.data() - line.data();
    start = end;
    if (std::ranges::all_of(numbers, is_mark)) continue;  // A rule, or a grid's empty row.
    runs_.push_back({numbers, line.substr(lead, from - lead), line.substr(end_of(numbers.back()))});
    if (numbers.size() > 3 || numbers.front().value == kNoEntry || from - lead > 200)
      lead = end_of(numbers.back());
  }
  return runs_;
}

}  // namespace queens::notation
