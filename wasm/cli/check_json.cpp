// queens check --json
#include "cli/check.hpp"
#include "cli/json.hpp"
#include "kernel/check/words.hpp"

namespace queens {
namespace {

Json all_but_findings(const std::string& file, const Verdict& verdict) {
  const std::optional<Missing>& missing = verdict.missing;
  Json json{{"file", file},
            {"ok", verdict.passes()},
            {"kind", verdict.single ? "board" : "list"},
            {"n", verdict.reading.size},
            {"expect", name_of(verdict.expected)},
            {"reading", account_of(verdict)},
            {"boards", verdict.marked()},
            {"right", verdict.right},
            {"complete", missing ? Json(missing->none()) : Json()},
            {"missingCount", missing && missing->count ? Json(how_many(*missing)) : Json()}};
  if (!verdict.single) return json;
  json["queens"] = verdict.single->queens;
  json["clashes"] = Json::array();
  for (const Clash clash : verdict.single->clashes.named) {
    json["clashes"].push_back(describe(clash, verdict.reading));
  }
  json["clashCount"] = verdict.single->clashes.count;
  return json;
}

template <typename Finding>
Json finding_json(const Finding& finding, const Verdict& verdict) {
  return {{"board", finding.board + 1},
          {"line", verdict.reading.boards.line(finding.board)},
          {"reason", reason_for(finding, verdict)}};
}

Json finding_json(const MissingSolution& missing, const Verdict& verdict) {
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
    return print(json_line({{"file", file}, {"ok", false}, {"error", verdict.error().message}}));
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
