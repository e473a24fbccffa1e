#include "kernel/notation/grid_cells.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

constexpr Characters kCellSymbols = "q#.-_01x*o+@";
constexpr Characters kPadding = " \t\r\"";
constexpr Characters kSeparators = " \t\r\",;|/()[]{}<>";

// `word` stands alone between separators.
char cell_for(std::string_view word) {
  if (word.empty()) return kBlankCell;
  if (word.size() == 1 && among(kCellSymbols, lower(word[0]))) return lower(word[0]);
  if (is_one_of(word, {"1.", "true"})) return '1';
  if (is_one_of(word, {"0.", "false", "none", "null"})) return '0';
  if (word.size() <= 2 && is_number(word)) return kLabelCell;
  return kStrangeCell;
}

// A number is a label at an end of the row, or else the number of the row's one queen.
bool could_be_row(std::string_view cells) {
  const std::string_view squares = trimmed(cells, " ");
  if (!has(squares, kLabelCell)) return true;
  const auto empty = std::ranges::count_if(squares, [](char c) { return among(".0-_", c); });
  if (empty + 1 == std::ssize(squares) && empty > 2) return true;
  return !has_inner_number(squares) && (!made_of(squares, "N01") || squares.size() > 4);
}

// "-1" and "0.001100" are made of cells' symbols.
bool is_signed_or_decimal(std::string_view word) {
  const std::size_t point = word.find('.');
  return word == "-1" || (point != std::string_view::npos && is_number(word.substr(0, point)) &&
                          is_number(word.substr(point + 1)));
}

class Cutter {
 public:
  LineOfCells cut(std::string_view line) && {
    if (!cut_fields(line) && !cut_boxes(line) && !cut_wide_cells(line)) cut_words(line);
    end_row();
    // One or two strange cells are slips of the hand. More make the line a heading.
    if (strange_ > 2 || 3 * strange_ > cells_ - strange_) return {};
    if (!std::ranges::all_of(found_.rows, could_be_row, &GridRow::cells)) return {};
    return std::move(found_);
  }

 private:
  void add(std::string_view word) { add(word, cell_for(word)); }

  void add(std::string_view word, char cell) {
    row_ += cell;
    ++cells_;
    if (row_.back() == kStrangeCell && strange_++ == 0) found_.strange = word;
    if (row_.back() == kStrangeCell && word.size() > 4) strange_ += 2;
  }

  void add_each_character(std::string_view word) {
    while (!word.empty()) {
      std::size_t length = 1;
      while (length < word.size() && (word[length] & 0xC0) == 0x80) ++length;
      const char cell = cell_for(word.substr(0, length));
      add(word.substr(0, length), cell == kLabelCell ? kStrangeCell : cell);
      word.remove_prefix(length);
    }
  }

  void end_row() {
    if (row_.empty()) return;
    found_.ragged = found_.ragged || (packed_ && loose_);
    found_.rows.push_back({std::exchange(row_, {}), std::exchange(packed_, false), 0});
    loose_ = false;
  }

  // "|   | Q |   |", and a spreadsheet's ",Q,,": what lies between delimiters, blank or not.
  bool cut_fields(std::string_view line) {
    if (has_any(line, kOpeners)) return false;
    if (!has_any(line, "|,;\t")) return false;
    const char delimiter = has(line, '|') ? '|' : line[line.find_first_of(",;\t")];
    std::vector<std::string_view> fields;
    for (std::string_view rest = line;; rest.remove_prefix(1)) {
      fields.push_back(trimmed(take_while(rest, [&](char c) { return c != delimiter; }), kPadding));
      if (fields.back().size() == 3 && fields.back().starts_with('_')) {
        fields.back() = fields.back().substr(1, 1);  // "|_Q_|___|".
      }
      if (fields.back().size() > 1 && cell_for(fields.back()) == kStrangeCell) return false;
      if (rest.empty()) break;
    }
    if (delimiter == '|') {  // The outer bars are the frame.
      if (fields.back().empty()) fields.pop_back();
      if (fields.front().empty()) fields.erase(fields.begin());
    }
    for (const std::string_view field : fields) add(field);
    return true;
  }

  // "[ ][Q][ ][ ]".
  bool cut_boxes(std::string_view line) {
    if (!has(line, ']')) return false;
    const auto boxes = words_of(line, "]");
    const auto contents = [](std::string_view box) { return trimmed(box, " ["); };
    const auto is_box = [&](std::string_view box) {
      return has(box, '[') && contents(box).size() <= 1;
    };
    if (boxes.size() < 2 || !std::ranges::all_of(boxes, is_box)) return false;
    for (const std::string_view box : boxes) add(contents(box));
    return true;
  }

  // ".. Q1 .. ..": cells two characters wide.
  bool cut_wide_cells(std::string_view line) {
    const std::string_view start = line.substr(0, 6);
    const auto doubled = [](char a, char b) { return a == b && among(".-_", a); };
    if (!has(start, ' ') || std::ranges::adjacent_find(start, doubled) == start.end()) return false;
    const auto words = words_of(line, kSpaces);
    const auto narrow = [](std::string_view word) { return word.size() <= 2; };
    if (words.size() < 4 || !std::ranges::all_of(words, narrow)) return false;
    for (const std::string_view word : words) add(word.substr(0, 1));
    return true;
  }

