#include "kernel/notation/grid_legend.hpp"

#include <algorithm>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {

constexpr Characters kEmptyCells = ". -_";
constexpr Characters kShadeCells = "0Oo+:";  // Empty squares, unless nothing else is marked.
constexpr Characters kMarkCells = "Xx*@";    // Queens to some, blocked or empty squares to others.

void SymbolCounts::add(std::string_view cells, const GridRow& row) {
  ++rows_;
  for (const unsigned char cell : cells) ++in_row_[cell];
  for (const unsigned char cell : cells) {
    Use& use = uses_[cell];
    if (use.cells++ == 0) std::tie(use.row, use.line) = std::pair(row.text, row.line);
    use.lone += std::exchange(in_row_[cell], 0) == 1;
  }
}

std::string SymbolCounts::present() const {
  std::string symbols;
  for (int code = 0; code < 256; ++code) {
    if (uses_[code].cells == 0) continue;
    const auto rarer = [&](char symbol) { return count(symbol) < uses_[code].cells; };
    symbols.insert(std::ranges::find_if(symbols, rarer), static_cast<char>(code));
  }
  return symbols;
}

std::string SymbolCounts::name_of(char symbol) const {
  if (among(kMarkCells, symbol)) return {lower(symbol)};
  for (std::string_view rest = of(symbol).row; !rest.empty();) {
    const std::string_view character = take_character(rest);
    if (cell_of(character) == symbol) return std::string(character);
  }
  return {symbol};
}

// What the mark means in a grid that has no other sign for a queen. Answers may hold wrong boards.
Question SymbolCounts::guess_mark(char mark, bool answers) const {
  const Use& use = of(mark);
  const bool like_solutions = answers ? most(use.lone, rows_) : use.lone == rows_;
  if (answers && like_solutions && mark != '#') return {Topic::kMark, 1, {}};
  if (lower(mark) == 'x' && !like_solutions && (!answers || rows_ <= kMaxSize)) {
    return {Topic::kMark, 0, {}};
  }
  return {Topic::kMark, like_solutions || use.cells == use.lone ? 1 : 0,
          lower(mark) == 'o' ? phrases::kMarkInDoubt()
                             : phrases::kSymbolInDoubt(quoted(name_of(mark)))};
}

Legend SymbolCounts::legend(Attempt& attempt) const {
  const ReadOptions& options = attempt.options;
  Legend legend;
  std::string rest = present();
  const auto take = [&](auto test) {
    std::string taken;
    for (const char symbol : rest) taken += test(symbol) ? std::string{symbol} : "";
    std::erase_if(rest, test);
    return taken;
  };
  const char ground = rest.empty() ? kBlankCell : rest.front();

  // 1. The queens are Q, 1 or, without a Q, any number. Among dots they may be numbered from 0.
  if (count(kNumberCell) > 0 && count('Q') + count('q') == 0)
    legend.queens += ground == '0' ? "2" : "20";
  if (ground == '1' && rows_ >= kSmallestLikelySize && most(of('0').lone, rows_)) {
    attempt.refuse(error_at(of('0').line, phrases::kZeroOrOne()));
  }
  const bool has_queens = !take([&](char c) { return has(legend.queens, c); }).empty();
  const bool has_empty = !take([](char c) { return among(kEmptyCells, c); }).empty();

  // 2. Failing those, the mark that may be the queen is the one that most rows have just once.
  std::string marks = take([&](char c) {
    return !has_queens && c != ground && most(of(c).lone, rows_) && (c != '#' || options.answers);
  });
  if (has(marks, '#')) legend.blocked.clear();
  take([](char c) { return c == '#'; });
  const std::string shades = take([](char c) { return among(kShadeCells, c); });

  // 3. Something must be the empty square: beside Q alone, it is X.
  if (!has_empty && shades.empty() && !rest.empty() &&
      (has_queens || rest.size() + marks.size() > 1)) {
    rest.erase(0, 1);
  }
  marks.insert(0, take([](char c) { return among(kMarkCells, c); }));
  if (marks.empty() && !has_queens && has_empty && shades != "0") marks = shades;
  if (!rest.empty()) {
    attempt.refuse(error_at(of(rest[0]).line, phrases::kUnknownSymbol(quoted(name_of(rest[0])))));
  }
  attempt.reading.how = phrases::kAsGrid();
  if (marks.empty()) return legend;

  // 4. The rarest mark is a queen or a blocked square, and any others are blocked squares.
  const char mark = marks.back();
  Question question =
      has_queens ? Question{Topic::kMark, 0, {}} : guess_mark(mark, options.answers);
  if (options.mark) question = {Topic::kMark, *options.mark, {}};
  marks.pop_back();
  legend.blocked += marks;
  (question.answer == 1 ? legend.queens : legend.blocked) += mark;
  attempt.reading.questions.push_back(question);
  const Message name = lower(mark) == 'o' ? phrases::kTheMark() : Message(name_of(mark));
  attempt.reading.how =
      (question.answer == 1 ? phrases::kAsGridWithQueens : phrases::kAsGridWithBlocks)(name);
  return legend;
}

}  // namespace queens::notation
