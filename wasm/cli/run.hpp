// Runs a count or a table: from its checkpoint, on threads, until it is finished or interrupted.
#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/devices.hpp"
#include "cli/json.hpp"
#include "kernel/ledger/ledger.hpp"

namespace queens {

// What `count` and `table` share.
struct RunOptions {
  std::optional<int> threads;
  std::optional<double> memory;  // In bytes, for each thread.
  std::string instruction_set;
  std::string checkpoint;
  bool no_checkpoint = false;  // Not even a long count is to be saved.
  Shard shard;
  std::optional<PlanName> plan;  // If the user named one, which a checkpoint must then have.
  GpuOptions gpus;               // A table takes none.
  bool estimate = false;
  bool json = false;
};

struct Outcome {
  Exit status = Exit::kDone;
  // Only when there is a total to give. Anything else has been reported.
  std::optional<Ledger> complete = std::nullopt;
  Json how = {};                        // The threads, the instruction set and the time.
  std::string default_checkpoint = {};  // If the count was saved unasked.
};

// A checkpoint of the same count goes on by its own plan. A long count with none gets the default
// one. After Ctrl-C, SIGTERM or SIGHUP it saves,
// and the process ends by that signal.
Outcome run(const Plan& plan, const RunOptions& options);

// Call it once the total is printed, with the status of that, which it returns. The default
// checkpoint is removed, unless the total is in doubt and so has yet to be verified.
Exit tidy_up(const Outcome& outcome, Exit status);

}  // namespace queens
