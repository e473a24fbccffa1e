#include "kernel/ledger/merge.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "kernel/ledger/missing.hpp"
#include "kernel/ledger/phrases.hpp"

namespace queens {
namespace {

// "halves-1 in a, b, c and 4 more"
std::string plan_and_files(const PlanMerger& parts) {
  constexpr std::size_t kMostNamed = 3;
  const std::vector<std::string>& names = parts.names();
  std::string text = std::string(to_string(parts.plan().name())) + " in " + names.front();
  for (std::size_t i = 1; i < std::min(names.size(), kMostNamed); ++i) text += ", " + names[i];
  if (names.size() <= kMostNamed) return text;
  return text + " and " + std::to_string(names.size() - kMostNamed) + " more";
}

Error two_plans(const PlanMerger& kept, const PlanMerger& other) {
  const Result<Merged> merged = kept.finish();
  if (!merged) return merged.error();
  const std::string text = "Parts of two plans do not add up: " + plan_and_files(kept) + "; " +
                           plan_and_files(other) + ". Leave out those of " +
                           std::string(to_string(other.plan().name())) + ". ";
  if (merged->missing.empty()) return {text + "The others make the whole count."};
  if (merged->line.empty()) return {text + english(merged->missing)};
  return {text + english(merged->missing) + " This counts what is missing:\n" + merged->line};
}

}  // namespace

std::optional<Error> PlanMerger::add(const std::string& name, const Ledger& part) {
  if (part.shard != shard_ || part.shard.is_range()) shard_ = {};
  most_parts_ = std::max(most_parts_, part.shard.parts);
  const auto index = static_cast<std::uint32_t>(names_.size());
  names_.push_back(name);
  if (!part.cells.empty()) table_parts_.emplace_back(name, part);

  for (std::uint32_t slot = 0; slot < part.entries.size(); ++slot) {
    const std::uint32_t block = part.shard.block_in(slot);
    const Entry& entry = part.entries[slot];
    if (entry.done == 0) continue;
    bool known = false;
    for (const Claim& claim : claims_[block]) {
      // More units cannot hold fewer solutions.
      if ((entry.done >= claim.done && entry.subtotal < claim.subtotal) ||
          (entry.done <= claim.done && entry.subtotal > claim.subtotal)) {
        return Error{phrases::kDisputedBlock(names_[claim.part], name, block,
                                             std::to_string(claim.subtotal),
                                             std::to_string(entry.subtotal))};
      }
      known = known || claim.done == entry.done;
    }
    if (!known) claims_[block].push_back({entry.done, index, entry.subtotal});
    // Of equals, a CPU's is taken rather than a GPU's.
    Entry& best = whole_.entries[block];
    if (entry.done > best.done || (entry.done == best.done && entry.engines < best.engines))
      best = entry;
  }
  return std::nullopt;
}

double PlanMerger::share_done() const {
  double parts = 0;
  for (std::uint32_t part = 1; part <= most_parts_; ++part) {
    const Progress progress = whole_.progress_of({part, most_parts_});
    parts += progress.finished() ? 1 : static_cast<double>(progress.done) / progress.units;
  }
  return parts / most_parts_;
}

Result<Merged> PlanMerger::finish() const {
  Message missing = what_is_missing(whole_, most_parts_);
  // A shard alone can be all there is, when the plan has one block.
  Ledger merged(whole_.plan, missing.empty() ? Shard{} : shard_);
  for (std::uint32_t slot = 0; slot < merged.entries.size(); ++slot) {
    merged.entries[slot] = whole_.entries[merged.shard.block_in(slot)];
  }
  if (!table_parts_.empty()) {
    Result<std::vector<Count>> cells = merge_cells(table_parts_, whole_.plan);
    if (!cells) return cells.error();
    merged.cells = std::move(*cells);
  }
  return Merged{std::move(merged), std::move(missing), line_for_missing(whole_, most_parts_)};
}

std::optional<Error> Merger::add(const std::string& name, const Ledger& part) {
  if (!plans_.empty() && !part.plan.counts_same_as(plans_.front().plan())) {
    return Error{name + " belongs to another count than " + plans_.front().names().front() +
                 ": it holds " + contrast(part.plan, {}, plans_.front().plan(), {}) + "."};
  }
  const auto known = std::ranges::find(plans_, part.plan, &PlanMerger::plan);
  return (known != plans_.end() ? *known : plans_.emplace_back(part)).add(name, part);
}

Result<Merged> Merger::finish() const {
  if (plans_.empty()) return Error{"There is nothing to merge."};
  if (plans_.size() == 1) return plans_.front().finish();
  // Of two that have got equally far, the older took more work.
  const PlanMerger* older = &plans_[0];
  const PlanMerger* newer = &plans_[1];
  if (older->plan().name() > newer->plan().name()) std::swap(older, newer);
  return newer->share_done() > older->share_done() ? two_plans(*newer, *older)
                                                   : two_plans(*older, *newer);
}

Result<Merged> merge(std::span<const NamedLedger> parts) {
  Merger merger;
  for (const auto& [name, ledger] : parts) {
    if (std::optional<Error> error = merger.add(name, ledger)) return *error;
  }
  return merger.finish();
}

}  // namespace queens
