// Writes positions. Each form reads back one way, with no option.
#pragma once

#include <string>

#include "kernel/board.hpp"

namespace queens {

// A line for each row: Q for a queen, # for a blocked square and . for the rest.
std::string write_grid(const Position& position);

// One line, as in chess's FEN, with # for a blocked square: "1Q2/4/2#1/4".
std::string write_fen(const Position& position);

}  // namespace queens
