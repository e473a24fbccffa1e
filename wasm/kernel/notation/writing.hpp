// Writes positions. A grid and FEN read back one way, with no option.
#pragma once

#include <string>

#include "kernel/board.hpp"
#include "kernel/notation/reading.hpp"

namespace queens {

// A line for each row: Q for a queen, # for a blocked square and . for the rest.
std::string write_grid(const Position& position);

// One line, as in chess's FEN, with # for a blocked square: "1Q2/4/2#1/4".
std::string write_fen(const Position& position);

// On one line, in the terms of a text: its notation, origin and order. For grids, a list from 1.
// The position has a queen in each row and column.
std::string write_as_read(const Position& position, const Reading& reading);

}  // namespace queens
