// Units as the shaders take them, whole or in parts.
#pragma once

#include <array>

#include "kernel/count/halves/units.hpp"
#include "kernel/gpu/layout.hpp"

namespace queens::gpu {

Piece piece_of(const Units& units, UnitIndex unit);

// Two pieces with the same total, which share out the larger half.
std::array<Piece, 2> split(const Piece& piece);

// How many of its lists are in use, and at least one pair.
int lists_of(const Piece& piece);

// A guess at the length of one list. `rows` is half the board's size.
double expected_keys(const Piece& piece, int rows, int list);

// The memory and the time that a piece takes, in keys.
double cost_of(const Piece& piece, int rows);

// On the CPU.
Count count_piece(const Plan& plan, const Piece& piece);

}  // namespace queens::gpu
