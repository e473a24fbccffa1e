// Puts the parts of one count together.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kernel/ledger/ledger.hpp"
#include "kernel/ledger/merge_cells.hpp"
#include "kernel/result.hpp"

namespace queens {

struct NamedLedger {
  std::string name;  // For messages: the name of its file.
  Ledger ledger;
};

struct Merged {
  // Of the whole count, unless the files are all of one part and leave the count unfinished.
  Ledger ledger;
  // Empty if there is a total. Otherwise: "Missing: parts 2, 5-7 of 12. Unfinished: part 3 of 12."
  Message missing;
  // The line for a shell that counts the missing parts of a plain count, if there are any.
  std::string line;
};

// Takes the parts of one plan, one at a time, so that none need be kept. Work that several hold is
// counted once.
class PlanMerger {
 public:
  explicit PlanMerger(const Ledger& first)
      : whole_(first.plan), shard_(first.shard), claims_(first.plan.blocks()) {}

  const Plan& plan() const { return whole_.plan; }
  const std::vector<std::string>& names() const { return names_; }

  // Refuses a part that disagrees with any before it on a block.
  [[nodiscard]] std::optional<Error> add(const std::string& name, const Ledger& part);

  // How much of the count is there, from 0 to 1, with all parts taken as equal.
  double share_done() const;

  // Refuses a table whose parts disagree on its rows, or share only some of their work.
  Result<Merged> finish() const;

 private:
  // What one of the parts says of a block.
  struct Claim {
    UnitIndex done;
    std::uint32_t part;
    Count subtotal;
  };

  Ledger whole_;  // For each block, the entry that has got furthest.
  Shard shard_;   // That of the parts, while they all have the same.
  std::uint32_t most_parts_ = 1;
  std::vector<std::string> names_;
  std::vector<std::vector<Claim>> claims_;  // For each block, the first for each number of units.
  std::vector<TablePart> table_parts_;
};

// The same for any files. It keeps each plan's parts apart, so as to tell which is worth finishing.
class Merger {
 public:
  // Also refuses a part of another count.
  [[nodiscard]] std::optional<Error> add(const std::string& name, const Ledger& part);

  // Also refuses parts of two plans, with the way to finish the one that has got further.
  Result<Merged> finish() const;

 private:
  std::vector<PlanMerger> plans_;
};

Result<Merged> merge(std::span<const NamedLedger> parts);

}  // namespace queens
