#include "cli/check.hpp"

#include <algorithm>
#include <cctype>
#include <new>
#include <utility>

#include "cli/given.hpp"
#include "cli/position.hpp"
#include "kernel/check/marks.hpp"
#include "kernel/check/words.hpp"
#include "kernel/large/large_board.hpp"

namespace queens {
namespace {

struct CheckedFile {
  Exit status = Exit::kDone;
  Result<Verdict> verdict;
};

Result<Verdict> verdict_on_file(const std::string& name, const CheckOptions& options,
                                const GivenPositions& positions) {
  const Result<std::optional<Position>> given = positions.for_answer(name);
  if (!given) return given.error();
  const Exercise exercise{options.expected, *given};
  ReadOptions settings = options.reading;
  settings.size = options.size.value_or(0);
  settings.max_size = kMaxLargeSize;
  Result<Reading> reading = [&]() -> Result<Reading> {  // So that the text is freed early.
    const Result<std::string> text = text_of(name, max_text_bytes(settings.size));
    return text ? beyond_doubt(read_answers(*text, settings, exercise)) : text.error();
  }();
  if (!reading) return reading.error();
  return verdict_on(std::move(*reading), exercise);
}

CheckedFile check_file(const std::string& name, const CheckOptions& options,
                       const GivenPositions& positions) try {
  Result<Verdict> verdict = verdict_on_file(name, options, positions);
  const Exit status = !verdict ? Exit::kBadInput : verdict->passes() ? Exit::kDone : Exit::kNo;
  return {status, std::move(verdict)};
} catch (const std::bad_alloc&) {
  return {Exit::kFailed, Error{"There is not enough memory to check this text."}};
}

Exit print_report(const std::string& name, const CheckedFile& file) {
  const auto& [status, verdict] = file;
  if (!verdict) return fail(status, source_name(name) + ": " + verdict.error().message);
  note(account_of(*verdict));
  write_report(*verdict, print);
  if (verdict->missing && !verdict->missing->listed && !verdict->missing->none()) {
    note("Missing solutions are named up to n=" + std::to_string(kMaxComparedSize) + " only.");
  }
  return status;
}

// Left to itself, each file would be held to the exercise that it happens to answer.
std::optional<std::string> objection_to_grading(const CheckOptions& options) {
  const bool sized = options.size || !options.given.empty();
  if ((options.files.size() == 1 && !options.csv) || (sized && options.expected)) return {};
  std::string line = std::string("queens check") + (sized ? "" : " 8");
  if (!options.expected) line += " --expect all";
  for (const std::string& word : options.typed) line += ' ' + quoted_for_shell(word);
  return std::string("Several files, or --csv, need the size and --expect, so that a right ") +
         "answer to another exercise does not pass." +
         (options.expected ? "" : " --expect takes one, all, unique or last.") +
         (sized ? " For example:" : " For example, for size 8:") + "\n  " + printable(line);
}

}  // namespace

Exit run_check(const CheckOptions& options) {
  if (options.files.empty()) return fail(Exit::kBadInput, "Give --position FILE, or --position -.");
  if (const auto objection = objection_to_grading(options))
    return fail(Exit::kBadInput, *objection);
  if (std::ranges::count(options.files, "-") + (options.given == "-" ? 1 : 0) > 1) {
    return fail(Exit::kBadInput, "Standard input can be read only once. For a file, write ./-");
  }
  const Result<GivenPositions> given =
      GivenPositions::open(options.given, options.size.value_or(0));
  if (!given) return fail(Exit::kBadInput, given.error().message);
  outlive_closed_pipe();
  if (options.files.size() == 1 && !options.json && !options.csv) {
    return print_report(options.files[0], check_file(options.files[0], options, *given));
  }
  Exit worst = Exit::kDone;
  MarkSheet sheet;
  for (const std::string& name : options.files) {
    const auto [status, verdict] = check_file(name, options, *given);
    worst = std::max(worst, status);
    if (options.json) {
      print_check_json(name, verdict);
    } else {
      sheet.add(name, verdict ? cells_for(*verdict) : cells_for(verdict.error()));
    }
  }
  if (!options.json) print(options.csv ? sheet.csv() : sheet.aligned());
  return worst;
}

}  // namespace queens
