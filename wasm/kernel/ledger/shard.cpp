#include "kernel/ledger/shard.hpp"
#include "kernel/ledger/phrases.hpp"

#include <charconv>
#include <optional>

namespace queens {
namespace {

std::optional<std::uint32_t> parse_number(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  std::uint32_t number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace

Result<Shard> parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto part = parse_number(text.substr(0, slash));
  const auto parts = parse_number(slash == std::string_view::npos ? "" : text.substr(slash + 1));
  if (!part || !parts) return Error{phrases::kShardForm()};
  const Shard shard{*part, *parts};
  if (shard.valid()) return shard;
  if (*parts == 0 || *parts > kMaxBlocks) {
    return Error{phrases::kTooManyParts(kMaxBlocks)};
  }
  return Error{phrases::kNoSuchPart(*part, *parts)};
}

std::string to_string(Shard shard) {
  return std::to_string(shard.part) + "/" + std::to_string(shard.parts);
}

std::string describe(const Plan& plan, Shard shard) {
  std::string text = shard.whole() ? "" : "part " + to_string(shard) + " of ";
  if (plan.kind() == Plan::Kind::kTable) {
    text += "the " + std::to_string(plan.table_rows()) + "-row table";
  } else {
    text += plan.kind() == Plan::Kind::kTotal ? "the count" : "the count of a position";
  }
  return text + " for n=" + std::to_string(plan.size());
}

std::string contrast(const Plan& held, Shard held_shard, const Plan& wanted, Shard wanted_shard) {
  if (held.counts_same_as(wanted) && held_shard == wanted_shard && held.name() != wanted.name()) {
    return "units of the plan " + std::string(to_string(held.name())) + ", not " +
           std::string(to_string(wanted.name()));
  }
  if (!held.counts_same_as(wanted) && describe(held) == describe(wanted))
    return "the count of another position";
  return describe(held, held_shard) + ", not " + describe(wanted, wanted_shard);
}

}  // namespace queens
