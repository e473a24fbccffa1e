// queens merge
#include "kernel/ledger/merge.hpp"

#include <utility>

#include "cli/answer.hpp"
#include "cli/checkpoint.hpp"
#include "cli/subcommands.hpp"

namespace queens {
namespace {

Result<Merged> merge_files(const std::vector<std::string>& names) {
  Merger merger;
  for (const std::string& name : names) {
    const Result<Ledger> ledger = load_result_file(name);
    if (!ledger) return ledger.error();
    if (std::optional<Error> error = merger.add(name, *ledger)) return *error;
  }
  return merger.finish();
}

// The plain total to compare with, if the options suit what the files hold.
Result<std::optional<Count>> check_options(const MergeOptions& options, const Plan& plan) {
  const std::string held = ", and the files hold " + describe(plan) + ".";
  if (options.unique && plan.kind() != Plan::Kind::kTotal) {
    return Error{"--unique is for a plain count" + held};
  }
  if (!options.compare.empty() && plan.kind() != Plan::Kind::kTable) {
    return Error{"--compare is for a table" + held};
  }
  if (options.whole && plan.kind() != Plan::Kind::kTable) {
    return Error{"--whole is for a table" + held};
  }
  return load_plain_total(options.compare, plan.size());
}

}  // namespace

Exit run_merge(const MergeOptions& options) {
  std::vector<std::string> names = options.files;
  std::unique_ptr<Checkpoint> output;
  if (!options.output.empty()) {
    auto locked = Checkpoint::lock(options.output);
    if (!locked) return fail(Exit::kBadInput, locked.error().message);
    output = std::move(*locked);
    // What is there already is one more part, so that nothing is written over.
    const Result<bool> exists = checkpoint_exists(options.output);
    if (!exists) return fail(Exit::kBadInput, exists.error().message);
    if (*exists) names.push_back(options.output);
  }
  const Result<Merged> merged = merge_files(names);
  if (!merged) return fail(Exit::kBadInput, merged.error().message);
  const Ledger& ledger = merged->ledger;
  const Result<std::optional<Count>> plain_total = check_options(options, ledger.plan);
  if (!plain_total) return fail(Exit::kBadInput, plain_total.error().message);
  if (const std::optional<Error> error = output ? output->save(ledger) : std::nullopt) {
    return fail(Exit::kFailed, error->message);
  }
  output.reset();

  if (!ledger.total()) {
    const std::string missing = english(merged->missing);
    if (options.json) print(json_line(json_of(ledger), {{"missing", missing}}));
    const std::string advice =
        merged->line.empty() ? "" : " This counts what is missing:\n" + merged->line;
    return fail(Exit::kNo, "No total yet for " + describe(ledger.plan) + ". " + missing + advice);
  }
  const Json nothing_more;
  const Json* const json = options.json ? &nothing_more : nullptr;
  if (ledger.plan.kind() == Plan::Kind::kTable)
    return print_table(ledger, *plain_total, options.whole, json);
  return print_total(ledger, options.unique, json);
}

}  // namespace queens
