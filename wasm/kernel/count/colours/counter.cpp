#include "kernel/count/colours/counter.hpp"

#include <algorithm>
#include <vector>

namespace queens::colours {
namespace {

constexpr std::size_t kMegabyte = 1'000'000;

// How the memory is shared out, in percent. The rest is for nodes, carries and the lister's tables.
constexpr std::size_t kKeysShare = 56;
constexpr std::size_t kTableShare = 20;
constexpr std::size_t kTallyShare = 10;
constexpr std::size_t kProbesShare = 8;

constexpr std::size_t in_whole_tiles(std::size_t keys) {
  return (keys + kTileKeys - 1) / kTileKeys * kTileKeys;
}

}  // namespace

std::size_t default_memory(int size) {
  if (size <= 16) return 3 * kMegabyte;
  if (size <= 19) return 12 * kMegabyte;
  if (size == 20) return 26 * kMegabyte;
  return (size <= 22 ? 100 : 190) * kMegabyte;
}

std::size_t ample_memory(int size) {
  if (size <= 24) return default_memory(size);
  return (size == 25 ? 400 : 1800) * kMegabyte;
}

std::size_t least_memory(int size) {
  if (size <= 22) return kMegabyte;
  return (size <= 24 ? 8 : 32) * kMegabyte;
}

Counter::Counter(const Loops& loops, int size, std::size_t memory, Route route)
    : loops_(loops),
      units_(size),
      tree_parity_(route == Route::kUsual ? 0 : 1),
      probe_parity_(1 - tree_parity_),
      memory_(std::clamp(memory, least_memory(size), ample_memory(size))),
      keys_(in_whole_tiles(memory_ / 100 * kKeysShare / (sizeof(Key) + sizeof(TallyRow)))),
      key_rows_(keys_.capacity()),
      cells_(memory_ / 100 * kTableShare / sizeof(std::int16_t)),
      join_(loops, memory_ / 100 * kProbesShare / sizeof(Probe), memory_ / 100 * kTallyShare) {}

Count Counter::count(UnitIndex unit) {
  Count subtotal = 0;
  for (const Slice& slice : units_.slices(unit)) subtotal += count(slice);
  return subtotal;
}

Count Counter::count(const Slice& slice) {
  if (!layer_ || *layer_ != slice.layer) {
    layer_.emplace(slice.layer);
    built_.reset();
  }
  return tree_parity_ == 0 ? count_in_pieces({slice.ranks, slice.columns}, slice.odd_rows)
                           : count_in_pieces({slice.odd_rows, slice.columns}, slice.ranks);
}

// A piece that does not fit is halved: first its members, which costs only some filtering, and then
// its columns, which also has keys and probes listed again.
Count Counter::count_in_pieces(const Piece& piece, Labels probe_rows) {
  if (built_ == piece || build_trees(piece)) {
    Count subtotal = 0;
    for (Label rows = probe_rows.begin; rows < probe_rows.end; ++rows)
      subtotal += probe(piece, rows);
    return subtotal;
  }
  const auto side_to_cut = [](Piece& of) -> Labels& {
    if (of.members.size() > 1) return of.members;
    return of.columns[of.columns[0].size() < of.columns[1].size() ? 1 : 0];
  };
  Piece first = piece;
  Piece second = piece;
  Labels& lower = side_to_cut(first);
  Labels& upper = side_to_cut(second);
  if (lower.size() == 1) {  // The keys of a single set of columns need more room.
    keys_ = Buffer<Key>(2 * keys_.capacity());
    key_rows_ = Buffer<TallyRow>(keys_.capacity());
    return count_in_pieces(piece, probe_rows);
  }
  lower.end = upper.begin = lower.begin + lower.size() / 2;
  return count_in_pieces(first, probe_rows) + count_in_pieces(second, probe_rows);
}

// False if the piece does not fit.
bool Counter::build_trees(const Piece& piece) {
  built_.reset();
  const Label members = piece.members.size();
  const auto [even, odd] = piece.columns;
  if (Table::cells(members, even.size(), odd.size()) > cells_.capacity() ||
      !join_.fits(std::size_t{members} * padded(std::max(even.size(), odd.size())))) {
    return false;
  }
  const auto whites = list_keys(piece, Colour::kWhite, 0);
  const auto blacks = whites ? list_keys(piece, Colour::kBlack, in_whole_tiles(*whites)) : whites;
  if (!blacks) return false;
  const auto tree = [&](Colour colour, std::size_t first, std::size_t keys) {
    return build_tree(loops_, keys_.data() + first, key_rows_.data() + first, keys,
                      shown_diagonals(layer_->queens(colour, probe_parity_)));
  };
  trees_ = {tree(Colour::kWhite, 0, *whites),
            tree(Colour::kBlack, in_whole_tiles(*whites), *blacks)};
  keys_built_ += *whites + *blacks;
  built_ = piece;
  return true;
}

// Writes them from `first` on. Returns how many, or nothing if they do not fit.
std::optional<std::size_t> Counter::list_keys(const Piece& piece, Colour colour,
                                              std::size_t first) {
  const Layer& layer = *layer_;
  const Parity parity = column_parity(colour, tree_parity_);
  const Labels columns = piece.columns[parity];
  const std::span<Key> room(keys_.data(), keys_.capacity());
  std::size_t end = first;
  for (Label member = piece.members.begin; member < piece.members.end; ++member) {
    const int spread_lacking = layer.least_spread() - spread_of(tree_parity_, member) -
                               layer.most_spread(probe_parity_) - layer.most_spread(1 - parity);
    const Label first_row = (member - piece.members.begin) * padded(columns.size());
    lister_.begin(class_of(colour, tree_parity_, member), Lister::Form::kKeys);
    for (Label i = 0; i < columns_needed(piece, member, parity); ++i) {
      if (layer.spread(parity, columns.begin + i) < spread_lacking) continue;
      const auto listed =
          lister_.list(layer.lines(colour, parity, columns.begin + i), 0, room.subspan(end));
      if (!listed) return std::nullopt;
      std::fill_n(key_rows_.data() + end, *listed, static_cast<TallyRow>(first_row + i));
      end += *listed;
    }
  }
  return end - first;
}

// Counts the members of the trees with one set of the other rows.
Count Counter::probe(const Piece& piece, Label probe_rows) {
  const Layer& layer = *layer_;
  const Label members = piece.members.size();

  // 1. Weigh each member's solutions, and see how far from the centre their columns must lie.
  std::vector<Weights> weights;
  int widest = 0;
  for (Label member = piece.members.begin; member < piece.members.end; ++member) {
    weights.push_back(weigh(piece, member, probe_rows));
    widest = std::max(widest, spread_of(tree_parity_, member));
  }
  const int spread_lacking = layer.least_spread() - widest - spread_of(probe_parity_, probe_rows);
  if (layer.most_spread(0) + layer.most_spread(1) < spread_lacking) return 0;

  const auto join = [&](Colour colour, const Join::Use& use) {
    const Parity parity = column_parity(colour, probe_parity_);
    const int least = spread_lacking - layer.most_spread(1 - parity);
    std::vector<Lines> columns;
    for (Label label = piece.columns[parity].begin; label < piece.columns[parity].end; ++label) {
      const bool needed = layer.spread(parity, label) >= least;
      columns.push_back(needed ? layer.lines(colour, parity, label) : Join::kLeftOut);
    }
    join_.run(trees_[static_cast<int>(colour)], members * padded(piece.columns[1 - parity].size()),
              class_of(colour, probe_parity_, probe_rows), columns, lister_, use);
  };

  // 2. Count the smaller colour's placements into the table.
  const Colour smaller = layer.smaller_colour();
  const Parity down = column_parity(smaller, probe_parity_);
  Table table(loops_, cells_.data(), members, piece.columns[down].size(),
              piece.columns[1 - down].size());
  join(smaller, [&](const Tally& tally, Labels labels) { table.store(tally, labels); });

  // 3. Count the larger colour's, and multiply.
  Count subtotal = 0;
  join(other(smaller), [&](const Tally& tally, Labels labels) {
    subtotal += table.multiply(tally, labels, weights);
  });
  return subtotal;
}

Weights Counter::weigh(const Piece& piece, Label member, Label probe_rows) const {
  const Label rank = tree_parity_ == 0 ? member : probe_rows;
  const auto of_columns = [&](Parity parity, Label room) {
    std::vector<std::int16_t> weights(room);
    for (Label i = 0; i < columns_needed(piece, member, parity); ++i) {
      weights[i] = layer_->column_weight(rank, parity, piece.columns[parity].begin + i);
    }
    return weights;
  };
  const Parity down = column_parity(layer_->smaller_colour(), probe_parity_);
  return {layer_->row_weight(rank, tree_parity_ == 0 ? probe_rows : member),
          of_columns(down, columns_needed(piece, member, down)),
          of_columns(1 - down, padded(piece.columns[1 - down].size()))};
}

// Even rows go by their rank, and odd rows by their label.
Class Counter::class_of(Colour colour, Parity parity, Label rows) const {
  const Label label = parity == 0 ? layer_->label_of_rank(rows) : rows;
  return {layer_->size, colour, parity, layer_->lines(colour, parity, label)};
}

int Counter::spread_of(Parity parity, Label rows) const {
  return layer_->spread(parity, parity == 0 ? layer_->label_of_rank(rows) : rows);
}

// How many of the piece's sets of columns can have any weight with this member. They are the first.
Label Counter::columns_needed(const Piece& piece, Label member, Parity parity) const {
  const auto [begin, end] = piece.columns[parity];
  if (tree_parity_ == 1) return end - begin;
  return std::clamp(layer_->label_limit(member, parity), begin, end) - begin;
}

bool passes_self_check(const Loops& loops) {
  // The size settles only the memory and the numbering of units.
  Counter counter(loops, 16, default_memory(16));
  return std::ranges::all_of(kKnownSlices, [&](const KnownSlice& known) {
    return counter.count(known.slice) == known.subtotal;
  });
}

}  // namespace queens::colours
