#include "kernel/ledger/missing.hpp"
#include "kernel/ledger/phrases.hpp"

#include <vector>

namespace queens {
namespace {

// A list names no more than this many stretches of parts.
constexpr std::size_t kMostStretches = 30;

// Consecutive parts.
struct Stretch {
  std::uint32_t first;
  std::uint32_t last;
};

struct PartList {
  std::vector<Stretch> stretches;
  std::uint32_t more = 0;  // The parts that there was no room for.

  bool is_one_part() const {
    return stretches.size() == 1 && stretches[0].first == stretches[0].last;
  }
};

// The parts that are unfinished, and have or have not begun.
PartList unfinished_parts(const Ledger& whole, std::uint32_t parts, bool begun) {
  PartList list;
  for (std::uint32_t part = 1; part <= parts; ++part) {
    const Progress progress = whole.progress_of({part, parts});
    if (progress.finished() || (progress.done > 0) != begun) continue;
    if (!list.stretches.empty() && list.stretches.back().last + 1 == part) {
      list.stretches.back().last = part;
    } else if (list.stretches.size() < kMostStretches) {
      list.stretches.push_back({part, part});
    } else {
      ++list.more;
    }
  }
  return list;
}

// "parts 2, 5-7 of 12"
Message name_of(const PartList& list, std::uint32_t parts) {
  if (list.stretches.empty()) return {};
  if (list.is_one_part()) return phrases::kOnePart(list.stretches[0].first, parts);
  phrases::List numbers;
  for (const auto [first, last] : list.stretches) {
    numbers.push_back(last > first ? phrases::kStretchOfParts(first, last) : Message(first));
  }
  return list.more > 0 ? phrases::kManyParts(numbers, list.more, parts)
                       : phrases::kSomeParts(numbers, parts);
}

// " 2 $(seq 5 7)"
std::string for_shell(const PartList& list) {
  std::string words;
  for (const auto [first, last] : list.stretches) {
    words += last > first ? " $(seq " + std::to_string(first) + " " + std::to_string(last) + ")"
                          : " " + std::to_string(first);
  }
  return words;
}

}  // namespace

Message what_is_missing(const Ledger& whole, std::uint32_t parts) {
  const Progress progress = whole.progress();
  if (progress.finished()) return {};
  if (parts == 1) return phrases::kMissingUnits(progress.units - progress.done, progress.units);
  const Message missing = name_of(unfinished_parts(whole, parts, false), parts);
  const Message unfinished = name_of(unfinished_parts(whole, parts, true), parts);
  if (missing.empty()) return phrases::kUnfinishedParts(unfinished);
  return unfinished.empty() ? phrases::kMissingParts(missing)
                            : phrases::kMissingAndUnfinished(missing, unfinished);
}

// The files get the plan's name, since a checkpoint of another plan would go on by that one.
std::string line_for_missing(const Ledger& whole, std::uint32_t parts) {
  const Plan& plan = whole.plan;
  const PartList list = unfinished_parts(whole, parts, false);
  if (plan.kind() != Plan::Kind::kTotal || parts == 1 || list.stretches.empty()) return "";
  const std::string name(to_string(plan.name()));
  const std::string part = list.is_one_part() ? std::to_string(list.stretches[0].first) : "$i";
  std::string line = "queens count " + std::to_string(plan.size());
  if (plan.name() != kDefaultPlanName) line += " --plan " + name;
  line += " --shard " + part + "/" + std::to_string(parts) + " --checkpoint part-" + part + "-" +
          name + ".queens";
  return list.is_one_part() ? line : "for i in" + for_shell(list) + "; do " + line + "; done";
}

}  // namespace queens
