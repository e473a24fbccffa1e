// Reading, checking and writing positions.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <functional>
#include <new>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "bindings/values.hpp"
#include "kernel/large/large_check.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/writing.hpp"
#include "kernel/solver/findings.hpp"
#include "kernel/solver/solver.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Options);
EMSCRIPTEN_DECLARE_VAL_TYPE(TopicName);
EMSCRIPTEN_DECLARE_VAL_TYPE(Questions);
EMSCRIPTEN_DECLARE_VAL_TYPE(Findings);
EMSCRIPTEN_DECLARE_VAL_TYPE(ExpectationName);
EMSCRIPTEN_DECLARE_VAL_TYPE(TextParts);

// A browser has less memory to give than a machine has.
constexpr std::size_t kMaxScriptTextBytes = 32'000'000;

struct QuestionValue {
  TopicName topic{val::undefined()};
  int answer = 0;
  Text doubt;
};

// A wrong, repeated or missing board.
struct FindingValue {
  std::size_t number = 0;  // Among the text's boards or, if it is missing, among all solutions.
  int line = 0;
  Text remark;                    // What is wrong, what it repeats, or the missing board.
  Text fen;                       // Empty if the board could not be laid out.
  Numbers columns{val::array()};  // Of a missing solution.
};

struct FindingsValue {
  std::size_t count = 0;
  Findings first{val::array()};
};

struct ListValue {
  ExpectationName expected{val::undefined()};
  bool flawless = false;
  std::size_t different = 0;
  bool compared = false;
  FindingsValue wrong;
  FindingsValue repeated;
  FindingsValue missing;
};

// The verdict on a board too large for a Position.
struct LargeValue {
  int size = 0;
  std::size_t queens = 0;
  bool solved = false;
  double clashes = 0;
  TextParts first_clashes{val::array()};
};

struct ReadingValue {
  Text error;  // If it is not empty, nothing else is set.
  Text summary;
  Questions questions{val::array()};
  std::size_t boards = 0;
  PositionValue position;           // The first board.
  std::optional<ListValue> list;    // Unless the verdict is on one board alone.
  std::optional<LargeValue> large;  // In place of `position`.
};

ReadOptions options_from(const Options& options) {
  const auto get = [&](const char* name) -> std::optional<int> {
    const val value = options[name];
    return value.isUndefined() ? std::nullopt : std::optional(value.as<int>());
  };
  return {get("size").value_or(0),
          get("fallbackSize").value_or(0),
          get("origin"),
          get("mark"),
          get("order"),
          get("doubtful")};
}

std::optional<Expectation> expectation_from(const Options& options) {
  if (options["expect"].isUndefined()) return std::nullopt;
  return expectation_named(options["expect"].as<std::string>());
}

Result<Reading> read_answers(const std::string& text, const Options& options) {
  if (text.size() > kMaxScriptTextBytes) return text_too_large(kMaxScriptTextBytes);
  ReadOptions settings = options_from(options);
  settings.answers = true;
  return read_positions(text, settings);
}

std::optional<Result<LargeVerdict>> check_large(const std::string& text, const Options& options) {
  if (text.size() > kMaxScriptTextBytes) return std::nullopt;
  return check_large_board(text, options_from(options), expectation_from(options), kMaxScriptSize);
}

ReadingValue reading_value(const Result<Reading>& reading) {
  ReadingValue value;
  if (!reading) {
    value.error = reading.error().message;
    return value;
  }
  value.summary = summary_of(*reading);
  value.questions = array_of<Questions>(reading->questions, [](const Question& question) {
    constexpr std::array kNames{"origin", "mark", "order", "doubtful"};
    return QuestionValue{TopicName{val(kNames[static_cast<int>(question.topic)])}, question.answer,
                         question.doubt};
  });
  value.boards = reading->boards.size();
  value.position = to_script(reading->boards[0].position);
  return value;
}

FindingValue finding_value(const Finding& finding) {
  return {
      finding.number, finding.line, finding.remark,
      finding.position ? write_fen(*finding.position) : "",
      finding.line == 0 ? list_of(solution_of(finding.position->queens)) : Numbers{val::array()}};
}

ListValue list_value(const Reading& reading, const ListReport& report, std::size_t limit) {
  const auto findings = [&](FindingKind kind) {
    const std::size_t count = count_findings(report, kind);
    const auto first = std::views::iota(std::size_t{0}, std::min(count, limit));
    return FindingsValue{count, array_of<Findings>(first, [&](std::size_t index) {
                           return finding_value(finding_at(reading, report, kind, index));
                         })};
  };
  return {ExpectationName{val(std::string(name_of(report.expected)))},
          report.flawless(),
          report.different,
          report.compared,
          findings(FindingKind::kWrong),
          findings(FindingKind::kRepeated),
          findings(FindingKind::kMissing)};
}

