#include "cli/answer.hpp"

#include <algorithm>
#include <array>

#include "cli/checkpoint.hpp"
#include "kernel/count/unique.hpp"
#include "kernel/ledger/batch.hpp"
#include "kernel/ledger/published.hpp"
#include "kernel/ledger/table.hpp"

namespace queens {
namespace {

// Up to this size a plain count is over before anyone would wait for it.
constexpr int kLargestQuickCount = 16;

// On this thread alone, so that a table keeps to the threads that it was given.
Count quick_count(int size) {
  const Plan plan = Plan::total(size);
  Counter counter(plan);
  const std::array all{UnitRange{0, plan.units()}};
  return count_ranges(counter, plan, all).subtotals.front();
}

}  // namespace

Exit status_of_total(const Ledger& ledger) {
  if (!ledger.total() || ledger.plan.kind() == Plan::Kind::kCompletions) return Exit::kDone;
  const Message objection = objection_to(ledger.plan.size(), ledger.subtotal());
  if (objection.empty()) return Exit::kDone;
  const char* const advice =
      ledger.plan.kind() == Plan::Kind::kTable
          ? " Count the table again."
          : " `queens verify FILE --all --repair` finds and mends wrong blocks.";
  return fail(Exit::kFailed, "Warning: do not trust the total " +
                                 std::to_string(ledger.subtotal()) + ". " + english(objection) +
                                 advice);
}

Exit status_of_rows(const Ledger& ledger) {
  if (ledger.plan.kind() != Plan::Kind::kTable || Table(ledger).implied_total() == ledger.total())
    return Exit::kDone;
  return fail(Exit::kFailed, "The table's rows do not add up to its blocks. Count it again.");
}

Exit print_total(const Ledger& ledger, bool unique, const Json* json) {
  const int size = ledger.plan.size();
  const Count total = ledger.subtotal();
  const Count answer = unique ? unique_count(size, total, count_symmetric(size)) : total;
  if (json != nullptr) {
    Json all = json_of(ledger);
    if (unique) all["unique"] = std::to_string(answer);
    print(json_line(all, *json));
  } else {
    print(std::to_string(answer) + "\n");
  }
  return status_of_total(ledger);
}

Result<std::optional<Count>> load_plain_total(const std::string& name, int size) {
  if (name.empty()) return std::optional<Count>();
  const Result<Ledger> plain = load_result_file(name);
  if (!plain) return plain.error();
  if (!plain->plan.counts_same_as(Plan::total(size)) || !plain->shard.whole()) {
    return Error{name + ": It holds " + contrast(plain->plan, plain->shard, Plan::total(size), {}) +
                 "."};
  }
  if (!plain->total()) return Error{name + ": Its count is not finished."};
  return plain->total();
}

Exit print_table(const Ledger& ledger, std::optional<Count> plain_total, bool whole,
                 const Json* json) {
  if (status_of_rows(ledger) != Exit::kDone) return Exit::kFailed;
  const int size = ledger.plan.size();
  if (!plain_total && size <= kLargestQuickCount) plain_total = quick_count(size);
  print(json != nullptr ? json_line(json_of(ledger), *json) : Table(ledger).csv(whole));
  const std::string implied =
      (whole ? "The rows add up to " : "With their mirror images, the rows imply a total of ") +
      std::to_string(ledger.subtotal());
  if (!plain_total) {
    note(implied + ". --compare FILE checks that against a plain count.");
    return status_of_total(ledger);
  }
  if (plain_total == ledger.total()) {
    note(implied + ". The plain count agrees.");
    return status_of_total(ledger);
  }
  note(implied + ", but the plain count is " + std::to_string(*plain_total) + ". One is wrong.");
  return std::max(Exit::kNo, status_of_total(ledger));
}

}  // namespace queens
