#include "kernel/solver/findings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "kernel/notation/square_name.hpp"
#include "kernel/notation/writing.hpp"

namespace queens {
namespace {

using std::to_string;
using LineWriter = std::function<void(std::string_view)>;

// On one line, in the text's notation, origin and order. For grids, a list from 1.
std::string write_as_read(const Position& position, const Reading& reading) {
  if (reading.notation == Notation::kFen) return write_fen(position);
  std::vector<Square> queens = position.queens;
  for (Square& queen : queens) {
    if (reading.by_columns) std::swap(queen.row, queen.column);
  }
  std::ranges::sort(queens);
  std::string text;
  for (const Square queen : queens) {
    const std::string entry = std::to_string(queen.column + reading.origin);
    if (!text.empty()) text += ' ';
    if (reading.notation == Notation::kPairs) {
      text += '(' + std::to_string(queen.row + reading.first_origin) + ", " + entry + ')';
    } else {
      text += reading.notation == Notation::kSquares ? square_name(queen, position.size) : entry;
    }
  }
  return text;
}

BoardReport report_on(const Position& position) {
  BoardReport report{position.size, flaw_of(position), 0, {}};
  for (const Clash clash : clashes_in(position)) {
    report.named_clashes.push_back(describe(clash, position.size));
  }
  report.clashes = report.named_clashes.size();
  return report;
}

}  // namespace

void write_board_report(const BoardReport& report, const LineWriter& write_line) {
  const auto& [size, flaw, clashes, named] = report;
  if (flaw.empty()) return write_line("Right: a solution for n=" + to_string(size) + ".\n");
  if (clashes == 0) return write_line("Unfinished: no clash, but " + flaw + ".\n");
  write_line("Wrong: " + to_string(clashes) + (clashes == 1 ? " clash.\n" : " clashes.\n"));
  for (const std::string& clash : named) write_line(clash + '\n');
  if (named.size() < clashes) write_line("and " + to_string(clashes - named.size()) + " more\n");
}

std::size_t count_findings(const ListReport& report, FindingKind kind) {
  if (kind == FindingKind::kWrong) return report.wrong.size();
  return kind == FindingKind::kRepeated ? report.repeated.size() : report.missing.size();
}

Finding finding_at(const Reading& reading, const ListReport& report, FindingKind kind,
                   std::size_t index) {
  if (kind == FindingKind::kMissing) {
    const auto& [number, solution] = report.missing[index];
    Position position{reading.size, {}, {}};
    for (int row = 0; row < reading.size; ++row)
      position.queens.push_back({row, solution.columns[row]});
    return {number, 0, write_as_read(position, reading), position};
  }
  const bool wrong = kind == FindingKind::kWrong;
  const std::size_t at = wrong ? report.wrong[index] : report.repeated[index].board;
  WrittenBoard board = reading.boards[at];
  Finding finding{at + 1, reading.boards.line(at), board.fault, {}};
  if (!board.fault.empty()) return finding;
  if (wrong) {
    finding.remark = flaw_of(board.position);
  } else {
    const bool family = report.expected == Expectation::kUnique;
    finding.remark = (family ? "in the same family as board " : "the same as board ") +
                     to_string(report.repeated[index].original + 1);
  }
  finding.position = std::move(board.position);
  return finding;
}

void write_report(const Reading& reading, const ListReport& report, const LineWriter& write_line) {
  if (is_one_board(reading, report))
    return write_board_report(report_on(reading.boards[0].position), write_line);
  const std::size_t boards = reading.boards.size();
  write_line(to_string(boards) + (boards == 1 ? " board" : " boards") +
             " for n=" + to_string(reading.size) + ": " + to_string(report.different) + " right, " +
             to_string(report.wrong.size()) + " wrong, " + to_string(report.repeated.size()) +
             " repeated" +
             (report.compared ? ", " + to_string(report.missing.size()) + " missing.\n" : ".\n"));
  const auto on_line = [](int line) { return " (line " + to_string(line) + ")"; };
  const std::array<std::string, 3> titles{
      "Wrong: board ", "Repeated: board ",
      report.expected == Expectation::kUnique ? "Missing: family " : "Missing: solution "};
  for (const FindingKind kind : kFindingKinds) {
    for (std::size_t i = 0; i < count_findings(report, kind); ++i) {
      const Finding finding = finding_at(reading, report, kind, i);
      std::string line = titles[static_cast<int>(kind)] + to_string(finding.number);
      if (kind != FindingKind::kMissing) line += on_line(finding.line);
      line += ": " + finding.remark;
      if (kind == FindingKind::kRepeated)
        line += on_line(reading.boards.line(report.repeated[i].original));
      write_line(line + '\n');
    }
  }
}

}  // namespace queens