ReadingValue large_value(const Result<LargeVerdict>& verdict) {
  if (!verdict) return reading_value(verdict.error());
  const auto& [size, flaw, clashes, named] = verdict->report;
  ReadingValue value;
  value.summary = verdict->summary;
  value.boards = 1;
  value.large = {size, verdict->queens, flaw.empty(), static_cast<double>(clashes),
                 array_of<TextParts>(named, std::identity{})};
  return value;
}

ReadingValue read_one(const std::string& text, const Options& options) {
  if (text.size() > kMaxScriptTextBytes) return reading_value(text_too_large(kMaxScriptTextBytes));
  return reading_value(read_position(text, options_from(options)));
}

// `limit` bounds the findings of each kind that are spelled out.
ReadingValue check(const std::string& text, const Options& options, unsigned limit) {
  if (const auto large = check_large(text, options)) return large_value(*large);
  const Result<Reading> reading = read_answers(text, options);
  ReadingValue value = reading_value(reading);
  if (!reading) return value;
  const Result<ListReport> report = check_list(*reading, expectation_from(options));
  if (!report) return reading_value(report.error());
  if (!is_one_board(*reading, *report)) value.list = list_value(*reading, *report, limit);
  return value;
}

// The whole report as text, in parts, so that the module never holds all of it.
TextParts report_text(const std::string& text, const Options& options) {
  constexpr std::size_t kPartBytes = 1 << 16;
  TextParts parts{val::array()};
  const Result<Reading> reading = read_answers(text, options);
  const auto report = reading ? check_list(*reading, expectation_from(options)) : reading.error();
  std::string part = (report ? summary_of(*reading) : report.error().message) + '\n';
  if (report) {
    write_report(*reading, *report, [&](std::string_view line) {
      if (part.size() > kPartBytes) parts.call<void>("push", std::exchange(part, {}));
      part += line;
    });
  }
  parts.call<void>("push", part);
  return parts;
}

std::string grid(const PositionValue& value) { return write_grid(from_script(value)); }
std::string fen(const PositionValue& value) { return write_fen(from_script(value)); }

}  // namespace

EMSCRIPTEN_BINDINGS(notation) {
  // Without exceptions, a failed allocation would abort with no word of the cause.
  std::set_new_handler([] {
    val::global("RangeError").new_(std::string("There is not enough memory to go on.")).throw_();
  });
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<Options>(
      "{ size?: number, fallbackSize?: number, origin?: number, mark?: number, order?: number, "
      "doubtful?: number, expect?: 'one' | 'all' | 'unique' }");
  register_type<ExpectationName>("'one' | 'all' | 'unique'");
  register_type<TextParts>("string[]");
  register_type<TopicName>("'origin' | 'mark' | 'order' | 'doubtful'");
  register_type<Questions>("Question[]");
  register_type<Findings>("Finding[]");
  emscripten::register_optional<ListValue>();
  emscripten::register_optional<LargeValue>();
  value_object<QuestionValue>("Question")
      .field("topic", &QuestionValue::topic)
      .field("answer", &QuestionValue::answer)
      .field("doubt", &QuestionValue::doubt);
  value_object<FindingValue>("Finding")
      .field("number", &FindingValue::number)
      .field("line", &FindingValue::line)
      .field("remark", &FindingValue::remark)
      .field("fen", &FindingValue::fen)
      .field("columns", &FindingValue::columns);
  value_object<FindingsValue>("Findings")
      .field("count", &FindingsValue::count)
      .field("first", &FindingsValue::first);
  value_object<ListValue>("ListReport")
      .field("expected", &ListValue::expected)
      .field("flawless", &ListValue::flawless)
      .field("different", &ListValue::different)
      .field("compared", &ListValue::compared)
      .field("wrong", &ListValue::wrong)
      .field("repeated", &ListValue::repeated)
      .field("missing", &ListValue::missing);
  value_object<LargeValue>("LargeVerdict")
      .field("size", &LargeValue::size)
      .field("queens", &LargeValue::queens)
      .field("solved", &LargeValue::solved)
      .field("clashes", &LargeValue::clashes)
      .field("firstClashes", &LargeValue::first_clashes);
  value_object<ReadingValue>("Reading")
      .field("error", &ReadingValue::error)
      .field("summary", &ReadingValue::summary)
      .field("questions", &ReadingValue::questions)
      .field("boards", &ReadingValue::boards)
      .field("position", &ReadingValue::position)
      .field("list", &ReadingValue::list)
      .field("large", &ReadingValue::large);

  emscripten::function("readPosition(text, options)", read_one);
  emscripten::function("check(text, options, limit)", check);
  emscripten::function("writeGrid(position)", grid);
  emscripten::function("writeFen(position)", fen);
  emscripten::function("maxTextBytes", +[] { return kMaxScriptTextBytes; });
  emscripten::function("textTooLarge", +[] { return text_too_large(kMaxScriptTextBytes).message; });
  emscripten::function("reportText(text, options)", report_text);
  emscripten::function("maxComparedSize", +[] { return kMaxComparedSize; });
}

}  // namespace queens::script
