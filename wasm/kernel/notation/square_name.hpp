// Chess names of squares: a1 is at the bottom left, and past column z come aa, ab and so on.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kernel/board.hpp"

namespace queens {

std::string column_name(int column);

// A rank is a row counted from the bottom, here from 0.
std::string rank_name(int rank);

// The square need not be on the board.
std::string square_name(Square square, int size);

// The column that these letters name, in either case, if a board can have it.
std::optional<int> column_named(std::string_view letters);

}  // namespace queens
