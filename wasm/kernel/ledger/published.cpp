#include "kernel/ledger/published.hpp"

#include <utility>

namespace queens {

std::string objection_to(int size, Count total) {
  if (std::cmp_less_equal(size, kPublishedTotals.size())) {
    const Count published = kPublishedTotals[size - 1];
    return total == published ? "" : "The published total is " + std::to_string(published) + ".";
  }
  // Families have 8 or 4 members, or 2 if a quarter turn leaves them unchanged. Those come in pairs
  // from n=12 on, as each ring of four queens can be mirrored by itself.
  return total % 4 == 0 ? "" : "The total of this size must be a multiple of 4.";
}

}  // namespace queens
