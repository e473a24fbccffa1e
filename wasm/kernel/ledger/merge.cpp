#include "kernel/ledger/merge.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace queens {
namespace {

constexpr std::size_t kLongestList = 150;

// "Missing: parts 2, 5-7 of 12. ", for the parts that are unfinished and have or have not begun.
std::string list_parts(const char* label, const Ledger& ledger, std::uint32_t parts, bool begun) {
  const auto listed = [&](std::uint32_t part) {
    if (part > parts) return false;
    const Progress progress = ledger.progress_of({part, parts});
    return !progress.finished() && (progress.done > 0) == begun;
  };
  std::string list;
  std::uint32_t more = 0;
  for (std::uint32_t part = 1; part <= parts; ++part) {
    if (!listed(part)) continue;
    if (list.size() > kLongestList) {
      ++more;
      continue;
    }
    list += (list.empty() ? "" : ", ") + std::to_string(part);
    if (!listed(part + 1)) continue;
    while (listed(part + 1)) ++part;
    list += "-" + std::to_string(part);
  }
  if (list.empty()) return list;
  if (more > 0) list += " and " + std::to_string(more) + " more";
  const bool several = list.find_first_of(",-") != std::string::npos;
  return label + ((several ? ": parts " : ": part ") + list) + " of " + std::to_string(parts) +
         ". ";
}

std::string what_is_missing(const Ledger& ledger, std::uint32_t parts) {
  const Progress progress = ledger.progress_of({});
  if (progress.finished()) return "";
  if (parts == 1) {
    return "Missing: " + std::to_string(progress.units - progress.done) + " of " +
           std::to_string(progress.units) + " units.";
  }
  std::string text =
      list_parts("Missing", ledger, parts, false) + list_parts("Unfinished", ledger, parts, true);
  text.pop_back();
  return text;
}

}  // namespace

std::optional<Error> Merger::add(const std::string& name, const Ledger& part) {
  if (!whole_) {
    whole_.emplace(part.plan);
    shard_ = part.shard;
    claims_.resize(part.plan.blocks());
  } else if (part.plan != whole_->plan) {
    return Error{name + " belongs to another count than " + names_.front() + ": it holds " +
                 contrast(part.plan, {}, whole_->plan, {}) + "."};
  }
  if (part.shard != shard_) shard_ = {};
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
        return Error{names_[claim.part] + " and " + name + " disagree on block " +
                     std::to_string(block) + ": " + std::to_string(claim.subtotal) + " against " +
                     std::to_string(entry.subtotal) + ". `queens verify` tells which is wrong."};
      }
      known = known || claim.done == entry.done;
    }
    if (!known) claims_[block].push_back({entry.done, index, entry.subtotal});
    // Of equals, a CPU's is taken rather than a GPU's.
    Entry& best = whole_->entries[block];
    if (entry.done > best.done || (entry.done == best.done && entry.engines < best.engines))
      best = entry;
  }
  return std::nullopt;
}

Result<Merged> Merger::finish() const {
  if (!whole_) return Error{"There is nothing to merge."};
  std::string missing = what_is_missing(*whole_, most_parts_);
  // A shard alone can be all there is, when the plan has one block.
  Ledger merged(whole_->plan, missing.empty() ? Shard{} : shard_);
  for (std::uint32_t slot = 0; slot < merged.entries.size(); ++slot) {
    merged.entries[slot] = whole_->entries[merged.shard.block_in(slot)];
  }
  if (!table_parts_.empty()) {
    Result<std::vector<Count>> cells = merge_cells(table_parts_, whole_->plan);
    if (!cells) return cells.error();
    merged.cells = std::move(*cells);
  }
  return Merged{std::move(merged), std::move(missing)};
}

Result<Merged> merge(std::span<const NamedLedger> parts) {
  Merger merger;
  for (const auto& [name, ledger] : parts) {
    if (std::optional<Error> error = merger.add(name, ledger)) return *error;
  }
  return merger.finish();
}

}  // namespace queens
