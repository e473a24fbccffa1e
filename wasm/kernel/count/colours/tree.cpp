#include "kernel/count/colours/tree.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace queens::colours {
namespace {

// Keys that lack a node's best diagonals find better company among its parent's other keys. So a
// node gives back the last third or so, which saves a third of the tests. Giving back more saves a
// little more, but costs as much in filtering.
constexpr std::size_t kGivenBack = 3;

class Builder {
 public:
  Builder(const Loops& loops, Tree& tree, std::size_t count)
      : loops_(loops), tree_(tree), overall_(sample_usage(0, count)) {}

  // Makes nodes of the users of one diagonal after another, among those still `open`. Returns the
  // first of the keys that it gives back.
  std::size_t peel(std::size_t first, std::size_t end, std::uint32_t depth, Key open) {
    const std::size_t fewest = std::max((end - first) / kGivenBack, kTileKeys);
    for (Key untried = open; end - first >= fewest;) {
      const Key diagonal = best_diagonal(first, end, untried);
      if (diagonal == 0) {
        add_tile(first, first + kTileKeys, depth, open);
        first += kTileKeys;
        untried = 0;
        continue;
      }
      untried ^= diagonal;
      const std::size_t users = move_users_first(first, end, diagonal);
      if (users >= kTileKeys) first = add_branch(first, first + users, depth, open, diagonal);
    }
    return first;
  }

  void add_tile(std::size_t first, std::size_t end, std::uint32_t depth, Key open) {
    Key* const keys = tree_.keys + first;
    std::fill(tree_.keys + end, keys + kTileKeys, ~Key{0});
    std::array<TallyRow, kTileKeys> rows{};
    Key shared = open;
    for (std::size_t i = 0; i < end - first; ++i) {
      shared &= keys[i];
      rows[i % kTileWords * 64 + i / kTileWords] = tree_.rows[first + i];
    }
    std::ranges::copy(rows, tree_.rows + first);
    loops_.transpose(keys);
    tree_.nodes.push_back({shared, depth, 1, static_cast<std::uint32_t>(first)});
  }

 private:
  std::size_t add_branch(std::size_t first, std::size_t end, std::uint32_t depth, Key open,
                         Key diagonal) {
    std::vector<Tree::Node>& nodes = tree_.nodes;
    const std::size_t branch = nodes.size();
    nodes.push_back({diagonal, depth, 0, static_cast<std::uint32_t>(first)});
    const std::size_t rest = peel(first, end, depth + 1, open ^ diagonal);
    nodes[branch].size = static_cast<std::uint32_t>(nodes.size() - branch);
    if (nodes[branch + 1].size + 1 == nodes[branch].size) {  // An only child takes its place.
      nodes.erase(nodes.begin() + branch);
      nodes[branch].shared |= diagonal;
      for (std::size_t i = branch; i < nodes.size(); ++i) --nodes[i].depth;
    }
    return rest;
  }

  // Among kTileKeys evenly spaced keys.
  Usage sample_usage(std::size_t first, std::size_t end) const {
    std::array<Key, kTileKeys> sample;
    for (std::uint64_t i = 0; i < kTileKeys; ++i) {
      sample[i] = tree_.keys[first + i * (end - first) / kTileKeys];
    }
    return loops_.usage(sample.data());
  }

  // The one that would spare the most tests, since probes use diagonals about as all the keys do.
  // Zero if none seems to have users enough for a tile.
  Key best_diagonal(std::size_t first, std::size_t end, Key among) const {
    if (among == 0) return 0;
    const Usage usage = sample_usage(first, end);
    Key best = 0;
    int most_spared = 0;
    for (; among != 0; among &= among - 1) {
      const int diagonal = std::countr_zero(among);
      const int spared = usage[diagonal] * overall_[diagonal];
      const std::uint64_t users = std::uint64_t{usage[diagonal]} * (end - first) / kTileKeys;
      if (spared <= most_spared || users < kTileKeys) continue;
      most_spared = spared;
      best = Key{1} << diagonal;
    }
    return best;
  }

  // Returns how many they are. Every key is swapped, since a branch would be guessed wrong.
  std::size_t move_users_first(std::size_t first, std::size_t end, Key diagonal) {
    Key* const keys = tree_.keys;
    TallyRow* const rows = tree_.rows;
    std::size_t next = first;
    for (std::size_t i = first; i < end; ++i) {
      const bool uses = (keys[i] & diagonal) != 0;
      std::swap(keys[i], keys[next]);
      std::swap(rows[i], rows[next]);
      next += uses ? 1 : 0;
    }
    return next - first;
  }

  const Loops& loops_;
  Tree& tree_;
  Usage overall_;
};

}  // namespace

Tree build_tree(const Loops& loops, Key* keys, TallyRow* rows, std::size_t count, Key shown) {
  Tree tree{keys, rows, {}};
  if (count == 0) return tree;
  Builder builder(loops, tree, count);
  std::size_t first = 0;
  while (count - first >= kTileKeys) first = builder.peel(first, count, 0, shown);
  if (first < count) builder.add_tile(first, count, 0, shown);
  return tree;
}

}  // namespace queens::colours
