// Which of the processor's instruction sets the counters use.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace queens {

// Those that this build can run here, best first. Counters use the first.
std::vector<std::string> instruction_sets();

// Makes counters created from now on use one of instruction_sets(). False for any other name.
bool use_instruction_set(const std::string& name);

// The set in use, as Highway numbers its targets.
std::int64_t chosen_target();

}  // namespace queens
