// queens verify
#include <algorithm>
#include <limits>
#include <random>
#include <set>

#include "cli/answer.hpp"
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

Result<std::vector<std::uint32_t>> slots_to_verify(const Ledger& ledger,
                                                   const VerifyOptions& options) {
  std::vector<std::uint32_t> slots;
  if (options.blocks.empty()) slots = counted_slots_at_random(ledger);
  for (const std::uint32_t block : std::set(options.blocks.begin(), options.blocks.end())) {
    if (block >= ledger.plan.blocks() || ledger.of_block(block).done == 0) {
      return Error{options.file + ": It holds no work of block " + std::to_string(block) + "."};
    }
    slots.push_back(ledger.shard.slot_of(block));
  }
  if (slots.empty()) return Error{options.file + ": It holds no work to verify."};
  return slots;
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
  std::string report;
  for (std::size_t i = 0; i < disputes.slots.size(); ++i) {
    Entry& entry = ledger.entries[disputes.slots[i]];
    const Count value = third->subtotals[i];
    const std::string block = block_name(ledger, disputes.slots[i]);
    if (value == disputes.recounted[i]) {
      entry.subtotal = value;
      entry.engines = static_cast<std::uint8_t>(Engine::kCpu);
      report += block + " is repaired: two counts give " + std::to_string(value) + ".\n";
    } else {
      report += block + " is left as it is: a third count gives " + std::to_string(value) + ".\n";
      status = Exit::kFailed;
    }
  }
  if (const std::optional<Error> error = file.save(ledger))
    return fail(Exit::kFailed, error->message + " Nothing was repaired.");
  print(report);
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
  const Result<std::vector<std::uint32_t>> chosen = slots_to_verify(ledger, options);
  if (!chosen) return fail(Exit::kBadInput, chosen.error().message);
  const std::vector<std::uint32_t>& slots = *chosen;
  const auto held_blocks =
      std::ranges::count_if(ledger.entries, [](const Entry& entry) { return entry.done > 0; });
  const Result<Resources> resources =
      choose_resources(ledger.plan, options.threads, options.memory, slots.size());
  if (!resources) return fail(Exit::kBadInput, resources.error().message);

  const double block_seconds =
      static_cast<double>(ledger.microseconds()) / 1e6 / static_cast<double>(held_blocks);
  if (block_seconds > options.seconds) {
    note("A block took " + in_words(block_seconds) +
         " to count, and each thread recounts at least one.");
  }
  const double seconds = options.all || !options.blocks.empty() ? kUntilDone : options.seconds;
  const Result<Recount> again = recount(ledger, slots, Route::kOther, *resources, seconds);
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
        std::to_string(held_blocks) + " blocks of " + describe(ledger.plan, ledger.shard) +
        " with " + again->instruction_set +
        ". Differences: " + std::to_string(disputes.slots.size()) + ".\n");
  flush();

  Exit status = disputes.slots.empty() ? Exit::kDone : Exit::kNo;
  if (ledger.plan.kind() == Plan::Kind::kTable) {
    // A table's rows are sums over all of its blocks.
    const bool rows_differ =
        std::ssize(again->subtotals) == held_blocks && again->cells != ledger.cells;
    if (rows_differ) print("The table's rows differ.\n");
    if (rows_differ || status == Exit::kNo) {
      print("A table cannot be repaired. Count this file again.\n");
      return Exit::kNo;
    }
  } else if (status == Exit::kNo && checkpoint) {
    status = repair(ledger, disputes, *resources, *checkpoint);
  }
  flush();
  // The blocks that were not recounted may still be wrong.
  return status != Exit::kDone ? status : std::max(status_of_total(ledger), status_of_rows(ledger));
}

}  // namespace queens
