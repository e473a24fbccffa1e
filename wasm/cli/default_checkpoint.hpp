// Where a long count is saved if its user has named no file.
#pragma once

#include <string>

#include "kernel/ledger/ledger.hpp"
#include "kernel/result.hpp"

namespace queens {

// A file under the user's state folder, which is the same whenever the count is. It need not exist.
Result<std::string> default_checkpoint_name(const Plan& plan, Shard shard);

}  // namespace queens
