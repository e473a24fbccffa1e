// The GPUs of this machine, and which of them a count uses.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cli/console.hpp"
#include "cli/gpu_protocol.hpp"

namespace queens {

enum class EngineChoice : std::uint8_t { kCpu, kGpu, kAuto };

struct GpuOptions {
  std::optional<EngineChoice> engine;
  std::vector<int> numbers;  // As `queens devices` gives them.
  int timeout = gpu::kRoundLimitSeconds;

  // Whether the user has asked for a GPU, and not merely allowed one.
  bool demanded() const { return engine == EngineChoice::kGpu || !numbers.empty(); }
};

struct Gpus {
  std::vector<gpu::ListedDevice> devices;
  bool alone = false;      // The threads count only once every GPU has stopped.
  bool droppable = false;  // One that proves too slow is stopped.
  int timeout = gpu::kRoundLimitSeconds;
};

// `seconds` is roughly how long the threads would take. A plan that does not suit a GPU
// gets none. On a failure it ends the command.
Gpus choose_gpus(const Plan& plan, const GpuOptions& options, double seconds);

struct DevicesOptions {};
Exit run_devices(const DevicesOptions& options);

}  // namespace queens
