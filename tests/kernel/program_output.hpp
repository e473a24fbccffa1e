// The ways in which programs print boards, for the generator of program_output_test.cpp.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace queens::output {

// Each row's column, from 0. -1 is a row with no queen.
using Board = std::vector<int>;

inline std::string replaced(std::string text, const std::string& name, const std::string& value) {
  for (auto at = text.find(name); at != std::string::npos;
       at = text.find(name, at + value.size())) {
    text.replace(at, name.size(), value);
  }
  return text;
}

// Items between `open` and `close`. In an item, {r} is the row and {c} the column, both from
// `origin`; {square} is the chess name, and {row} the row's cells.
struct Format {
  std::string open, item, separator, close;
  int origin = 0;
  std::string queen{}, empty{}, between_cells{};
  int largest = 100;

  bool is_grid() const { return !queen.empty(); }
  bool is_list() const {
    return !is_grid() && item.find("{r}") == std::string::npos && item != "{square}";
  }
  bool on_one_line() const { return separator.find('\n') == std::string::npos; }

  std::string write(const Board& board, int size) const {
    std::string text = open;
    for (int row = 0; row < std::ssize(board); ++row) {
      std::string cells;
      for (int column = 0; column < size && is_grid(); ++column) {
        cells += (column == 0 ? "" : between_cells) + (board[row] == column ? queen : empty);
      }
      std::string entry = replaced(item, "{r}", std::to_string(row + origin));
      entry = replaced(entry, "{c}", std::to_string(board[row] < 0 ? -1 : board[row] + origin));
      entry = replaced(entry, "{square}",
                       static_cast<char>('a' + board[row] % 26) + std::to_string(size - row));
      text += (row == 0 ? "" : separator) + replaced(entry, "{row}", cells);
    }
    return text + close;
  }
};

inline const std::vector<Format> kFormats{
    {"", "{c}", " ", ""},
    {"", "{c}", " ", " ", 1},
    {"", "{c}", ",", "", 1},
    {"", "{c}", "\t", ""},
    {"", "{c}", "-", "", 1},
    {"[", "{c}", ", ", "]"},
    {"[", "{c}", " ", "]"},
    {"(", "{c}", ", ", ")", 1},
    {"{", "{c}", ",", "}", 1},
    {"Qs = [", "{c}", ",", "] ;", 1},
    {"q = [", "{c}", ", ", "];", 1},
    {"array([", "{c}.", ", ", "])"},
    {"[", "np.int64({c})", ", ", "]"},
    {"[1] ", "{c}", " ", "", 1},
    {"", "{c}", "", "", 1, "", "", "", 9},
    {"[", "({r}, {c})", ", ", "]"},
    {"", "({r},{c})", " ", "", 1},
    {"[", "{r}/{c}", ", ", "]", 1},
    {"{", "{r}: {c}", ", ", "}"},
    {"", "Row {r}, column {c}", "\n", "", 1},
    {"", "queen({r},{c})", " ", "", 1},
    {"", "{square}", " ", "", 0, "", "", "", 26},
    {"", "r{r}c{c}", " ", "", 1},
    {"", "{r},{c}", "\n", ""},
    {"", "x[{r}]={c}", " ", "", 1},
    {"", "fila {r}, columna {c}", "\n", "", 1},
    {"", "第{r}行 第{c}列", "\n", "", 1},
    {"[\n", "  {c}", ",\n", "\n]"},
    {"", "{row}", "\n", "", 0, "D", ".", " "},
    {"", "{row}", "\n", "", 0, "Ф", "-", ""},
    {"", "{row}", "\n", "", 0, "O", "X", " "},
    {"", "{row}", "\n", "", 0, "Q", ".", ""},
    {"", "{row} ", "\n", "", 0, "Q", ".", " "},
    {"", "{row}", "\n", "", 0, "1", "0", " "},
    {"", "{row}", "\n", "", 0, "1", "0", ""},
    {"", "{row}", "\n", "", 0, "Q", "-", ""},
    {"", "{row}", "\n", "", 0, "Q", "_", " "},
    {"", "{row}", "\n", "", 0, "Q", "*", " "},
    {"", "{row}", "\n", "", 0, "X", ".", " "},
    {"", "{row}", "\n", "", 0, "♛", "·", " "},
    {"", "| {row} |", "\n", "", 0, "Q", " ", " | "},
    {"", "{r} {row}", "\n", "", 1, "Q", ".", " "},
    {"", "{row}   <- row {r}", "\n", "", 0, "Q", ".", " "},
    {"", "[{row}]", "\n", "", 0, "1", "0", ", "},
    {"", "[{row}]", "\n", "", 0, "'Q'", "'.'", ", "},
    {"[", "[{row}]", "\n ", "]", 0, "1.", "0.", " "},
    {"[", "\"{row}\"", ",", "]", 0, "Q", ".", ""},
};

// In all of these {i} is the board's number, {n} the size and {total} the number of boards.
inline const std::vector<std::string> kLabels{"{i}: ",   "{i}. ",           "{i}) ",
                                              "#{i} ",   "Solution {i}: ",  "Solution #{i} = ",
                                              "Found: ", "12:00:01 INFO: ", "Solution {i} "};
inline const std::vector<std::string> kHeadings{"{i}\n",
                                                "{i}-\n",
                                                "#{i}\n",
                                                "No. {i}\n",
                                                "Solution {i}:\n",
                                                "--- {i} ---\n",
                                                "=== Board {i} of {total} ===\n",
                                                "{i}/{total}\n",
                                                "*** {i} ***\n",
                                                "Solution {i} (0.001 s)\n\n"};
inline const std::vector<std::string> kDividers{"\n", "\n\n", "--------\n", "**********\n",
                                                "==========\n"};
inline const std::vector<std::string> kOpenings{"",
                                                "",
                                                "{n}\n",
                                                "Enter the number of queens: {n}\n",
                                                "N = {n}\n",
                                                "How many queens? {n}\n\n",
                                                "$ python3 queens.py {n}\n",
                                                "Solving the {n}-queens problem...\n",
                                                "2024-10-01 10:11:01 started\n"};
inline const std::vector<std::string> kEndings{
    "",
    "",
    "{total}\n",
    "Total: {total}\n",
    "Found {total} solutions for {n} queens in 0.010 s\n",
    "Seconds used:0.001100\n",
    "Calls: 15,720\nTime: 101 ms\n",
    "0.0110\n",
    "\nreal\t0m0.011s\nuser\t0m0.010s\n",
    "None\n",
    "Process finished with exit code 0\n"};

}  // namespace queens::output
