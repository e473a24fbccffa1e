// queens check: the verdict on each file, and the forms in which it is printed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "kernel/large/large_check.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/solver/checker.hpp"

namespace queens {

struct CheckOptions {
  std::optional<int> size;
  std::vector<std::string> files;  // "-" is standard input.
  ReadOptions reading;
  std::optional<Expectation> expected;
  bool json = false;
  bool csv = false;
};
Exit run_check(const CheckOptions& options);

struct CheckedFile {
  std::string name;
  Exit status = Exit::kDone;
  std::string error;  // Why there is no verdict. If it is not empty, what follows is.
  Reading reading{};
  ListReport report{};
  std::optional<LargeVerdict> large{};  // In place of those two.
};

// One object on one line.
void print_check_json(const CheckedFile& file);

using CheckRow = std::vector<std::string>;
CheckRow check_heading();
CheckRow check_row(const CheckedFile& file);
void print_csv(std::span<const CheckRow> rows);
void print_aligned(std::span<const CheckRow> rows);

}  // namespace queens
