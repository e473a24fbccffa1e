// What an unfinished count lacks, and how to count it.
#pragma once

#include <cstdint>
#include <string>

#include "kernel/ledger/ledger.hpp"
#include "kernel/message.hpp"

namespace queens {

// Both take the ledger of a whole count, which was shared out in so many parts.

// "Missing: parts 2, 5-7 of 12. Unfinished: part 3 of 12." Empty if it is finished.
Message what_is_missing(const Ledger& whole, std::uint32_t parts);

// The line for a shell that counts the parts of a plain count that are not begun. It names the plan
// unless that is the default. Empty if there is no such part.
std::string line_for_missing(const Ledger& whole, std::uint32_t parts);

}  // namespace queens
