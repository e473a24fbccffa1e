#include "kernel/ledger/published.hpp"

#include <string>
#include <utility>

#include "kernel/ledger/phrases.hpp"

namespace queens {

Message objection_to(int size, Count total) {
  if (std::cmp_less_equal(size, kPublishedTotals.size())) {
    const Count published = kPublishedTotals[size - 1];
    return total == published ? Message() : phrases::kOtherPublished(std::to_string(published));
  }
  // Families have 8 or 4 members, or 2 if a quarter turn leaves them unchanged. Those come in pairs
  // from n=12 on, as each ring of four queens can be mirrored by itself.
  return total % 4 == 0 ? Message() : phrases::kNoMultiple(4);
}

}  // namespace queens
