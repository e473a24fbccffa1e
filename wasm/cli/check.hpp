// queens check: the verdict on each file, and the forms in which it is printed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "kernel/check/verdict.hpp"
#include "kernel/notation/reading.hpp"

namespace queens {

struct CheckOptions {
  std::optional<int> size;
  std::vector<std::string> files;  // "-" is standard input.
  ReadOptions reading;
  std::optional<Expectation> expected;
  std::string given;  // A file or a folder. Empty for none.
  bool json = false;
  bool csv = false;
  std::vector<std::string> typed;  // The words after `check`, to show a line that is complete.
};
Exit run_check(const CheckOptions& options);

// One object on one line.
void print_check_json(const std::string& file, const Result<Verdict>& verdict);

}  // namespace queens
