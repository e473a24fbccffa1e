#include "kernel/check/words.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "kernel/notation/square_name.hpp"
#include "kernel/notation/writing.hpp"

namespace queens {
namespace {

using std::to_string;
using LineWriter = std::function<void(std::string_view)>;

// The square with its two numbers in the text's order and from the text's origins.
Square in_text_terms(Square square, const Reading& reading) {
  if (reading.by_columns) std::swap(square.row, square.column);
  const int first_origin =
      reading.notation == Notation::kPairs ? reading.first_origin : reading.origin;
  return {square.row + first_origin, square.column + reading.origin};
}

std::string as_pair(Square numbers) {
  return "(" + to_string(numbers.row) + ", " + to_string(numbers.column) + ")";
}

std::string sharing(const std::string& first, const std::string& second, Clash clash) {
  return first + " and " + second + " share a " + std::string(line_of(clash));
}

void report_on_board(const Verdict& verdict, const ClashTally& clashes,
                     const LineWriter& write_line) {
  if (verdict.passes()) {
    return write_line("Right: a solution for n=" + to_string(verdict.reading.size) + ".\n");
  }
  if (clashes.count == 0) {
    const WrongBoard& wrong = verdict.wrong.front();
    const bool unfinished = wrong.flaw.kind == Flaw::Kind::kUnfinished;
    return write_line((unfinished ? "Unfinished: no clash, but " : "Wrong: ") +
                      reason_for(wrong, verdict) + ".\n");
  }
  write_line("Wrong: " + to_string(clashes.count) +
             (clashes.count == 1 ? " clash.\n" : " clashes.\n"));
  for (const Clash clash : clashes.named) write_line(describe(clash, verdict.reading) + '\n');
  const Count unnamed = clashes.count - clashes.named.size();
  if (unnamed > 0) write_line("and " + to_string(unnamed) + " more\n");
}

void report_on_list(const Verdict& verdict, const LineWriter& write_line) {
  const Reading& reading = verdict.reading;
  write_line(counted(verdict.marked(), "board") + " for n=" + to_string(reading.size) + ": " +
             to_string(verdict.right) + " right, " + to_string(verdict.wrong.size()) + " wrong, " +
             to_string(verdict.repeated.size()) + " repeated" +
             (verdict.missing ? ", " + how_many(*verdict.missing) + " missing.\n" : ".\n"));
  const auto line = [&](std::size_t board) {
    return " (line " + to_string(reading.boards.line(board)) + ")";
  };
  const auto place = [&](std::size_t board) { return to_string(board + 1) + line(board) + ": "; };
  for (const WrongBoard& wrong : verdict.wrong) {
    write_line("Wrong: board " + place(wrong.board) + reason_for(wrong, verdict) + '\n');
  }
  for (const RepeatedBoard& repeated : verdict.repeated) {
    write_line("Repeated: board " + place(repeated.board) + reason_for(repeated, verdict) +
               line(repeated.original) + '\n');
  }
  if (!verdict.missing) return;
  const bool families = verdict.expected == Expectation::kUnique;
  for (const auto& [number, solution] : verdict.missing->solutions) {
    write_line((families ? "Missing: family " : "Missing: solution ") + to_string(number) + ": " +
               as_written(solution, reading) + '\n');
  }
}

}  // namespace

std::string name_of(Square square, const Reading& reading) {
  return reading.size <= kMaxSize ? square_name(square, reading.size)
                                  : as_pair(in_text_terms(square, reading));
}

std::string_view line_of(Clash clash) {
  const Line line = line_between(clash.first, clash.second);
  return line == Line::kRow ? "row" : line == Line::kColumn ? "column" : "diagonal";
}

std::string describe(Clash clash, int size) {
  return sharing(square_name(clash.first, size), square_name(clash.second, size), clash);
}

std::string describe(Clash clash, const Reading& reading) {
  return sharing(name_of(clash.first, reading), name_of(clash.second, reading), clash);
}

std::string reason_for(const WrongBoard& wrong, const Verdict& verdict) {
  const Reading& reading = verdict.reading;
  const Flaw& flaw = wrong.flaw;
  switch (flaw.kind) {
    case Flaw::Kind::kBlocked:
      return name_of(flaw.square, reading) + " is blocked";
    case Flaw::Kind::kClash:
      return describe({flaw.square, flaw.other}, reading);
    case Flaw::Kind::kGivenGone:
      return "it lacks the given queen on " + name_of(flaw.square, reading);
    case Flaw::Kind::kUnfinished:
      return "it has " + counted(flaw.queens, "queen") + ", not " + to_string(reading.size);
    case Flaw::Kind::kMiswritten:
      break;
  }
  return english(reading.boards[wrong.board].fault);
}

std::string reason_for(const RepeatedBoard& repeated, const Verdict& verdict) {
  const bool families = verdict.expected == Expectation::kUnique;
  return (families ? "in the same family as board " : "the same as board ") +
         to_string(repeated.original + 1);
}

std::string as_written(const Solution& solution, const Reading& reading) {
  std::vector<Square> queens = queens_of(solution);
  if (reading.notation == Notation::kFen) return write_fen({solution.size, queens, {}});
  std::ranges::sort(queens, {}, [&](Square queen) { return in_text_terms(queen, reading); });
  std::string text;
  for (const Square queen : queens) {
    const Square numbers = in_text_terms(queen, reading);
    if (!text.empty()) text += ' ';
    text += reading.notation == Notation::kSquares ? square_name(queen, solution.size)
            : reading.notation == Notation::kPairs ? as_pair(numbers)
                                                   : to_string(numbers.column);
  }
  return text;
}

std::string how_many(const Missing& missing) {
  return missing.count ? to_string(*missing.count) : "many";
}

std::string account_of(const Verdict& verdict) {
  const Reading& reading = verdict.reading;
  std::string account = english(summary_of(reading));
  if (reading.size > kMaxSize) {
    account += reading.by_columns ? " A square is named by its column and row."
                                  : " A square is named by its row and column.";
  }
  if (verdict.unmarked > 0) {
    account += " Of " + to_string(reading.boards.size()) +
               " boards, only the last is marked: line " +
               to_string(reading.boards.line(verdict.unmarked)) + ".";
  }
  return account;
}

void write_report(const Verdict& verdict, const LineWriter& write_line) {
  if (verdict.single) return report_on_board(verdict, verdict.single->clashes, write_line);
  report_on_list(verdict, write_line);
}

}  // namespace queens
