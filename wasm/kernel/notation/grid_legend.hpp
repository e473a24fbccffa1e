// Works out what each symbol of a grid stands for, from the company that it keeps.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "kernel/notation/attempt.hpp"
#include "kernel/notation/grid_rows.hpp"

namespace queens::notation {

// Symbols in neither set are empty squares.
struct Legend {
  std::string queens = "Qq1";
  std::string blocked = "#";
};

class SymbolCounts {
 public:
  // `cells` are those of the row, or some of them.
  void add(std::string_view cells, const GridRow& row);

  std::size_t count(char symbol) const { return of(symbol).cells; }

  // Also tells the attempt how it was read, what is in doubt, and what has no meaning.
  Legend legend(Attempt& attempt) const;

 private:
  struct Use {
    std::size_t cells = 0;
    std::size_t lone = 0;  // The rows that have it just once.
    std::string_view row;  // The first that has it,
    int line = 0;          // and where that is.
  };
  const Use& of(char symbol) const { return uses_[static_cast<unsigned char>(symbol)]; }
  std::string present() const;  // The commonest first.
  std::string name_of(char symbol) const;
  Question guess_mark(char mark, bool answers) const;

  std::size_t rows_ = 0;
  std::array<Use, 256> uses_{};
  std::array<std::size_t, 256> in_row_{};
};

}  // namespace queens::notation
