// One machine's part of a count, or its range of parts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "kernel/count/plan.hpp"
#include "kernel/result.hpp"

namespace queens {

// A part is every `parts`-th block of a plan. With more parts than blocks, the last are empty.
struct Shard {
  std::uint32_t part = 1;   // From 1 to `parts`.
  std::uint32_t parts = 1;  // From 1 to kMaxBlocks.
  std::uint32_t width = 1;  // How many parts it has, from `part` on. A range is never all of them.

  constexpr bool valid() const {
    if (part < 1 || part > parts || parts > kMaxBlocks) return false;
    return width == 1 || (width > 1 && width < parts && width <= parts - part + 1);
  }
  constexpr bool whole() const { return parts == 1; }
  constexpr bool is_range() const { return width > 1; }
  constexpr std::uint32_t last_part() const { return part + width - 1; }
  constexpr bool holds(std::uint32_t block) const {
    return block % parts + 1 >= part && block % parts < last_part();
  }

  // A shard's own blocks are numbered from 0 by their slots.
  constexpr std::uint32_t slots(std::uint32_t blocks) const {
    return blocks / parts * width + std::clamp(blocks % parts, part - 1, last_part()) - (part - 1);
  }
  constexpr std::uint32_t slot_of(std::uint32_t block) const {
    return block / parts * width + block % parts - (part - 1);
  }
  constexpr std::uint32_t block_in(std::uint32_t slot) const {
    return slot / width * parts + slot % width + part - 1;
  }

  friend bool operator==(const Shard&, const Shard&) = default;
};

// Reads "I/K", or "I-J/K" for a range.
Result<Shard> parse_shard(std::string_view text);

std::string to_string(Shard shard);

// For messages: "the count for n=20", "part 3/12 of the 2-row table for n=24".
std::string describe(const Plan& plan, Shard shard = {});

// "the count for n=20, not the count for n=21", of what a file holds and what was wanted.
std::string contrast(const Plan& held, Shard held_shard, const Plan& wanted, Shard wanted_shard);

}  // namespace queens
