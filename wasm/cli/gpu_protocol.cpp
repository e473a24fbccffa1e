#include "cli/gpu_protocol.hpp"

#include <algorithm>
#include <sstream>

#include "kernel/ledger/checked_plan.hpp"

namespace queens::gpu {
namespace {

constexpr std::string_view kHardware = "hardware ";
constexpr std::string_view kSoftware = "software ";
constexpr std::string_view kCounted = "counted ";
constexpr std::string_view kFailed = "failed ";

}  // namespace

std::string device_line(const std::string& name, bool is_software) {
  return std::string(is_software ? kSoftware : kHardware) + name + '\n';
}

std::optional<ListedDevice> read_device(const std::string& line, int number) {
  if (!line.starts_with(kHardware) && !line.starts_with(kSoftware)) return std::nullopt;
  return ListedDevice{number, line.substr(line.find(' ') + 1), line.starts_with(kSoftware)};
}

std::string request_line(const Request& request) {
  const Plan& plan = request.plan;
  std::ostringstream line;
  line << to_string(plan.name()) << ' ' << static_cast<int>(plan.kind()) << ' ' << plan.size();
  for (const Columns row : plan.allowed()) line << ' ' << row;
  line << ' ' << request.draw;
  for (const auto [begin, end] : request.ranges) line << ' ' << begin << ' ' << end;
  return line.str() + '\n';
}

Result<Request> read_request(const std::string& line) {
  std::istringstream words(line);
  std::string name;
  int kind = 0;
  PlanSpec spec;
  std::uint64_t draw = 0;
  words >> name >> kind >> spec.size;
  for (Columns& row : spec.allowed) words >> row;
  const std::optional<PlanName> known = parse_plan_name(name);
  if (!(words >> draw) || !known) return Error{"queens-gpu is of another version"};
  spec.name = known;
  spec.kind = static_cast<Plan::Kind>(kind);
  if (spec.kind != Plan::Kind::kCompletions) spec.allowed = {};
  const Result<Plan> plan = checked_plan(spec);
  if (!plan) return plan.error();
  if (!plan->suits_gpu()) return Error{"it was given a plan that it cannot count"};
  Request request{*plan, {}, draw};
  for (UnitRange range; words >> range.begin >> range.end;) request.ranges.push_back(range);
  return request;
}

std::string answer_line(const BatchCount& count) {
  std::string line = std::string(kCounted) + std::to_string(count.sampled);
  for (const Count subtotal : count.subtotals) line += ' ' + std::to_string(subtotal);
  return line + '\n';
}

std::string failure_line(std::string cause) {
  std::ranges::replace(cause, '\n', ' ');
  return std::string(kFailed) + cause + '\n';
}

std::optional<Result<BatchCount>> read_answer(const std::string& line, std::size_t ranges) {
  if (line.starts_with(kFailed)) return Error{line.substr(kFailed.size())};
  if (!line.starts_with(kCounted)) return std::nullopt;
  std::istringstream words(line.substr(kCounted.size()));
  BatchCount count{std::vector<Count>(ranges)};
  words >> count.sampled;
  for (Count& subtotal : count.subtotals) words >> subtotal;
  if (!words) return Error{"its answer was cut short"};
  return count;
}

}  // namespace queens::gpu
