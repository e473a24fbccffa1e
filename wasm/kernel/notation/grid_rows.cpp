#include "kernel/notation/grid_rows.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace queens::notation {
namespace {

constexpr Characters kBetweenCells = " \t\n\",;|/()[]{}<>:=?";

// The cell that a word stands for, if it is one.
std::optional<char> cell_named(std::string_view word) {
  if (word.empty()) return kBlankCell;
  std::string_view rest = word;
  const std::string_view first = take_character(rest);
  if (rest.empty()) return cell_of(first);
  if (word.ends_with('.') && is_number(word.substr(0, word.size() - 1))) word.remove_suffix(1);
  if (is_number(word)) return word.size() == 1 ? cell_of(word) : kNumberCell;
  if (lower(word[0]) == 'q' && is_number(rest)) return kNumberCell;
  if (is_one_of(word, {"true"})) return '1';
  if (is_one_of(word, {"false", "none", "null"})) return '0';
  // A wide cell: "..", "###" or "_Q_".
  const bool wide = word.size() <= 3 && word.front() == word.back() && !is_strange(word[0]);
  return wide ? std::optional(word[1]) : std::nullopt;
}

// One strange cell is a slip or the queen, though "0 1 3 0" is a list. The words of a heading have
// more, unless the empty square is strange too.
bool could_be_row(std::string_view cells, bool labelled) {
  const auto sheds = [&](char end) {
    return labelled && cells.size() > kSmallestLikelySize && is_strange(end);
  };
  if (sheds(cells.front())) cells.remove_prefix(1);
  if (sheds(cells.back())) cells.remove_suffix(1);
  const auto strange = std::ranges::count_if(cells, is_strange);
  if (strange == 0) return true;
  if (cells.size() < kSmallestLikelySize) return false;
  if (strange == 1) return !made_of(cells, "012") || !has(cells, '1');
  return ground_of(cells) != kNumberCell &&
         std::ranges::count(cells, ground_of(cells)) + 1 >= std::ssize(cells);
}

// A tab or a bar parts cells more than a space does.
std::size_t spread_of(std::string_view gap) { return gap.size() + (has_any(gap, "\t|") ? 4 : 0); }

std::size_t narrowest_gap(std::string_view line) {
  std::size_t narrowest = std::string_view::npos;
  for (line = trimmed(line, kBetweenCells); narrowest > 1;) {
    take_while(line, [](char c) { return !among(kBetweenCells, c); });
    if (line.empty()) break;
    narrowest = std::min(
        narrowest, spread_of(take_while(line, [](char c) { return among(kBetweenCells, c); })));
  }
  return narrowest;
}

// Some words are made of cells, but are no row: a lone symbol among others, a border such as
// "+---+", a decimal, and a number that is short or stands among numbers of other digits.
bool is_packed_row(std::string_view word, std::size_t line_length, std::size_t other_digits) {
  if (word.size() == line_length && (word.size() == 1 || is_number(word))) return true;
  if (is_number(word)) return word.size() >= kSmallestLikelySize && word.size() > other_digits;
  if (word.size() < 2 || (made_of(word, "+-") && std::ranges::count(word, '+') > 1)) return false;
  return !made_of(word, "0123456789.") || !has(word, '0') || std::ranges::count(word, '.') != 1;
}

char delimiter_of(std::string_view line) {
  if (has(line, '|')) return '|';
  if (has(line, "][") || has(line, "] [")) return ']';
  return has(line, ',') ? ',' : has(line, ';') ? ';' : '\t';
}

class RowCutter {
 public:
  RowCutter(GridStyle style, bool side_by_side, const RowVisitor& visit)
      : style_(style), side_by_side_(side_by_side), visit_(visit) {}

  // ".Q..": each word is a row. A lone symbol is one only if it is all that its line has.
  void cut_packed(std::string_view line, int number) {
    const std::size_t length = trimmed(line, kBetweenCells).size();
    const std::size_t digits =
        std::ranges::count_if(line, [](char c) { return c >= '2' && c <= '9'; });
    for (std::string_view rest = line; !rest.empty();) {
      const std::string_view word = take_word(rest, kBetweenCells);
      if (!is_packed_row(word, length, digits)) continue;
      row_.text = word;
      row_.line = row_.last_line = number;
      for (std::string_view cells = word; !cells.empty();)
        row_.cells += cell_of(take_character(cells));
      end_row();
    }
  }

  // ". Q . .": each word is a cell. A row ends at any other word, and at a sign that closes it.
  void cut_spaced(std::string_view line, int number) {
    const std::size_t narrowest = side_by_side_ ? narrowest_gap(line) : 0;
    bool in_quotes = false;
    for (std::string_view rest = line; !rest.empty();) {
      std::string_view gap = take_while(rest, [](char c) { return among(kBetweenCells, c); });
      const std::string_view word =
          take_while(rest, [](char c) { return !among(kBetweenCells, c); });
      if (side_by_side_ && spread_of(gap) > narrowest && made_of(gap, " \t|")) end_row();
      for (; !gap.empty(); gap.remove_prefix(1)) {
        if (among(";/()[]{}<>:=?", gap[0])) end_row();
        if (among(kOpeners, gap[0]) || among(kClosers, gap[0]))
          in_brackets_ = among(kOpeners, gap[0]);
        if (gap[0] != '"') continue;
        if (!in_quotes && (gap.starts_with("\" \"") || gap.starts_with("\"\"")))
          add(kBlankCell, gap.substr(0, 1), number);
        in_quotes = !in_quotes;
      }
      if (!word.empty()) add_word(word, number);
    }
    if (!in_brackets_ || !trimmed(line).ends_with(',')) end_row();
  }

