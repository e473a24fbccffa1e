#include "cli/check.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "cli/position.hpp"
#include "kernel/solver/findings.hpp"

namespace queens {
namespace {

CheckedFile check_file(const std::string& name, const CheckOptions& options) try {
  ReadOptions settings = options.reading;
  settings.answers = true;
  settings.size = options.size.value_or(0);
  // The largest boards need more than the usual limit, if they are written as pairs.
  const std::size_t limit = std::max(kMaxTextBytes, std::size_t{32} * settings.size);
  const Result<std::string> text = text_of(name, limit);
  if (!text) return {name, Exit::kBadInput, text.error().message};
  if (auto large = check_large_board(*text, settings, options.expected, kMaxLargeSize)) {
    if (!*large) return {name, Exit::kBadInput, large->error().message};
    return {name, (*large)->report.flaw.empty() ? Exit::kDone : Exit::kNo, "", {}, {}, **large};
  }
  Result<Reading> reading = beyond_doubt(read_positions(*text, settings));
  if (!reading) return {name, Exit::kBadInput, reading.error().message};
  Result<ListReport> report = check_list(*reading, options.expected);
  if (!report) return {name, Exit::kBadInput, report.error().message};
  return {name, report->flawless() ? Exit::kDone : Exit::kNo, "", std::move(*reading),
          std::move(*report)};
} catch (const std::bad_alloc&) {
  return {name, Exit::kFailed, "There is not enough memory to check this text."};
}

Exit print_report(const CheckedFile& file) {
  if (!file.error.empty()) return fail(file.status, source_name(file.name) + ": " + file.error);
  if (file.large) {
    note(file.large->summary);
    write_board_report(file.large->report, print);
    return file.status;
  }
  note(summary_of(file.reading));
  write_report(file.reading, file.report, print);
  if (!file.report.compared && file.report.expected != Expectation::kOne) {
    note("Missing solutions are looked for up to n=" + std::to_string(kMaxComparedSize) + " only.");
  }
  return file.status;
}

}  // namespace

Exit run_check(const CheckOptions& options) {
  if (options.files.empty()) return fail(Exit::kBadInput, "Give --position FILE, or --position -.");
  outlive_closed_pipe();
  if (options.files.size() == 1 && !options.json && !options.csv) {
    return print_report(check_file(options.files.front(), options));
  }
  Exit worst = Exit::kDone;
  std::vector<CheckRow> rows{check_heading()};
  for (const std::string& name : options.files) {
    const CheckedFile file = check_file(name, options);
    worst = std::max(worst, file.status);
    if (options.json) {
      print_check_json(file);
    } else {
      rows.push_back(check_row(file));
    }
  }
  if (!options.json) (options.csv ? print_csv : print_aligned)(rows);
  return worst;
}

}  // namespace queens
