// The verdict as a script value. It has the facts, for the page to word, and beside each the
// command's own words, which the script API passes on.
#include <emscripten/bind.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "bindings/play/reading_value.hpp"
#include "bindings/values.hpp"
#include "kernel/check/marks.hpp"
#include "kernel/check/words.hpp"
#include "kernel/large/large_board.hpp"
#include "kernel/notation/writing.hpp"

namespace queens::script {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(ExerciseValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ExpectationName);
EMSCRIPTEN_DECLARE_VAL_TYPE(LineName);
EMSCRIPTEN_DECLARE_VAL_TYPE(FlawValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(NamedClashes);
EMSCRIPTEN_DECLARE_VAL_TYPE(WrongBoards);
EMSCRIPTEN_DECLARE_VAL_TYPE(RepeatedBoards);
EMSCRIPTEN_DECLARE_VAL_TYPE(MissingSolutions);
EMSCRIPTEN_DECLARE_VAL_TYPE(MissingCount);
EMSCRIPTEN_DECLARE_VAL_TYPE(Strings);
EMSCRIPTEN_DECLARE_VAL_TYPE(MarkedFiles);

// Above kMaxSize a square goes by the text's own numbers, which only the kernel knows.
struct NamedSquare {
  int row = 0;
  int column = 0;
  Text name;
};

struct NamedClash {
  NamedSquare from;
  NamedSquare to;
  LineName line{val::undefined()};
  Text text;
};

struct PlacedBoard {
  std::size_t number = 0;  // From 1.
  int line = 0;
  Text fen;  // Empty if the board is miswritten, or too large to draw.
};

struct WrongValue {
  PlacedBoard board;
  FlawValue flaw{val::undefined()};
  Text reason;
};

struct RepeatedValue {
  PlacedBoard board;
  std::size_t original = 0;
  Text reason;
};

struct MissingSolutionValue {
  std::size_t number = 0;
  Numbers columns{val::array()};
  Text text;
  Text fen;
};

struct MissingValue {
  bool none = false;
  MissingCount count{val::null()};
  bool listed = false;
  MissingSolutions first{val::array()};
};

struct SingleValue {
  std::size_t queens = 0;
  double clash_count = 0;
  NamedClashes clashes{val::array()};
};

struct VerdictValue {
  bool passes = false;
  int size = 0;
  ExpectationName expected{val::undefined()};
  std::size_t marked = 0;
  PlacedBoard first_marked;
  std::size_t right = 0;
  std::size_t wrong = 0;
  std::size_t repeated = 0;
  WrongBoards first_wrong{val::array()};
  RepeatedBoards first_repeated{val::array()};
  std::optional<MissingValue> missing;
  std::optional<SingleValue> single;
  Text account;
  Strings cells{val::array()};  // For marksCsv().
};

struct CheckValue {
  MaybeMessage error{val::undefined()};  // If there is one, nothing else is set.
  MaybeMessage summary{val::undefined()};
  Questions questions{val::array()};
  std::optional<VerdictValue> verdict{};  // Unless the text can be read two ways.
};

NamedSquare named(Square square, const Reading& reading) {
  return {square.row, square.column, name_of(square, reading)};
}

NamedClash named(Clash clash, const Reading& reading) {
  return {named(clash.first, reading), named(clash.second, reading),
          LineName{val(std::string(line_of(clash)))}, describe(clash, reading)};
}

PlacedBoard placed(std::size_t index, const Reading& reading) {
  PlacedBoard place{index + 1, reading.boards.line(index), {}};
  if (reading.size > kMaxSize) return place;
  const WrittenBoard board = reading.boards[index];
  if (board.fault.empty()) place.fen = write_fen(board.position);
  return place;
}

FlawValue flaw_value(const WrongBoard& wrong, const Reading& reading) {
  const auto of_kind = [](const char* kind, const char* key, const auto& fact) {
    FlawValue value{val::object()};
    value.set("kind", kind);
    value.set(key, fact);
    return value;
  };
  const Flaw& flaw = wrong.flaw;
  switch (flaw.kind) {
    case Flaw::Kind::kBlocked:
      return of_kind("blocked", "square", named(flaw.square, reading));
    case Flaw::Kind::kClash:
      return of_kind("clash", "clash", named(Clash{flaw.square, flaw.other}, reading));
    case Flaw::Kind::kGivenGone:
      return of_kind("givenGone", "square", named(flaw.square, reading));
    case Flaw::Kind::kUnfinished:
      return of_kind("unfinished", "queens", flaw.queens);
    case Flaw::Kind::kMiswritten:
      break;
  }
  return of_kind("miswritten", "fault", write_message(reading.boards[wrong.board].fault));
}

MissingValue missing_value(const Missing& missing, const Reading& reading, int limit) {
  const auto value_of = [&](const MissingSolution& one) {
    return MissingSolutionValue{one.number, list_of(one.solution),
                                as_written(one.solution, reading),
                                write_fen({reading.size, queens_of(one.solution), {}})};
  };
  return {missing.none(), MissingCount{missing.count ? val(*missing.count) : val::null()},
          missing.listed,
          array_of<MissingSolutions>(std::views::take(missing.solutions, limit), value_of)};
}

VerdictValue verdict_value(const Verdict& verdict, int limit) {
  const Reading& reading = verdict.reading;
  VerdictValue value;
  value.passes = verdict.passes();
  value.size = reading.size;
  value.expected = ExpectationName{val(std::string(name_of(verdict.expected)))};
  value.marked = verdict.marked();
  value.first_marked = placed(verdict.unmarked, reading);
  value.right = verdict.right;
  value.wrong = verdict.wrong.size();
  value.repeated = verdict.repeated.size();
  value.first_wrong =
      array_of<WrongBoards>(std::views::take(verdict.wrong, limit), [&](const WrongBoard& one) {
        return WrongValue{placed(one.board, reading), flaw_value(one, reading),
                          reason_for(one, verdict)};
      });
  value.first_repeated = array_of<RepeatedBoards>(
      std::views::take(verdict.repeated, limit), [&](const RepeatedBoard& one) {
        return RepeatedValue{placed(one.board, reading), one.original + 1,
                             reason_for(one, verdict)};
      });
  if (verdict.missing) value.missing = missing_value(*verdict.missing, reading, limit);
  if (const auto& single = verdict.single) {
    value.single = {single->queens, static_cast<double>(single->clashes.count),
                    array_of<NamedClashes>(single->clashes.named,
                                           [&](Clash clash) { return named(clash, reading); })};
  }
  value.account = account_of(verdict);
  value.cells = array_of<Strings>(cells_for(verdict), std::identity{});
  return value;
}

Exercise exercise_from(const ExerciseValue& value) {
  Exercise exercise;
  if (!value["expect"].isUndefined()) {
    exercise.expected = expectation_named(value["expect"].as<std::string>());
  }
  if (!value["given"].isUndefined())
    exercise.given = from_script(value["given"].as<PositionValue>());
  return exercise;
}

Result<Reading> answers_in(const std::string& text, const Options& options,
                           const Exercise& exercise) {
  if (text.size() > kMaxScriptTextBytes) return text_too_large(kMaxScriptTextBytes);
  ReadOptions settings = options_from(options);
  settings.max_size = kMaxScriptSize;
  return read_answers(text, settings, exercise);
}

// `limit` bounds the findings of each kind that are spelled out.
CheckValue check(const std::string& text, const Options& options, const ExerciseValue& asked,
                 int limit) {
  const Exercise exercise = exercise_from(asked);
  Result<Reading> reading = answers_in(text, options, exercise);
  if (!reading) return {write_message(reading.error())};
  CheckValue value{.summary = write_message(summary_of(*reading)),
                   .questions = questions_of(*reading)};
  if (std::ranges::all_of(reading->questions, &Message::empty, &Question::doubt)) {
    value.verdict = verdict_value(verdict_on(std::move(*reading), exercise), limit);
  }
  return value;
}

// The whole report as text, in parts, so that the module never holds all of it.
Strings report_text(const std::string& text, const Options& options, const ExerciseValue& asked) {
  constexpr std::size_t kPartBytes = 1 << 16;
  const Exercise exercise = exercise_from(asked);
  Result<Reading> reading = answers_in(text, options, exercise);
  Strings parts{val::array()};
  if (!reading) {
    parts.call<void>("push", reading.error().message + '\n');
    return parts;
  }
  const Verdict verdict = verdict_on(std::move(*reading), exercise);
  std::string part = account_of(verdict) + '\n';
  write_report(verdict, [&](std::string_view line) {
    if (part.size() > kPartBytes) parts.call<void>("push", std::exchange(part, {}));
    part += line;
  });
  parts.call<void>("push", part);
  return parts;
}

std::string marks_csv(const MarkedFiles& files) {
  MarkSheet sheet;
  for (const val& file : emscripten::vecFromJSArray<val>(files)) {
    sheet.add(file["name"].as<std::string>(),
              file["cells"].isUndefined() ? cells_for(Error{file["error"].as<std::string>()})
                                          : emscripten::vecFromJSArray<std::string>(file["cells"]));
  }
  return sheet.csv();
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  using emscripten::register_optional;
  using emscripten::register_type;
  using emscripten::value_object;
  register_type<ExerciseValue>("{ expect?: Verdict['expected'], given?: Position }");
  register_type<ExpectationName>("'one' | 'all' | 'unique' | 'last'");
  register_type<LineName>("'row' | 'column' | 'diagonal'");
  register_type<FlawValue>("{ kind: 'miswritten', fault: " QUEENS_MESSAGE_TYPE
                           " } | { kind: 'clash', clash: NamedClash } | "
                           "{ kind: 'blocked' | 'givenGone', square: NamedSquare } | "
                           "{ kind: 'unfinished', queens: number }");
  register_type<NamedClashes>("NamedClash[]");
  register_type<WrongBoards>("WrongBoard[]");
  register_type<RepeatedBoards>("RepeatedBoard[]");
  register_type<MissingSolutions>("MissingSolution[]");
  register_type<MissingCount>("bigint | null");
  register_type<Strings>("string[]");
  register_type<MarkedFiles>("{ name: string, cells: string[] | undefined, error: string }[]");
  register_optional<MissingValue>();
  register_optional<SingleValue>();
  register_optional<VerdictValue>();
  value_object<NamedSquare>("NamedSquare")
      .field("row", &NamedSquare::row)
      .field("column", &NamedSquare::column)
      .field("name", &NamedSquare::name);
  value_object<NamedClash>("NamedClash")
      .field("from", &NamedClash::from)
      .field("to", &NamedClash::to)
      .field("line", &NamedClash::line)
      .field("text", &NamedClash::text);
  value_object<PlacedBoard>("PlacedBoard")
      .field("number", &PlacedBoard::number)
      .field("line", &PlacedBoard::line)
      .field("fen", &PlacedBoard::fen);
  value_object<WrongValue>("WrongBoard")
      .field("board", &WrongValue::board)
      .field("flaw", &WrongValue::flaw)
      .field("reason", &WrongValue::reason);
  value_object<RepeatedValue>("RepeatedBoard")
      .field("board", &RepeatedValue::board)
      .field("original", &RepeatedValue::original)
      .field("reason", &RepeatedValue::reason);
  value_object<MissingSolutionValue>("MissingSolution")
      .field("number", &MissingSolutionValue::number)
      .field("columns", &MissingSolutionValue::columns)
      .field("text", &MissingSolutionValue::text)
      .field("fen", &MissingSolutionValue::fen);
  value_object<MissingValue>("Missing")
      .field("none", &MissingValue::none)
      .field("count", &MissingValue::count)
      .field("listed", &MissingValue::listed)
      .field("first", &MissingValue::first);
  value_object<SingleValue>("SingleBoard")
      .field("queens", &SingleValue::queens)
      .field("clashCount", &SingleValue::clash_count)
      .field("clashes", &SingleValue::clashes);
  value_object<VerdictValue>("Verdict")
      .field("passes", &VerdictValue::passes)
      .field("size", &VerdictValue::size)
      .field("expected", &VerdictValue::expected)
      .field("marked", &VerdictValue::marked)
      .field("firstMarked", &VerdictValue::first_marked)
      .field("right", &VerdictValue::right)
      .field("wrong", &VerdictValue::wrong)
      .field("repeated", &VerdictValue::repeated)
      .field("firstWrong", &VerdictValue::first_wrong)
      .field("firstRepeated", &VerdictValue::first_repeated)
      .field("missing", &VerdictValue::missing)
      .field("single", &VerdictValue::single)
      .field("account", &VerdictValue::account)
      .field("cells", &VerdictValue::cells);
  value_object<CheckValue>("Check")
      .field("error", &CheckValue::error)
      .field("summary", &CheckValue::summary)
      .field("questions", &CheckValue::questions)
      .field("verdict", &CheckValue::verdict);

  emscripten::function("check(text, options, exercise, limit)", check);
  emscripten::function("reportText(text, options, exercise)", report_text);
  emscripten::function("marksCsv(files)", marks_csv);
  emscripten::function("maxComparedSize", +[] { return kMaxComparedSize; });
}

}  // namespace queens::script
