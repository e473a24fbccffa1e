// Makes boards of the entries of lists, of pairs or of chess squares, and settles where their
// counting starts.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/notation/attempt.hpp"

namespace queens::notation {

// As written: a list's entry is `second`, a pair is both, and a chess square is column and rank.
struct Item {
  int first = 0;
  int second = 0;  // It may also be kNoQueen or kStray.
  bool blocked = false;
  std::string_view stray{};  // The text of a kStray.
};

class ItemBoards {
 public:
  ItemBoards(Attempt& attempt, Notation notation, int size);

  void add(const Item& item, int line);
  std::size_t length() const { return draft_.seconds.size(); }  // Of the board under way.
  void end_board(int line, bool may_be_whole = true);
  void drop_board();

  // With `indexed`, the first number of a pair names a variable, and may have an origin of its own.
  void finish(bool indexed = false);

 private:
  // How many boards have a 0, which shows counting from 0, and the size, which shows it from 1.
  struct Edges {
    std::size_t from_zero = 0;
    std::size_t from_one = 0;
  };
  Question origin_from(Edges edges) const;

  Attempt& attempt_;
  struct {
    std::string bytes;
    std::vector<int> firsts, seconds;
    int faulty_line = 0;
  } draft_;
  Edges firsts_, seconds_, both_;
  bool unreached_ = false;  // The last list has zeros that look like rows with no queen yet.
  bool any_queen_ = false;  // It has a number above 0.
};

}  // namespace queens::notation
