// Prints the answer that a complete ledger holds, whether it was just counted or merged.
#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "kernel/ledger/ledger.hpp"
#include "kernel/result.hpp"

namespace queens {

// Both say so, and fail, if a finished count cannot be right: if its total is not the published one
// or is impossible, and if a table's rows do not add up to it. Neither counts anything.
Exit status_of_total(const Ledger& ledger);
Exit status_of_rows(const Ledger& ledger);

// A total that must be wrong is printed all the same, since it is what was counted.
// The total, or the number of unique solutions. With `json`, an object that ends with its fields.
Exit print_total(const Ledger& ledger, bool unique, const Json* json);

// The total of the finished plain count that a file holds for this size. Nothing for no name.
Result<std::optional<Count>> load_plain_total(const std::string& name, int size);

// The CSV, or with `json` a summary, and on standard error the total that the rows imply. That is
// compared with `plain_total`, which a small board gets by counting if it is not given.
Exit print_table(const Ledger& ledger, std::optional<Count> plain_total, bool whole,
                 const Json* json);

}  // namespace queens
