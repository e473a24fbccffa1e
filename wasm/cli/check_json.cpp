// queens check --json
#include <array>
#include <nlohmann/json.hpp>

#include "cli/check.hpp"
#include "kernel/solver/findings.hpp"

namespace queens {
namespace {

using JsonValue = nlohmann::ordered_json;

// A file's name, or a word quoted from it, need not be UTF-8.
std::string dumped(const JsonValue& value) {
  return value.dump(-1, ' ', false, JsonValue::error_handler_t::replace);
}

JsonValue json_of(const Finding& finding, FindingKind kind) {
  if (kind != FindingKind::kMissing) {
    return {{"board", finding.number}, {"line", finding.line}, {"reason", finding.remark}};
  }
  std::vector<int> columns;
  for (const Square queen : finding.position->queens) columns.push_back(queen.column + 1);
  return {{"number", finding.number}, {"columns", columns}, {"text", finding.remark}};
}

JsonValue verdict_of(const CheckedFile& file) {
  JsonValue verdict{{"file", file.name}, {"ok", file.status == Exit::kDone}};
  if (!file.error.empty()) {
    verdict["error"] = file.error;
    return verdict;
  }
  if (file.large) {
    const auto& [summary, queens, report] = *file.large;
    verdict.update({{"kind", "board"},
                    {"n", report.size},
                    {"expect", name_of(Expectation::kOne)},
                    {"reading", summary},
                    {"boards", 1},
                    {"right", report.flaw.empty() ? 1 : 0},
                    {"queens", queens},
                    {"clashes", report.named_clashes},
                    {"clashCount", report.clashes}});
    return verdict;
  }
  const bool one_board = is_one_board(file.reading, file.report);
  verdict["kind"] = one_board ? "board" : "list";
  verdict["n"] = file.reading.size;
  verdict["expect"] = name_of(file.report.expected);
  verdict["reading"] = summary_of(file.reading);
  verdict["boards"] = file.reading.boards.size();
  verdict["right"] = file.report.different;
  if (!one_board) return verdict;
  const Position position = file.reading.boards[0].position;
  verdict["queens"] = position.queens.size();
  verdict["clashes"] = JsonValue::array();
  for (const Clash clash : clashes_in(position))
    verdict["clashes"].push_back(describe(clash, position.size));
  verdict["clashCount"] = verdict["clashes"].size();
  return verdict;
}

}  // namespace

// The findings are written one by one: as a single value, they could take many times the text's
// memory.
void print_check_json(const CheckedFile& file) {
  std::string start = dumped(verdict_of(file));
  if (!file.error.empty() || file.large) return print(start + '\n');
  start.pop_back();
  print(start);
  constexpr std::array kKeys{R"(,"wrong":)", R"(,"repeated":)", R"(,"missing":)"};
  for (const FindingKind kind : kFindingKinds) {
    print(kKeys[static_cast<int>(kind)]);
    if (kind == FindingKind::kMissing && !file.report.compared) {
      print("null");
      continue;
    }
    print("[");
    for (std::size_t i = 0; i < count_findings(file.report, kind); ++i) {
      print((i == 0 ? "" : ",") +
            dumped(json_of(finding_at(file.reading, file.report, kind, i), kind)));
    }
    print("]");
  }
  print("}\n");
}

}  // namespace queens
