// Chess squares: "b4 d5", "Qb4, Qd5", "b4d5", and "#c3" for a blocked square.
#include <cstddef>
#include <optional>

#include "kernel/notation/items.hpp"
#include "kernel/notation/square_name.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

std::optional<Item> take_square(std::string_view& word) {
  std::string_view letters = take_while(word, is_letter);
  const std::string_view rank = take_while(word, is_digit);
  if (letters.size() > 1 && lower(letters.front()) == 'q') letters.remove_prefix(1);
  const std::optional<int> column = column_named(letters);
  if (!column || rank.empty() || rank.size() > 2) return std::nullopt;
  return Item{*column, value_of(rank)};
}

bool is_squares(std::string_view word) {
  while (take_square(word)) {
    if (word.empty()) return true;
  }
  return false;
}

struct SquaresLine {
  std::size_t squares = 0;
  std::size_t words = 0;   // Not counting a label before a colon.
  std::string_view stray;  // A word that looks like a square gone wrong.

  // "A queen is on b4" is as wordy as a line of squares gets.
  bool is_text() const { return squares == 0 || words > squares + 3; }
};

// The word "blocked" makes blocked squares of the rest of the line.
SquaresLine scan_squares(std::string_view rest, int line, const ItemVisitor& visit) {
  SquaresLine found;
  bool blocking = false;
  bool after_square = false;
  for (;;) {
    const std::string_view gap = take_while(rest, [](char c) { return !is_letter_or_digit(c); });
    std::string_view word = take_while(rest, is_letter_or_digit);
    if (word.empty()) return found;
    if (found.squares == 0 && has_any(gap, ":=")) found = {};
    const bool variable = starts_with_any(trimmed(rest.substr(0, 2), " \""), ":=");  // "q1 = 5".
    if (!variable && is_squares(word)) {
      for (after_square = true; !word.empty(); ++found.squares) {
        const std::string_view start = word;
        Item item = *take_square(word);
        item.blocked = blocking || gap.ends_with('#');
        if (visit) visit(item, start.substr(0, start.size() - word.size()), line);
      }
    } else if (!is_number(word) || !rest.starts_with('.')) {  // Not the number of a move.
      blocking = blocking || is_one_of(word, {"blocked"});
      ++found.words;
      const bool fragment = word.size() == 1 ? lower(word[0]) != 'q' : has_any(word, kDigits);
      const bool in_remark = !after_square || has_any(gap, kOpeners);
      if (fragment && !variable && (!in_remark || (word.size() > 1 && is_letter(word[0])))) {
        found.stray = word;
      }
      after_square = !in_remark && fragment;
    }
  }
}

}  // namespace

void read_squares(Attempt& attempt) {
  Columns columns = 0;
  std::size_t words = 0;
  read_items(attempt, Notation::kSquares, [&](const ItemVisitor& visit) {
    bool begun = false;
    for_each_line(attempt.text, [&](std::string_view line, int number) {
      if (!has_letter(line)) return;
      const SquaresLine found = scan_squares(line, number, nullptr);
      if (!found.stray.empty() && (!found.is_text() || (begun && trimmed(line) == found.stray))) {
        attempt.refuse(error_at(number, phrases::kNotASquare(quoted(found.stray))));
      }
      if (found.is_text()) return;
      begun = true;
      words += found.words;
      scan_squares(line, number, [&](const Item& item, std::string_view written, int) {
        columns |= column_bit(item.first);
        visit(item, written, number);
      });
    });
  });
  if (words > 0 && attempt.symbols >= kSmallestLikelySize && std::has_single_bit(columns)) {
    attempt.refuse(phrases::kSquaresOrVariables());
  }
}

}  // namespace queens::notation
