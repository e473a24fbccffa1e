// gpu_cuts N UNITS MEBIBYTES...: how much more work it makes to cut units so that they fit a GPU's
// buffer of each size. It needs no GPU: the pieces are the planner's, and their keys the model's.
#include <cstdint>
#include <iostream>
#include <limits>
#include <string>

#include "kernel/gpu/backlog.hpp"
#include "kernel/gpu/budget.hpp"

int main(int argc, char** argv) try {
  using namespace queens;
  if (argc < 4 || std::stoi(argv[1]) < 1 || std::stoi(argv[1]) > kMaxCountSize) {
    std::cerr << "Usage: gpu_cuts N UNITS MEBIBYTES...\n";
    return 2;
  }
  const Plan plan = Plan::total(std::stoi(argv[1]), kGpuPlanName);
  std::vector<UnitRange> ranges;
  for (std::uint64_t i = 0; i < std::stoull(argv[2]); ++i) {
    const auto unit = static_cast<UnitIndex>((i * 2654435761 + 12345) % plan.units());
    ranges.push_back({unit, unit + 1});
  }
  const auto cut = [&](double piece_cost) {
    gpu::Backlog backlog(plan, ranges, {});
    std::pair<double, double> pieces_and_keys;
    for (gpu::Load load; !(load = backlog.take(0, piece_cost)).pieces.empty();) {
      ++pieces_and_keys.first;
      pieces_and_keys.second += load.cost;
    }
    return pieces_and_keys;
  };
  const auto [units, whole_keys] = cut(std::numeric_limits<double>::infinity());
  std::cout << "A whole unit lists " << whole_keys / units << " keys.\n";
  for (int i = 3; i < argc; ++i) {
    const auto [pieces, keys] =
        cut(gpu::Budget::kFullness * std::stod(argv[i]) * 0x1p20 / sizeof(halves::Key));
    std::cout << argv[i] << " MiB: " << pieces / units << " pieces a unit, " << keys / whole_keys
              << " times the keys\n";
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
