#include "kernel/notation/grid_legend.hpp"

#include <algorithm>

#include "kernel/notation/text.hpp"

namespace queens::notation {

constexpr std::string_view kEmpty = ". -_0";
constexpr std::string_view kMarks = "x*@";  // Queens to some, blocked or empty squares to others.
constexpr std::string_view kShades = "o+";  // Empty squares, unless nothing else is marked.

void SymbolCounts::add_row(std::string_view cells) {
  ++rows_;
  for (const char cell : cells) ++cells_[cell];
  for (const char mark : std::string_view("x*@o+#")) {
    lone_[mark] += cells_[mark] > 0 && std::ranges::count(cells, mark) == 1;
  }
}

std::string SymbolCounts::present(std::string_view symbols) const {
  std::string found(symbols);
  std::erase_if(found, [&](char symbol) { return cells_[symbol] == 0; });
  std::ranges::stable_sort(found, std::greater{}, [&](char symbol) { return cells_[symbol]; });
  return found;
}

// What the mark means in a grid that has no other sign for a queen. Answers may hold wrong boards.
Question SymbolCounts::guess_mark(char mark, bool answers) const {
  const bool crowded = cells_[mark] > lone_[mark];
  const bool like_solutions = answers ? 2 * lone_[mark] > rows_ : lone_[mark] == rows_;
  if (answers && like_solutions && mark != '#') return {Topic::kMark, 1, ""};
  if (mark == 'x' && !like_solutions && (!answers || rows_ <= kMaxSize)) {
    return {Topic::kMark, 0, ""};
  }
  const std::string name = mark == 'o' ? "The mark" : quoted({&mark, 1});
  return {Topic::kMark, like_solutions || !crowded ? 1 : 0,
          name + " may be a queen or a blocked square."};
}

Legend SymbolCounts::legend(const ReadOptions& options) const {
  Legend legend;
  const bool has_queens = any(legend.queens);
  std::string marks = present(kMarks);
  if (!any(kEmpty) && !any(kShades)) {
    // Something must be the empty square: beside Q alone, it is X.
    if (marks.size() > (has_queens ? 0U : 1U)) marks.erase(0, 1);
  } else if (marks.empty() && !has_queens && any(kEmpty)) {
    marks = present(kShades);
  }
  if (marks.empty() && !has_queens && options.answers && 2 * lone_['#'] > rows_) {
    marks.swap(legend.blocked);
  }
  if (marks.empty()) return legend;

  Question question =
      has_queens ? Question{Topic::kMark, 0, ""} : guess_mark(marks.back(), options.answers);
  if (options.mark) question = {Topic::kMark, *options.mark, ""};
  legend.blocked += marks;
  if (question.answer == 1) {
    legend.queens += marks.back();
    legend.blocked.pop_back();
  }
  legend.remark = std::string(", with ") +
                  (marks.back() == 'o' ? "the mark" : std::string(1, marks.back())) +
                  (question.answer == 1 ? " for a queen" : " for a blocked square");
  legend.question = question;
  return legend;
}

}  // namespace queens::notation