  // Between two words, a closing bracket ends the row, and a space in quotes is a blank cell.
  void cross(std::string_view gap) {
    for (; !gap.empty(); gap.remove_prefix(1)) {
      if (among(")]};/", gap.front())) end_row();
      if (among(kClosers, gap.front()) && !found_.rows.empty()) ++found_.rows.back().closers;
      if (gap.front() != '"') continue;
      if (!in_quotes_ && (gap.starts_with("\" \"") || gap.starts_with("\"\""))) add({});
      in_quotes_ = !in_quotes_;
    }
  }

  // ". Q . .", ".Q..", "[[0, 1], [0, 0]]" and ".Q.., ...Q".
  void cut_words(std::string_view line) {
    const auto is_separator = [](char c) { return among(kSeparators, c); };
    const bool alone = !has_any(trimmed(line, kSeparators), kSeparators);
    bool after_run = false;
    for (std::string_view rest = line;;) {
      const std::string_view gap = take_while(rest, is_separator);
      const std::string_view word = take_while(rest, [&](char c) { return !is_separator(c); });
      cross(gap);
      if (word.empty()) return;
      const bool heading = word.size() == 2 && is_letter(word[0]) && is_digit(word[1]);  // "q1".
      const bool run = word.size() > 1 && !heading && (alone || cell_for(word) == kStrangeCell);
      if (run && after_run) end_row();
      if (run && after_run && made_of(gap, " \t|")) found_.spaced_rows = true;
      after_run = run;
      if (run && is_signed_or_decimal(word)) strange_ += 3;
      if (run) {
        packed_ = true;
        add_each_character(word);
      } else {
        loose_ = loose_ || !is_number(word);
        add(word);
      }
    }
  }

  LineOfCells found_;
  std::string row_;
  std::size_t cells_ = 0;
  std::size_t strange_ = 0;
  bool packed_ = false;  // The row so far has cells that touch,
  bool loose_ = false;   // and cells that stand alone.
  bool in_quotes_ = false;
};

// The longest stretch of a line that has only cells and separators: a row without the prompt before
// it or the remark after it.
std::string_view without_remarks(std::string_view line) {
  const auto is_separator = [](char c) { return among(kSeparators, c) || among(":=?", c); };
  std::string_view best;
  std::string_view previous;
  for (const char* start = line.data(); !line.empty();) {
    take_while(line, is_separator);
    const std::string_view word = take_while(line, [&](char c) { return !is_separator(c); });
    const bool cells = cell_for(word) != kStrangeCell || made_of(word, "Qq#.-_01Xx*Oo+@");
    const bool label =
        is_one_of(std::exchange(previous, word), {"row"}) || cell_for(word) == kLabelCell;
    const bool leads_words =
        has_any(line.substr(0, 1), ">:") || (word == "#" && has_letter(line.substr(0, 2)));
    const bool arrow = word.data() > start && word.data()[-1] == '<';
    if (!cells || label || leads_words || arrow) {
      start = line.data();
    } else if (line.data() - start > std::ssize(best)) {
      best = {start, static_cast<std::size_t>(line.data() - start)};
    }
  }
  return trimmed(best, " :=?,");
}

bool is_border(std::string_view line) {
  const bool ruled = line.find("--") != std::string_view::npos || has(line, '=') ||
                     (line.starts_with("+-+") && line.ends_with('+'));
  return ruled && has_any(line, "+|") && made_of(line, "+-=|: \t");
}

}  // namespace

bool has_inner_number(std::string_view cells) {
  return cells.size() > 2 && has(cells.substr(1, cells.size() - 2), kLabelCell);
}

LineOfCells cells_of(const TextLine& line) {
  std::string_view body = line.body();
  if (is_border(body)) return {};
  LineOfCells found = Cutter().cut(body);
  const bool remarked = found.rows.empty() || !found.strange.empty();
  if (remarked && has_letter(body)) {
    const std::string_view part = without_remarks(body);
    LineOfCells inner = Cutter().cut(part);
    // A lone strange cell at a row's end is a slip, not a remark.
    if (!inner.rows.empty() && inner.rows.front().cells.size() > 3 &&
        (found.rows.empty() || body.size() - part.size() > 3)) {
      found = std::move(inner);
      found.among_words = true;
      body = part;
    }
  }
  found.among_words = found.among_words || has_letter(line.label());
  // "10", "#10", "10-" and "--- 10 ---".
  const std::string_view number = trimmed(body, " \t-_*#+=~()[]<>|/\",;");
  const bool spaced =
      !found.rows.empty() && !found.rows[0].packed && found.rows[0].cells.size() > 3;
  found.numbering = !spaced && !number.starts_with('0') && number.size() <= 12 &&
                    is_number(number.substr(0, number.size() - (number.ends_with('.') ? 1 : 0)));
  return found;
}

}  // namespace queens::notation
