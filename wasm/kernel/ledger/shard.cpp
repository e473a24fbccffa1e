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
  const std::string_view range = text.substr(0, slash);
  const std::size_t dash = range.find('-');
  const auto first = parse_number(range.substr(0, dash));
  const auto last = dash == std::string_view::npos ? first : parse_number(range.substr(dash + 1));
  const auto parts = parse_number(slash == std::string_view::npos ? "" : text.substr(slash + 1));
  if (!first || !last || !parts) return Error{phrases::kShardForm()};
  if (*parts == 0 || *parts > kMaxBlocks) return Error{phrases::kTooManyParts(kMaxBlocks)};
  for (const std::uint32_t part : {*first, *last}) {
    if (part < 1 || part > *parts) return Error{phrases::kNoSuchPart(part, *parts)};
  }
  if (*last < *first) return Error{phrases::kBackwardRange()};
  const std::uint32_t width = *last - *first + 1;
  return width == *parts ? Shard{} : Shard{*first, *parts, width};
}

std::string to_string(Shard shard) {
  const std::string last = shard.is_range() ? "-" + std::to_string(shard.last_part()) : "";
  return std::to_string(shard.part) + last + "/" + std::to_string(shard.parts);
}

std::string describe(const Plan& plan, Shard shard) {
  const char* const noun = shard.is_range() ? "parts " : "part ";
  std::string text = shard.whole() ? "" : noun + to_string(shard) + " of ";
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
