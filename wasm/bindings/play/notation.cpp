// Reading, checking and writing positions.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bindings/play/values.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/notation/writing.hpp"
#include "kernel/solver/checker.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Options);
EMSCRIPTEN_DECLARE_VAL_TYPE(TopicName);
EMSCRIPTEN_DECLARE_VAL_TYPE(Questions);
EMSCRIPTEN_DECLARE_VAL_TYPE(Findings);

struct QuestionValue {
  TopicName topic{val::undefined()};
  int answer = 0;
  Text doubt;
};

// A wrong, repeated or missing board.
struct Finding {
  std::size_t number = 0;  // Among the text's boards or, if it is missing, among all solutions.
  int line = 0;
  Text remark;                    // What is wrong, what it repeats, or the missing list.
  Text fen;                       // Empty if the board could not be laid out.
  Numbers columns{val::array()};  // Of a missing solution.
};

struct FindingsValue {
  std::size_t count = 0;
  Findings first{val::array()};
};

struct ListValue {
  bool flawless = false;
  std::size_t different = 0;
  bool compared = false;
  FindingsValue wrong;
  FindingsValue repeated;
  FindingsValue missing;
};

struct ReadingValue {
  Text error;  // If it is not empty, nothing else is set.
  Text summary;
  Questions questions{val::array()};
  std::size_t boards = 0;
  PositionValue position;         // The first board.
  std::optional<ListValue> list;  // For more than one board.
};

ReadOptions options_from(const Options& options) {
  const auto get = [&](const char* name) -> std::optional<int> {
    const val value = options[name];
    return value.isUndefined() ? std::nullopt : std::optional(value.as<int>());
  };
  return {get("size").value_or(0), get("fallbackSize").value_or(0), get("origin"), get("mark"),
          get("order")};
}

ReadingValue reading_value(const Result<Reading>& reading) {
  ReadingValue value;
  if (!reading) {
    value.error = reading.error().message;
    return value;
  }
  value.summary = summary_of(*reading);
  value.questions = array_of<Questions>(reading->questions, [](const Question& question) {
    constexpr std::array kNames{"origin", "mark", "order"};
    return QuestionValue{TopicName{val(kNames[static_cast<int>(question.topic)])}, question.answer,
                         question.doubt};
  });
  value.boards = reading->boards.size();
  value.position = to_script(reading->boards.front().position);
  return value;
}

ListValue list_report(const Reading& reading, std::size_t limit) {
  const auto findings = [&](const auto& all, auto convert) {
    const auto first = std::span(all).first(std::min(all.size(), limit));
    return FindingsValue{all.size(), array_of<Findings>(first, convert)};
  };
  const auto of_board = [&](std::size_t index, const std::string& remark) {
    const WrittenBoard& board = reading.boards[index];
    return Finding{index + 1, board.line, remark,
                   board.fault.empty() ? write_fen(board.position) : ""};
  };
  const auto wrong = [&](const WrongBoard& found) { return of_board(found.board, found.reason); };
  const auto repeated = [&](const RepeatedBoard& found) {
    return of_board(found.board, "the same as board " + std::to_string(found.original + 1));
  };
  const auto missing = [&](const MissingSolution& found) {
    Position position{reading.size, {}, {}};
    for (int row = 0; row < reading.size; ++row) {
      position.queens.push_back({row, found.solution.columns[row]});
    }
    return Finding{found.number, 0, to_list(found.solution), write_fen(position),
                   list_of(found.solution)};
  };
  const ListReport report = check_list(reading);
  return {report.flawless(),
          report.different,
          report.compared,
          findings(report.wrong, wrong),
          findings(report.repeated, repeated),
          findings(report.missing, missing)};
}

ReadingValue read_one(const std::string& text, const Options& options) {
  return reading_value(read_position(text, options_from(options)));
}

// `limit` bounds the findings of each kind that are spelled out.
ReadingValue check(const std::string& text, const Options& options, unsigned limit) {
  const Result<Reading> reading = read_positions(text, options_from(options));
  ReadingValue value = reading_value(reading);
  if (value.boards > 1) value.list = list_report(*reading, limit);
  return value;
}

std::string grid(const PositionValue& value) { return write_grid(from_script(value)); }
std::string fen(const PositionValue& value) { return write_fen(from_script(value)); }

}  // namespace

EMSCRIPTEN_BINDINGS(notation) {
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<Options>(
      "{ size?: number, fallbackSize?: number, origin?: number, mark?: number, order?: number }");
  register_type<TopicName>("'origin' | 'mark' | 'order'");
  register_type<Questions>("Question[]");
  register_type<Findings>("Finding[]");
  emscripten::register_optional<ListValue>();
  value_object<QuestionValue>("Question")
      .field("topic", &QuestionValue::topic)
      .field("answer", &QuestionValue::answer)
      .field("doubt", &QuestionValue::doubt);
  value_object<Finding>("Finding")
      .field("number", &Finding::number)
      .field("line", &Finding::line)
      .field("remark", &Finding::remark)
      .field("fen", &Finding::fen)
      .field("columns", &Finding::columns);
  value_object<FindingsValue>("Findings")
      .field("count", &FindingsValue::count)
      .field("first", &FindingsValue::first);
  value_object<ListValue>("ListReport")
      .field("flawless", &ListValue::flawless)
      .field("different", &ListValue::different)
      .field("compared", &ListValue::compared)
      .field("wrong", &ListValue::wrong)
      .field("repeated", &ListValue::repeated)
      .field("missing", &ListValue::missing);
  value_object<ReadingValue>("Reading")
      .field("error", &ReadingValue::error)
      .field("summary", &ReadingValue::summary)
      .field("questions", &ReadingValue::questions)
      .field("boards", &ReadingValue::boards)
      .field("position", &ReadingValue::position)
      .field("list", &ReadingValue::list);

  emscripten::function("readPosition(text, options)", read_one);
  emscripten::function("check(text, options, limit)", check);
  emscripten::function("writeGrid(position)", grid);
  emscripten::function("writeFen(position)", fen);
  emscripten::function("maxTextBytes", +[] { return kMaxTextBytes; });
  emscripten::function("maxComparedSize", +[] { return kMaxComparedSize; });
}

}  // namespace queens::script
