// One side of a join: keys in tiles that share diagonals, under a tree of those diagonals. A probe
// that uses a node's diagonals clashes with every key below it, and goes no further.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernel/count/colours/loops.hpp"

namespace queens::colours {

struct Tree {
  struct Node {
    Key shared;           // By all the keys below it, besides what its ancestors name.
    std::uint32_t depth;  // From 0, for a child of the root.
    std::uint32_t size;   // In nodes, with all that are below it. A node of size 1 is a tile.
    std::uint32_t first;  // The place of its first key.
  };

  Tile tile(const Node& node) const { return {keys + node.first, rows + node.first}; }

  Key* keys = nullptr;
  TallyRow* rows = nullptr;  // One for each key.
  std::vector<Node> nodes;   // Each before its children.
};

// Sorts the keys into tiles where they lie, so both arrays need room up to a whole tile. Nodes name
// only the `shown` diagonals.
Tree build_tree(const Loops& loops, Key* keys, TallyRow* rows, std::size_t count, Key shown);

}  // namespace queens::colours
