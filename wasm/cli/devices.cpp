#include "cli/devices.hpp"

#include <algorithm>
#include <string>

#include "cli/gpu_process.hpp"
#include "kernel/gpu/budget.hpp"

namespace queens {
namespace {

constexpr double kSecondsWorthAMention = 120;
constexpr int kSecondsToLookUnasked = 5;

// An error if there is none. It can follow a colon.
Result<std::vector<gpu::ListedDevice>> list_devices(int most_seconds) {
  GpuProcess process("");
  std::vector<gpu::ListedDevice> devices;
  for (std::string remark;;) {
    const Result<std::string> line = process.read_line(most_seconds);
    if (!line) return Error{line.error().message + (remark.empty() ? "" : " (" + remark + ")")};
    if (*line == gpu::kEndOfList) break;
    if (const auto device = gpu::read_device(*line, static_cast<int>(devices.size()))) {
      devices.push_back(*device);
    } else {
      remark = *line;
    }
  }
  if (devices.empty())
    return Error{"Vulkan offers none. It needs its loader, libvulkan, and the card's driver"};
  return devices;
}

std::vector<gpu::ListedDevice> hardware_among(
    const Result<std::vector<gpu::ListedDevice>>& listed) {
  std::vector<gpu::ListedDevice> devices;
  if (listed) devices = *listed;
  std::erase_if(devices, [](const gpu::ListedDevice& device) { return device.is_software; });
  return devices;
}

// The fastest card that was timed counts by halves about as fast as a handful of cores do by
// colour. So `auto` keeps the plan that suits the threads, and a card is mentioned only to those
// who ask.
void explain_unused_gpus(const Plan& plan, const GpuOptions& options, double seconds) {
  const std::string reason =
      "A GPU cannot count by the plan " + std::string(to_string(plan.name()));
  if (options.demanded()) {
    note(reason + ", which began this count, so the processor finishes it.");
  } else if (options.engine == EngineChoice::kAuto && seconds >= gpu::kSecondsWorthAGpu &&
             !hardware_among(list_devices(options.timeout)).empty()) {
    note(reason + ", so the processor counts alone. To compare, try --estimate with --plan " +
         std::string(to_string(kGpuPlanName)) + ".");
  }
}

}  // namespace

Gpus choose_gpus(const Plan& plan, const GpuOptions& options, double seconds) {
  if (options.demanded() && options.engine == EngineChoice::kCpu)
    leave(fail(Exit::kBadInput, "--gpu does not go with --engine cpu."));
  if (!plan.suits_gpu()) {
    explain_unused_gpus(plan, options, seconds);
    return {};
  }
  const bool beside_threads = options.engine == EngineChoice::kAuto;
  Gpus gpus{{}, false, !options.demanded(), options.timeout};
  if (!options.demanded()) {
    if (beside_threads && seconds >= gpu::kSecondsWorthAGpu) {
      gpus.devices = hardware_among(list_devices(options.timeout));
    } else if (!options.engine && seconds >= kSecondsWorthAMention) {
      const auto unused = hardware_among(list_devices(kSecondsToLookUnasked));
      if (!unused.empty())
        note("This machine has a GPU, " + unused[0].name +
             ". With --engine auto it would count too.");
    }
    return gpus;
  }

  const Result<std::vector<gpu::ListedDevice>> listed = list_devices(options.timeout);
  if (!listed)
    leave(fail(Exit::kFailed, "There is no GPU to count on: " + listed.error().message + "."));
  gpus.alone = !beside_threads;
  for (const int number : options.numbers) {
    if (number >= std::ssize(*listed)) {
      leave(fail(Exit::kBadInput,
                 "There is no GPU " + std::to_string(number) + ". `queens devices` lists them."));
    }
    gpus.devices.push_back((*listed)[number]);
  }
  if (gpus.devices.empty()) gpus.devices = hardware_among(listed);
  if (gpus.devices.empty()) gpus.devices = {listed->front()};
  if (const auto software = std::ranges::find(gpus.devices, true, &gpu::ListedDevice::is_software);
      software != gpus.devices.end()) {
    note(software->name + " is a software device, and is far slower than --engine cpu.");
  }
  return gpus;
}

Exit run_devices(const DevicesOptions& /*options*/) {
  const Result<std::vector<gpu::ListedDevice>> listed = list_devices(gpu::kRoundLimitSeconds);
  if (!listed) {
    note("There is no GPU: " + listed.error().message + ".");
    return Exit::kNo;
  }
  for (const auto& [number, name, is_software] : *listed) {
    print(std::to_string(number) + ' ' + gpu::device_line(name, is_software));
  }
  return Exit::kDone;
}

}  // namespace queens
