// queens verify
#include <algorithm>
#include <limits>
#include <random>

#include "cli/checkpoint.hpp"
#include "cli/progress_bar.hpp"
#include "cli/recount.hpp"
#include "cli/subcommands.hpp"
#include "kernel/rng.hpp"

namespace queens {
namespace {

constexpr double kUntilDone = std::numeric_limits<double>::infinity();

// The blocks on which the file and the recount differ.
struct Disputes {
  std::vector<std::uint32_t> slots;
  std::vector<Count> recounted;
};

std::vector<std::uint32_t> counted_slots_at_random(const Ledger& ledger) {
  std::vector<std::uint32_t> slots;
  for (std::uint32_t slot = 0; slot < ledger.entries.size(); ++slot) {
    if (ledger.entries[slot].done > 0) slots.push_back(slot);
  }
  Rng rng(std::random_device{}());
  std::vector<std::uint32_t> shuffled;
  while (!slots.empty()) shuffled.push_back(rng.take_from(slots));
  return shuffled;
}

std::string block_name(const Ledger& ledger, std::uint32_t slot) {
  return "Block " + std::to_string(ledger.shard.block_in(slot));
}

// Counts each disputed block a third time, and keeps the value on which two counts agree.
Exit repair(Ledger& ledger, const Disputes& disputes, Resources resources, Checkpoint& file) {
  const Result<Recount> third =
      recount(ledger, disputes.slots, Route::kUsual, resources, kUntilDone);
  if (!third) return fail(Exit::kFailed, third.error().message);
  Exit status = Exit::kDone;
  for (std::size_t i = 0; i < disputes.slots.size(); ++i) {
    Entry& entry = ledger.entries[disputes.slots[i]];
    const Count value = third->subtotals[i];
    const std::string block = block_name(ledger, disputes.slots[i]);
    if (value == disputes.recounted[i]) {
      entry.subtotal = value;
      entry.engines = static_cast<std::uint8_t>(Engine::kCpu);
      print(block + " is repaired: two counts give " + std::to_string(value) + ".\n");
    } else {
      print(block + " is left as it is: a third count gives " + std::to_string(value) + ".\n");
      status = Exit::kFailed;
    }
  }
  if (const std::optional<Error> error = file.save(ledger))
    return fail(Exit::kFailed, error->message);
  return status == Exit::kDone
             ? status
             : fail(status, "This machine's own counts differ. Verify on another.");
}

}  // namespace

Exit run_verify(const VerifyOptions& options) {
  outlive_closed_pipe();
  std::unique_ptr<Checkpoint> checkpoint;
  if (options.repair) {
    auto locked = Checkpoint::lock(options.file);
    if (!locked) return fail(Exit::kBadInput, locked.error().message);
    checkpoint = std::move(*locked);
  }
  Result<Ledger> loaded = load_result_file(options.file);
  if (!loaded) return fail(Exit::kBadInput, loaded.error().message);
  Ledger& ledger = *loaded;
  const std::vector<std::uint32_t> slots = counted_slots_at_random(ledger);
  if (slots.empty()) return fail(Exit::kBadInput, options.file + ": It holds no work to verify.");
  const Result<Resources> resources =
      choose_resources(ledger.plan, options.threads, options.memory, slots.size());
  if (!resources) return fail(Exit::kBadInput, resources.error().message);

  const double block_seconds =
      static_cast<double>(ledger.microseconds()) / 1e6 / static_cast<double>(slots.size());
  if (block_seconds > options.seconds) {
    note("A block took " + in_words(block_seconds) +
         " to count, and each thread recounts at least one.");
  }
  const Result<Recount> again =
      recount(ledger, slots, Route::kOther, *resources, options.all ? kUntilDone : options.seconds);
  if (!again) return fail(Exit::kFailed, again.error().message);

  Disputes disputes;
  for (std::size_t i = 0; i < again->subtotals.size(); ++i) {
    const Count held = ledger.entries[slots[i]].subtotal;
    if (held == again->subtotals[i]) continue;
    disputes.slots.push_back(slots[i]);
    disputes.recounted.push_back(again->subtotals[i]);
    print(block_name(ledger, slots[i]) + " differs: the file has " + std::to_string(held) +
          ", the recount " + std::to_string(again->subtotals[i]) + ".\n");
  }
  print("Recounted " + std::to_string(again->subtotals.size()) + " of " +
        std::to_string(slots.size()) + " blocks of " + describe(ledger.plan, ledger.shard) +
        " with " + again->instruction_set +
        ". Differences: " + std::to_string(disputes.slots.size()) + ".\n");
  flush();

  Exit status = disputes.slots.empty() ? Exit::kDone : Exit::kNo;
  if (status == Exit::kNo && checkpoint) status = repair(ledger, disputes, *resources, *checkpoint);
  // A table's rows are sums over all of its blocks.
  if (again->subtotals.size() == slots.size() && again->cells != ledger.cells) {
    print("The table's rows differ, and cannot be repaired. Count this file again.\n");
    return std::max(status, Exit::kNo);
  }
  return status;
}

}  // namespace queens