  // "|   | Q |   |": whatever lies between two delimiters is a cell, blank or not.
  void cut_fields(std::string_view line, int number) {
    const bool framed = style_ == GridStyle::kFramed;
    const char delimiter = framed ? '|' : delimiter_of(line);
    if (!has(line, delimiter) || (made_of(line, "|+-: ") && has(line, "--"))) return;

    for (std::string_view rest = line;; rest.remove_prefix(1)) {
      std::string_view field = take_while(rest, [&](char c) { return c != delimiter; });
      const bool outer = field.data() == line.data() || rest.empty();
      const bool blank = trimmed(field, " \t\",").empty();
      // Nothing outside a frame is a cell, nor is what follows the last bracket.
      const bool outside =
          framed ? outer : rest.empty() && (delimiter == ']' || row_.cells.empty());
      if (!blank || !outside) {
        const std::string_view inside = field.substr(field.find_last_of("([{") + 1);
        add_word(trimmed(inside, " \t\")]}"), number);
        if (has_any(inside, kClosers)) end_row();
      }
      if (rest.empty()) return end_row();
    }
  }

  void end_row() {
    if (row_.cells.empty()) return;
    if (could_be_row(row_.cells, style_ != GridStyle::kPacked)) visit_(row_);
    row_.cells.clear();
  }

 private:
  void add_word(std::string_view word, int line) {
    const std::optional<char> cell = cell_named(word);
    cell ? add(*cell, word, line) : end_row();
  }

  void add(char cell, std::string_view text, int line) {
    if (row_.cells.empty()) {
      row_.text = text;
      row_.line = line;
    }
    row_.cells += cell;
    row_.text = {start_of(row_.text), end_of(text)};
    row_.last_line = line;
  }

  GridStyle style_;
  bool side_by_side_;
  const RowVisitor& visit_;
  GridRow row_;
  bool in_brackets_ = false;
};

// Rows of a board whose empty squares are spaces: lines that hold nothing but a mark, perhaps after
// a number or in a frame.
class BlankRows {
 public:
  void add(std::string_view line, int number, const RowVisitor& visit) {
    std::string_view rest = trimmed(line, " |");
    take_while(rest, is_digit);
    rest = trimmed(rest, " |");
    const std::string_view mark = rest.empty() ? rest : take_character(rest);
    const bool alike = std::ranges::all_of(rest, [&](char c) { return c == ' ' || has(mark, c); });
    if (mark.empty() || !alike || has_any(mark, kBetweenCells) || has_any(mark, "-_.+~"))
      return end_board(visit);
    marks_.push_back(
        {mark, static_cast<std::size_t>(mark.data() - line.data()), number, rest.empty()});
  }

  // The columns are clear only if lone marks reach from the first to the last, at even steps. A
  // solution then has about half of its squares written out. A quarter is asked for, which keeps
  // the rows in proportion to the text.
  void end_board(const RowVisitor& visit) {
    const std::vector<Mark> marks = std::exchange(marks_, {});
    const std::size_t size = marks.size();
    if (size < 2) return;
    const auto [left, right] = std::ranges::minmax(marks, {}, &Mark::offset);
    const std::size_t step = (right.offset - left.offset) / (size - 1);
    const auto in_step = [&](const Mark& mark) {
      const std::size_t offset = mark.offset - left.offset;
      return mark.lone && offset % step == 0 && offset / step < size;
    };
    const std::size_t bytes = end_of(marks.back().text) - start_of(marks[0].text);
    const bool clear = step > 0 && std::ranges::all_of(marks, in_step) && bytes / size >= size / 4;
    for (const Mark& mark : marks) {
      GridRow row{std::string(clear ? size : 0, kBlankCell), mark.text, mark.line, mark.line};
      if (clear) row.cells[(mark.offset - left.offset) / step] = cell_of(mark.text);
      visit(row);
    }
  }

 private:
  struct Mark {
    std::string_view text;
    std::size_t offset;  // From the start of its line.
    int line;
    bool lone;
  };
  std::vector<Mark> marks_;
};

}  // namespace

char cell_of(std::string_view character) {
  if (character.size() == 1) return among("23456789", character[0]) ? kNumberCell : character[0];
  return static_cast<char>(0x80 | (character.end()[-2] & 1) << 6 | (character.back() & 63));
}

void for_each_row(std::string_view text, GridStyle style, bool side_by_side,
                  const RowVisitor& visit) {
  RowCutter cutter(style, side_by_side, visit);
  BlankRows blank;
  for_each_line(text, [&](std::string_view line, int number) {
    if (style == GridStyle::kPacked) return cutter.cut_packed(line, number);
    if (style == GridStyle::kSpaced) return cutter.cut_spaced(line, number);
    if (style == GridStyle::kBlank) return blank.add(line, number, visit);
    cutter.cut_fields(line, number);
  });
  cutter.end_row();
  blank.end_board(visit);
}

}  // namespace queens::notation
