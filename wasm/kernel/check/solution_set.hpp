// The different solutions, or families, that have been met. They may be of any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>

#include "kernel/board.hpp"
#include "kernel/solutions/solution.hpp"

namespace queens {

// Everywhere here `queens` are a solution's, in any order.
class SolutionSet {
 public:
  // With Listing::kUnique, the members of a family count as one.
  explicit SolutionSet(Listing listing) : listing_(listing) {}

  // Adds the solution as that of `board`. If it was there already, gives the board that had it.
  std::optional<std::uint32_t> add(std::span<const Square> queens, std::uint32_t board = 0);
  bool contains(std::span<const Square> queens) const { return boards_.contains(key_of(queens)); }

  std::size_t size() const { return boards_.size(); }
  Listing listing() const { return listing_; }

 private:
  std::string key_of(std::span<const Square> queens) const;

  Listing listing_;
  std::unordered_map<std::string, std::uint32_t> boards_;
};

}  // namespace queens
