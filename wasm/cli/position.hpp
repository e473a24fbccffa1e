// What the subcommands do with --position.
#pragma once

#include <optional>
#include <string>

#include "cli/console.hpp"
#include "kernel/board.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/result.hpp"

namespace queens {

struct PositionOptions {
  std::string file;  // "-" is standard input.
  ReadOptions reading;
};

// Refuses a text that can be read two ways, and names the option that decides. The error does not
// name the file.
Result<Reading> read_boards(const PositionOptions& options, std::optional<int> size);

// "standard input", for "-".
std::string source_name(const std::string& file);

// The same, for one board, and the error names the file. With no file, it is the empty board.
Result<Position> read_position(const PositionOptions& options, std::optional<int> size);

// By plain search, with a progress bar.
Count count_by_search(const Position& position);

Exit run_solve(const PositionOptions& options, std::optional<int> size);

}  // namespace queens
