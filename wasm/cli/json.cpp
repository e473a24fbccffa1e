#include "cli/json.hpp"

namespace queens {

Json& Json::append(const Json& other) {
  fields_ += other.fields_;
  return *this;
}

Json& Json::raw(const char* key, const std::string& value) {
  fields_.append(",\"").append(key).append("\":").append(value);
  return *this;
}

Json json_of(const Plan& plan, Shard shard) {
  Json json;
  json.number("n", plan.size());
  if (plan.kind() == Plan::Kind::kTable) {
    json.text("kind", "table").number("rows", plan.table_rows());
  } else {
    json.text("kind", plan.kind() == Plan::Kind::kTotal ? "count" : "position");
  }
  json.text("plan", std::string(to_string(plan.name())));
  if (!shard.whole()) json.text("shard", to_string(shard));
  return json;
}

Json json_of(const Position& position) {
  return Json().number("n", position.size).text("kind", "position");
}

Json json_of(const Ledger& ledger) {
  Json json = json_of(ledger.plan, ledger.shard);
  json.flag("partial", !ledger.total());
  json.count(ledger.total() ? "total" : "subtotal", ledger.subtotal());
  json.number("unitsDone", ledger.progress().done).number("units", ledger.progress().units);
  json.number("threadSeconds", static_cast<double>(ledger.microseconds()) / 1e6);
  return json;
}

}  // namespace queens
