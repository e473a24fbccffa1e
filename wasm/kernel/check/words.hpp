// A verdict's parts in English, as the command and the script API give them.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "kernel/check/verdict.hpp"

namespace queens {

// Its chess name or, above kMaxSize, the text's own numbers: "(7, 120)".
std::string name_of(Square square, const Reading& reading);

// "row", "column" or "diagonal".
std::string_view line_of(Clash clash);

// "a1 and h1 share a row".
std::string describe(Clash clash, int size);
std::string describe(Clash clash, const Reading& reading);

// "it has 7 queens, not 8", and "the same as board 3".
std::string reason_for(const WrongBoard& wrong, const Verdict& verdict);
std::string reason_for(const RepeatedBoard& repeated, const Verdict& verdict);

// On one line, in the text's notation, origin and order. For grids, a list from 1.
std::string as_written(const Solution& solution, const Reading& reading);

// "91", or "many".
std::string how_many(const Missing& missing);

// How the text was read, and which of its boards were marked.
std::string account_of(const Verdict& verdict);

// The outcome and then every finding, as `queens check` prints them. Each line ends in \n.
void write_report(const Verdict& verdict, const std::function<void(std::string_view)>& write_line);

}  // namespace queens
