// queens merge
#include "kernel/ledger/merge.hpp"

#include <iomanip>
#include <sstream>
#include <utility>

#include "cli/answer.hpp"
#include "cli/checkpoint.hpp"
#include "cli/progress_bar.hpp"
#include "cli/subcommands.hpp"
#include "kernel/ledger/phrases.hpp"

namespace queens {
namespace {

// A dispute over a block ends with the line that settles it.
Error with_way_out(const Error& error) {
  if (error.facts.wording != &phrases::kDisputedBlock) return error;
  const std::vector<Message>& values = error.facts.values;
  const auto verify = [&](const Message& file) {
    const std::string name = file.text.starts_with('-') ? "./" + file.text : file.text;
    return "queens verify " + quoted_for_shell(name) + " --blocks " + english(values[2]);
  };
  return {error.message + "\n" + verify(values[0]) + "; " + verify(values[1])};
}

// "41.7% is counted, and about 1250 core-hours are left at the pace so far."
std::string standing_of(const Ledger& ledger, std::optional<double> hours) {
  std::ostringstream text;
  text << as_percentage({ledger.progress().done, ledger.plan.units()}) << " is counted";
  if (hours && *hours < 0.1) {
    text << ", and under 0.1 core-hours are left at the pace so far";
  } else if (hours) {
    text << ", and about " << std::fixed << std::setprecision(*hours < 10 ? 1 : 0) << *hours
         << " core-hours are left at the pace so far";
  }
  return text.str() + ".";
}

Exit report_missing(const Merged& merged, bool json) {
  const Ledger& ledger = merged.ledger;
  std::optional<double> hours = ledger.core_seconds_left();
  if (hours) *hours /= 3600;
  const std::string missing = english(merged.missing);
  if (json) {
    Json more{{"missing", missing},
              {"shareDone", static_cast<double>(ledger.progress().done) / ledger.plan.units()}};
    if (hours) more["coreHoursLeft"] = *hours;
    print(json_line(json_of(ledger), more));
  }
  note(standing_of(ledger, hours));
  const std::string advice =
      merged.line.empty() ? "" : " This counts what is missing:\n" + merged.line;
  return fail(Exit::kNo, "No total yet for " + describe(ledger.plan) + ". " + missing + advice);
}

Result<Merged> merge_files(const std::vector<std::string>& names) {
  Merger merger;
  for (const std::string& name : names) {
    const Result<Ledger> ledger = load_result_file(name);
    if (!ledger) return ledger.error();
    if (std::optional<Error> error = merger.add(name, *ledger)) return with_way_out(*error);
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

  if (!ledger.total()) return report_missing(*merged, options.json);
  const Json nothing_more;
  const Json* const json = options.json ? &nothing_more : nullptr;
  if (ledger.plan.kind() == Plan::Kind::kTable)
    return print_table(ledger, *plain_total, options.whole, json);
  return print_total(ledger, options.unique, json);
}

}  // namespace queens
