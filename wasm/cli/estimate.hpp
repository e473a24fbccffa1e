// How long a count will take on this machine.
#pragma once

#include "cli/console.hpp"
#include "cli/devices.hpp"
#include "cli/json.hpp"
#include "cli/machine.hpp"
#include "kernel/ledger/ledger.hpp"

namespace queens {

// The time for what the ledger lacks. With `json`, an object that ends with its fields.
Exit print_estimate(const Ledger& ledger, Resources resources, const Gpus& gpus, const Json* json);

// On the threads, with no sample: good to a few times.
double rough_seconds_left(const Ledger& ledger, Resources resources);

// Whether a new count by the default plan would clearly beat the long rest of this plain count.
bool is_quicker_anew(const Ledger& ledger, Resources resources);

// The same as print_estimate for a position that is counted by plain search.
Exit print_search_estimate(const Position& position, bool json);

// On the threads. It takes a sample of a fifth of a second, unless the count is plainly short.
bool may_take_a_minute(const Ledger& ledger, Resources resources);

// Before the count of a position: says on standard error if it is long.
void warn_if_long(const Ledger& ledger, Resources resources, bool saving);

// Says on standard error if more memory would make the count clearly faster.
void warn_if_short_of_memory(const Plan& plan, std::size_t memory);

// The same as warn_if_long for a plain search of about so many steps.
void warn_if_long(const Position& position, double steps);

}  // namespace queens
