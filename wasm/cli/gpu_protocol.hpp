// What `queens` and `queens-gpu` say to each other, a line at a time:
//
//   listing devices   "hardware NAME" or "software NAME" for each, and then "end"
//   a request         the plan's name, kind, size and allowed squares, the draw, and the ranges
//   while counting    an empty line after each round, to show that the GPU is alive
//   the answer        "counted", the sample's total, and each range's subtotal; or "failed CAUSE"
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/gpu/planner.hpp"

namespace queens::gpu {

constexpr std::string_view kEndOfList = "end";

struct ListedDevice {
  int number = 0;
  std::string name;
  bool is_software = false;
};

std::string device_line(const std::string& name, bool is_software);
std::optional<ListedDevice> read_device(const std::string& line, int number);

struct Request {
  Plan plan;
  std::vector<UnitRange> ranges;
  std::uint64_t draw = 0;
};

std::string request_line(const Request& request);
Result<Request> read_request(const std::string& line);

std::string answer_line(const BatchCount& count);
std::string failure_line(std::string cause);
// Nothing for any other line, such as a driver's own message.
std::optional<Result<BatchCount>> read_answer(const std::string& line, std::size_t ranges);

}  // namespace queens::gpu
