// queens check with several files: a row for each, aligned or as CSV.
#include <algorithm>
#include <cstddef>
#include <string>

#include "cli/check.hpp"
#include "kernel/solver/findings.hpp"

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

std::string first_finding(const CheckedFile& file) {
  for (const FindingKind kind : kFindingKinds) {
    if (count_findings(file.report, kind) == 0) continue;
    const Finding finding = finding_at(file.reading, file.report, kind, 0);
    return (finding.line == 0 ? "Missing" : "Line " + std::to_string(finding.line)) + ": " +
           finding.remark;
  }
  return "";
}

}  // namespace

CheckRow check_heading() {
  return {"file", "verdict", "n", "boards", "right", "wrong", "repeated", "missing", "remark"};
}

CheckRow check_row(const CheckedFile& file) {
  using std::to_string;
  if (!file.error.empty()) return {file.name, "unreadable", "", "", "", "", "", "", file.error};
  if (file.large) {
    const auto& [size, flaw, clashes, named] = file.large->report;
    const bool right = flaw.empty();
    return {file.name,
            right ? "pass" : "fail",
            to_string(size),
            "1",
            right ? "1" : "0",
            right ? "0" : "1",
            "0",
            "",
            flaw};
  }
  const ListReport& report = file.report;
  return {file.name,
          report.flawless() ? "pass" : "fail",
          to_string(file.reading.size),
          to_string(file.reading.boards.size()),
          to_string(report.different),
          to_string(report.wrong.size()),
          to_string(report.repeated.size()),
          report.compared ? to_string(report.missing.size()) : "",
          first_finding(file)};
}

void print_csv(std::span<const CheckRow> rows) {
  for (const CheckRow& row : rows) {
    std::string line;
    for (const std::string& field : row) line += csv_field(field) + ',';
    line.back() = '\n';
    print(line);
  }
}

void print_aligned(std::span<const CheckRow> rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const CheckRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  for (const CheckRow& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] - width_of(row[i]) + 2, ' ');
    line.erase(line.find_last_not_of(' ') + 1);
    // A control character in a name could forge a row, or command the terminal.
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    print(line + '\n');
  }
}

}  // namespace queens
