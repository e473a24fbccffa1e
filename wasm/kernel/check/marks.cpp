#include "kernel/check/marks.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "kernel/check/words.hpp"

namespace queens {
namespace {

// A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first.
std::string csv_field(std::string text) {
  const std::size_t start = text.find_first_not_of(' ');
  if (start != std::string::npos && text.find_first_of("=+-@\t\r\n", start) == start)
    text.insert(0, 1, '\'');
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

// In characters, not bytes.
std::size_t width_of(const std::string& text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

std::string first_finding(const Verdict& verdict) {
  const auto on_its_line = [&](const auto& finding) {
    return "Line " + std::to_string(verdict.reading.boards.line(finding.board)) + ": " +
           reason_for(finding, verdict);
  };
  if (!verdict.wrong.empty()) return on_its_line(verdict.wrong.front());
  if (!verdict.repeated.empty()) return on_its_line(verdict.repeated.front());
  if (!verdict.missing || verdict.missing->none()) return "";
  if (!verdict.missing->listed) return "The list is incomplete";
  return "Missing: " + as_written(verdict.missing->solutions.front().solution, verdict.reading);
}

}  // namespace

MarkSheet::MarkSheet()
    : rows_{{"file", "verdict", "n", "boards", "right", "wrong", "repeated", "missing", "remark"}} {
}

MarkCells cells_for(const Verdict& verdict) {
  return {verdict.passes() ? "pass" : "fail",
          std::to_string(verdict.reading.size),
          std::to_string(verdict.marked()),
          std::to_string(verdict.right),
          std::to_string(verdict.wrong.size()),
          std::to_string(verdict.repeated.size()),
          verdict.missing ? how_many(*verdict.missing) : "",
          first_finding(verdict)};
}

MarkCells cells_for(const Error& unreadable) {
  return {"unreadable", "", "", "", "", "", "", unreadable.message};
}

void MarkSheet::add(std::string file, MarkCells cells) {
  cells.insert(cells.begin(), std::move(file));
  rows_.push_back(std::move(cells));
}

std::string MarkSheet::csv() const {
  std::string text;
  for (const auto& row : rows_) {
    for (const std::string& field : row) text += csv_field(field) + ',';
    text.back() = '\n';
  }
  return text;
}

std::string MarkSheet::aligned() const {
  std::vector<std::size_t> widths(rows_.front().size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] - width_of(row[i]) + 2, ' ');
    line.erase(line.find_last_not_of(' ') + 1);
    text += printable(std::move(line)) + '\n';
  }
  return text;
}

std::string printable(std::string line) {
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return line;
}

}  // namespace queens
