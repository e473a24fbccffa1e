#include "kernel/check/solution_set.hpp"

#include <bit>
#include <utility>

#include "kernel/solutions/symmetry.hpp"

namespace queens {
namespace {

// Each row's column in as few bytes as the size allows: a short string needs no allocation.
std::string packed(std::span<const Square> queens, Symmetry symmetry) {
  const std::size_t width = (std::bit_width(queens.size()) + 7) / 8;
  std::string bytes(width * queens.size(), '\0');
  for (const Square queen : queens) {
    const auto [row, column] = transformed(queen, static_cast<int>(queens.size()), symmetry);
    for (std::size_t i = 0; i < width; ++i) {
      bytes[width * row + i] = static_cast<char>(column >> 8 * i);
    }
  }
  return bytes;
}

}  // namespace

std::optional<std::uint32_t> SolutionSet::add(std::span<const Square> queens, std::uint32_t board) {
  const auto [entry, is_new] = boards_.try_emplace(key_of(queens), board);
  return is_new ? std::nullopt : std::optional(entry->second);
}

// A family's key is the least of its members'.
std::string SolutionSet::key_of(std::span<const Square> queens) const {
  std::string key = packed(queens, Symmetry::kIdentity);
  if (listing_ == Listing::kAll) return key;
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    std::string image = packed(queens, static_cast<Symmetry>(symmetry));
    if (image < key) key = std::move(image);
  }
  return key;
}

}  // namespace queens
