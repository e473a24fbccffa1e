// queens check --json
#include <nlohmann/json.hpp>

#include "cli/check.hpp"
#include "kernel/check/words.hpp"

namespace queens {
namespace {

using JsonValue = nlohmann::ordered_json;

// A file's name, or a word quoted from it, need not be UTF-8.
std::string dumped(const JsonValue& value) {
  return value.dump(-1, ' ', false, JsonValue::error_handler_t::replace);
}

JsonValue all_but_findings(const std::string& file, const Verdict& verdict) {
  const std::optional<Missing>& missing = verdict.missing;
  JsonValue json{
      {"file", file},
      {"ok", verdict.passes()},
      {"kind", verdict.single ? "board" : "list"},
      {"n", verdict.reading.size},
      {"expect", name_of(verdict.expected)},
      {"reading", account_of(verdict)},
      {"boards", verdict.marked()},
      {"right", verdict.right},
      {"complete", missing ? JsonValue(missing->none()) : JsonValue()},
      {"missingCount", missing && missing->count ? JsonValue(how_many(*missing)) : JsonValue()}};
  if (!verdict.single) return json;
  json["queens"] = verdict.single->queens;
  json["clashes"] = JsonValue::array();
  for (const Clash clash : verdict.single->clashes.named) {
    json["clashes"].push_back(describe(clash, verdict.reading));
  }
  json["clashCount"] = verdict.single->clashes.count;
  return json;
}

template <typename Finding>
JsonValue finding_json(const Finding& finding, const Verdict& verdict) {
  return {{"board", finding.board + 1},
          {"line", verdict.reading.boards.line(finding.board)},
          {"reason", reason_for(finding, verdict)}};
}

JsonValue finding_json(const MissingSolution& missing, const Verdict& verdict) {
  std::vector<int> columns;
  for (const Square queen : queens_of(missing.solution)) columns.push_back(queen.column + 1);
  return {{"number", missing.number},
          {"columns", columns},
          {"text", as_written(missing.solution, verdict.reading)}};
}

// One by one: as a single value, they could take many times the text's memory.
template <typename Finding>
void print_findings(const std::string& key, const std::deque<Finding>& findings,
                    const Verdict& verdict) {
  print(",\"" + key + "\":[");
  for (std::size_t i = 0; i < findings.size(); ++i) {
    print((i == 0 ? "" : ",") + dumped(finding_json(findings[i], verdict)));
  }
  print("]");
}

}  // namespace

void print_check_json(const std::string& file, const Result<Verdict>& verdict) {
  if (!verdict) {
    return print(dumped({{"file", file}, {"ok", false}, {"error", verdict.error().message}}) +
                 '\n');
  }
  std::string start = dumped(all_but_findings(file, *verdict));
  start.pop_back();  // Its closing brace.
  print(start);
  print_findings("wrong", verdict->wrong, *verdict);
  print_findings("repeated", verdict->repeated, *verdict);
  if (verdict->missing && verdict->missing->listed) {
    print_findings("missing", verdict->missing->solutions, *verdict);
  } else {
    print(R"(,"missing":null)");
  }
  print("}\n");
}

}  // namespace queens
