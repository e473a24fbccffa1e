// Chess squares: "b4 d5", "Qb4, Qd5", "b4d5", and "#c3" for a blocked square.
#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "kernel/notation/items.hpp"
#include "kernel/notation/notations.hpp"
#include "kernel/notation/square_name.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

struct SquaresLine {
  std::vector<Item> squares;
  std::size_t words = 0;
  std::string_view stray;  // The first word that looks like a square gone wrong.

  bool is_text() const { return squares.empty() || words > squares.size() + 3; }
};

// A word may hold several squares. Adds none unless all of it is squares.
bool add_squares(std::string_view word, Item item, std::vector<Item>& squares) {
  const std::size_t before = squares.size();
  while (!word.empty()) {
    std::string_view letters = take_while(word, is_letter);
    const std::string_view rank = take_while(word, is_digit);
    if (letters.size() > 1 && lower(letters.front()) == 'q') letters.remove_prefix(1);
    const std::optional<int> column = column_named(letters);
    if (!column || rank.empty() || rank.size() > 2) {
      squares.resize(before);
      return false;
    }
    item.first = *column;
    item.second = value_of(rank);
    squares.push_back(item);
    item.breaks = 0;
  }
  return true;
}

// A caption such as "Blocked:" or the word "blocked" makes blocked squares of the rest of the line.
SquaresLine scan(const TextLine& line) {
  SquaresLine found;
  const auto is_blocked = [](std::string_view word) { return is_one_of(word, {"blocked"}); };
  bool blocking = std::ranges::any_of(words_of(line.label(), " :="), is_blocked);
  Breaks breaks = 0;
  bool in_remark = false;  // A word has come since the last square.
  for (std::string_view rest = line.body();;) {
    const std::string_view gap = take_while(rest, [](char c) { return !is_letter_or_digit(c); });
    const std::string_view word = take_while(rest, is_letter_or_digit);
    if (word.empty()) return found;
    breaks |= breaks_in(gap);
    const Item item{0, 0, line.number, breaks, blocking || gap.ends_with('#'), {}};
    const bool variable =
        trimmed(rest.substr(0, 2)).starts_with('=') || rest.starts_with("\":");  // "q1 = 5".
    if (!variable && add_squares(word, item, found.squares)) {
      breaks = 0;
      in_remark = false;
      continue;
    }
    if (is_number(word) && rest.starts_with('.')) continue;  // The number of a move.
    blocking = blocking || is_blocked(word);
    ++found.words;
    const bool fragment = word.size() == 1 ? lower(word[0]) != 'q' : has_any(word, kDigits);
    if (fragment && !in_remark && !found.squares.empty() && found.stray.empty()) found.stray = word;
    if (fragment && has_letter(word) && word.size() > 1) found.stray = word;
    in_remark = in_remark || !fragment;
  }
}

// "r1c2 r2c4" is a list of pairs.
bool are_rows_and_columns(const std::vector<Item>& squares) {
  const auto in_column = [&](char letter) {
    return 2 * static_cast<std::size_t>(std::ranges::count(squares, letter - 'a', &Item::first));
  };
  return in_column('r') == squares.size() && in_column('c') == squares.size();
}

}  // namespace

int squares_vote(const TextLine& line) {
  const SquaresLine found = scan(line);
  const bool squares = !found.is_text() && !are_rows_and_columns(found.squares) &&
                       (found.words <= found.squares.size() || found.stray.empty());
  if (!squares) return 0;
  if (found.words > found.squares.size() + 1) return kWeakVote;
  return is_ruler(found.squares) ? 4 * kWeakVote : kStrongVote;
}

std::optional<Error> read_squares(ReadState& state) {
  std::optional<Error> error;
  const auto squares = [&](const ItemVisitor& visit) {
    bool paragraph = false;
    bool begun = false;
    state.lines.for_each([&](const TextLine& line) {
      SquaresLine found = scan(line);
      const bool text = found.is_text() || (state.leftovers && squares_vote(line) == 0);
      paragraph = paragraph || line.passed > 0 || text;
      const bool lone_stray = found.words == 1 && line.label().empty() && has_letter(found.stray);
      if (!found.stray.empty() && (!text || (lone_stray && begun)) && !error) {
        error = error_at(line.number, quoted(found.stray) + " is not a square such as b4");
      }
      if (text) return;
      found.squares.front().breaks |= kNewLine | (std::exchange(paragraph, false) ? kParagraph : 0);
      for (const Item& square : found.squares) visit(square);
      begun = true;
    });
  };
  const std::optional<Error> undivided = read_items(state, Notation::kSquares, squares);
  return error && !state.leftovers ? error : undivided;
}

}  // namespace queens::notation
