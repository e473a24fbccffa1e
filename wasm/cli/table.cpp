// queens table
#include "kernel/ledger/table.hpp"

#include <algorithm>

#include "cli/answer.hpp"
#include "cli/subcommands.hpp"
#include "kernel/ledger/checked_plan.hpp"

namespace queens {
namespace {

Exit list_subproblems(const Plan& plan, bool whole) {
  const Ledger uncounted(plan);
  const Table table(uncounted);
  const std::uint32_t rows = whole ? table.whole_size() : table.size();
  int peaceful = 0;
  for (std::uint32_t cell = 0; cell < rows; ++cell) {
    if (!table[cell].clashes) ++peaceful;
  }
  print(table.csv(whole));
  note("Subproblems without a clash: " + std::to_string(peaceful) + " of " + std::to_string(rows) +
       ".");
  return Exit::kDone;
}

}  // namespace

Exit run_table(const TableOptions& options) {
  const int rows = options.rows.value_or(std::min(options.size, kMaxTableRows));
  const Result<Plan> plan =
      checked_plan({.kind = Plan::Kind::kTable, .size = options.size, .table_rows = rows});
  if (!plan) return fail(Exit::kBadInput, plan.error().message);
  if (options.list) return list_subproblems(*plan, options.whole);
  if (!options.compare.empty() && !options.run.shard.whole()) {
    return fail(Exit::kBadInput, "A part has no total. Give --compare to `queens merge`.");
  }
  const Result<std::optional<Count>> plain_total = load_plain_total(options.compare, options.size);
  if (!plain_total) return fail(Exit::kBadInput, plain_total.error().message);
  const Outcome outcome = run(*plan, options.run);
  if (!outcome.complete) return outcome.status;
  const Json* const json = options.run.json ? &outcome.how : nullptr;
  return tidy_up(outcome, print_table(*outcome.complete, *plain_total, options.whole, json));
}

}  // namespace queens
