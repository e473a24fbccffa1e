#include "kernel/notation/square_name.hpp"

#include "kernel/notation/text.hpp"

namespace queens {

constexpr int kLetters = 26;

std::string column_name(int column) {
  const std::string prefix = column < kLetters ? "" : "a";
  return prefix + static_cast<char>('a' + column % kLetters);
}

std::string rank_name(int rank) { return std::to_string(rank + 1); }

std::string square_name(Square square, int size) {
  return column_name(square.column) + rank_name(size - 1 - square.row);
}

std::optional<int> column_named(std::string_view letters) {
  const bool doubled = letters.size() == 2 && notation::lower(letters.front()) == 'a';
  if (letters.size() != 1 && !doubled) return std::nullopt;
  const char last = notation::lower(letters.back());
  const int column = last - 'a' + (doubled ? kLetters : 0);
  if (last < 'a' || last > 'z' || column >= kMaxSize) return std::nullopt;
  return column;
}

}  // namespace queens
