// Turns groups of items into boards, and settles where their counting starts.
#pragma once

#include <cstddef>
#include <vector>

#include "kernel/notation/items.hpp"

namespace queens::notation {

class ItemBoards {
 public:
  // With `skip_lone`, an item on its own is a heading or a total.
  ItemBoards(ReadState& state, Notation notation, int size, bool skip_lone);

  void add(const Item& item);
  void end_board();
  void finish(bool indexed);

 private:
  // How many boards have a 0, which shows counting from 0, and the size, which shows it from 1.
  struct Votes {
    std::size_t from_zero = 0;
    std::size_t from_one = 0;
  };
  Question origin_from(Votes votes) const;

  ReadState& state_;
  bool skip_lone_;
  std::vector<Item> items_;  // Of the board under way.
  std::vector<Item> first_board_;
  Votes firsts_, seconds_, both_;
};

}  // namespace queens::notation
