// Works out what each symbol of a grid stands for, from the company that it keeps.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "kernel/notation/reading.hpp"

namespace queens::notation {

// Symbols in neither set are empty squares.
struct Legend {
  std::string queens = "q1";
  std::string blocked = "#";
  std::optional<Question> question;
  std::string remark;  // ", with x for a queen", or empty.
};

class SymbolCounts {
 public:
  void add_row(std::string_view cells);
  Legend legend(const ReadOptions& options) const;

  // Those of the symbols that occur, the commonest first.
  std::string present(std::string_view symbols) const;

 private:
  bool any(std::string_view symbols) const { return !present(symbols).empty(); }
  Question guess_mark(char mark, bool answers) const;

  std::size_t rows_ = 0;
  std::array<std::size_t, 128> cells_{};
  std::array<std::size_t, 128> lone_{};  // The rows that have a symbol just once.
};

}  // namespace queens::notation
