#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "kernel/count/colours/counter.hpp"
#include "kernel/count/instruction_set.hpp"
#include "tests/kernel/oracle.hpp"
#include "tests/kernel/published.hpp"

namespace queens::colours {
namespace {

const Loops& best_loops() { return loops_for(chosen_target()); }

template <typename Test>
void in_every_instruction_set(const Test& test) {
  for (const std::string& name : instruction_sets()) {
    SCOPED_TRACE(name);
    use_instruction_set(name);
    test(best_loops());
  }
  use_instruction_set(instruction_sets().front());
}

std::vector<int> lines_in(const Layer& layer, Colour colour, Parity parity, Label label) {
  std::vector<int> lines;
  for (int k = 0; k < lines_of(layer.size, parity); ++k) {
    if (contains(layer.lines(colour, parity, label), k))
      lines.push_back(line_at(layer.size, parity, k));
  }
  return lines;
}

struct Diagonals {
  std::uint64_t down = 0, up = 0;
  bool meets(Diagonals other) const { return ((down & other.down) | (up & other.up)) != 0; }
};

// Every peaceful way to give the rows from `queen` on one of the columns that are not `taken`.
void place_naively(const std::vector<int>& rows, const std::vector<int>& columns, std::size_t queen,
                   Columns taken, Diagonals used, std::vector<Diagonals>& all) {
  if (queen == rows.size()) return all.push_back(used);
  for (const int column : columns) {
    const Diagonals hers{1ULL << (kMaxSize + rows[queen] - column), 1ULL << (rows[queen] + column)};
    if (contains(taken, column) || used.meets(hers)) continue;
    place_naively(rows, columns, queen + 1, taken | column_bit(column),
                  {used.down | hers.down, used.up | hers.up}, all);
  }
}

// Tries each placement of one class with each of the other.
Count naive_subtotal(const Slice& slice) {
  const Layer layer(slice.layer);
  Count subtotal = 0;
  for (Label rank = slice.ranks.begin; rank < slice.ranks.end; ++rank) {
    for (Label odd_rows = slice.odd_rows.begin; odd_rows < slice.odd_rows.end; ++odd_rows) {
      std::map<std::tuple<Colour, Parity, Label>, std::vector<Diagonals>> lists;
      const auto list = [&](Colour colour, Parity of_rows, std::array<Label, 2> columns) -> auto& {
        const Parity parity = column_parity(colour, of_rows);
        const auto [found, is_new] = lists.try_emplace({colour, of_rows, columns[parity]});
        if (is_new) {
          place_naively(
              lines_in(layer, colour, of_rows, of_rows == 0 ? layer.label_of_rank(rank) : odd_rows),
              lines_in(layer, colour, parity, columns[parity]), 0, 0, {}, found->second);
        }
        return found->second;
      };
      const auto placements = [&](Colour colour, std::array<Label, 2> columns) {
        Count count = 0;
        const std::vector<Diagonals>& odds = list(colour, 1, columns);
        for (const Diagonals even : list(colour, 0, columns)) {
          for (const Diagonals odd : odds) count += even.meets(odd) ? 0 : 1;
        }
        return count;
      };
      for (Label even = slice.columns[0].begin; even < slice.columns[0].end; ++even) {
        for (Label odd = slice.columns[1].begin; odd < slice.columns[1].end; ++odd) {
          const int weight =
              std::min(layer.column_weight(rank, 0, even), layer.column_weight(rank, 1, odd));
          subtotal += placements(Colour::kWhite, {even, odd}) *
                      placements(Colour::kBlack, {even, odd}) * weight *
                      layer.row_weight(rank, odd_rows);
        }
      }
    }
  }
  return subtotal;
}

TEST(Colours, UnitsAddUpToThePublishedTotals) {
  for (int size = 1; size <= 16; ++size) {
    for (const Route route : {Route::kUsual, Route::kOther}) {
      Counter counter(best_loops(), size, default_memory(size), route);
      Count total = 0;
      for (UnitIndex unit = 0; unit < Units(size).size(); ++unit) total += counter.count(unit);
      EXPECT_EQ(total, published::kCounts[size].total) << size;
    }
  }
}

TEST(Colours, EachUnitIsWhatANaiveCountGives) {
  for (const int size : {12, 13, 14}) {
    const Units units(size);
    std::vector<Count> expected(units.size());
    for (UnitIndex unit = 0; unit < units.size(); ++unit) {
      for (const Slice& slice : units.slices(unit)) expected[unit] += naive_subtotal(slice);
    }
    in_every_instruction_set([&](const Loops& loops) {
      Counter counter(loops, size, default_memory(size));
      for (UnitIndex unit = 0; unit < units.size(); ++unit) {
        EXPECT_EQ(counter.count(unit), expected[unit]) << size << " " << unit;
      }
    });
  }
}

// Counted cell by cell, with whole boards and no colours.
TEST(Colours, TheProductOfTheColoursIsTheSolutionsOnThoseLines) {
  for (const int size : {9, 10}) {
    std::map<std::array<Columns, 2>, Count> by_white_lines;
    for (const oracle::Queens& queens : oracle::solutions(size)) {
      std::array<Columns, 2> lines{};
      for (int row = 0; row < size; ++row) {
        if ((row + queens[row]) % 2 == 1) continue;
        lines = {lines[0] | column_bit(row), lines[1] | column_bit(queens[row])};
      }
      ++by_white_lines[lines];
    }
    Counter counter(best_loops(), size, default_memory(size));
    Count found = 0;
    for (const Slice& slice : Units(size).slices(0)) {
      const Layer layer(slice.layer);
      const auto white = [&](Label even, Label odd) {
        Columns lines = 0;
        for (const int line : lines_in(layer, Colour::kWhite, 0, even)) lines |= column_bit(line);
        for (const int line : lines_in(layer, Colour::kWhite, 1, odd)) lines |= column_bit(line);
        return lines;
      };
      const Label rank = slice.ranks.end - 1;
      for (Label rows = 0; rows < slice.odd_rows.end; ++rows) {
        for (Label even = 0; even < slice.columns[0].end; ++even) {
          for (Label odd = 0; odd < slice.columns[1].end; ++odd) {
            const Count solutions =
                by_white_lines[{white(layer.label_of_rank(rank), rows), white(even, odd)}];
            const int weight =
                std::min(layer.column_weight(rank, 0, even), layer.column_weight(rank, 1, odd));
            ASSERT_EQ(counter.count({layer,
                                     {rank, rank + 1},
                                     {rows, rows + 1},
                                     {{{even, even + 1}, {odd, odd + 1}}}}),
                      solutions * weight * layer.row_weight(rank, rows));
            found += solutions;
          }
        }
      }
    }
    EXPECT_GT(found, 0) << size;
  }
}

TEST(Colours, SlicesOfLargeBoardsAreWhatANaiveCountGives) {
  std::vector<Slice> slices{{{20, 5}, {120, 123}, {77, 79}, {{{200, 246}, {170, 246}}}},
                            {{21, 6}, {100, 102}, {50, 51}, {{{96, 104}, {100, 170}}}},
                            {{24, 7}, {700, 702}, {701, 702}, {{{696, 704}, {690, 710}}}},
                            {{26, 9}, {505, 506}, {285, 286}, {{{169, 171}, {114, 116}}}},
                            {{27, 4}, {264, 265}, {455, 456}, {{{120, 122}, {349, 351}}}},
                            {{27, 8}, {570, 571}, {729, 730}, {{{322, 324}, {118, 120}}}},
                            {{28, 8}, {2500, 2501}, {1800, 1801}, {{{1000, 1003}, {2000, 2003}}}},
                            {{28, 10}, {898, 899}, {573, 574}, {{{401, 402}, {534, 535}}}}};
  for (const KnownSlice& known : kKnownSlices) slices.push_back(known.slice);
  for (const Slice& slice : slices) {
    SCOPED_TRACE(std::to_string(slice.layer.size) + " " + std::to_string(slice.layer.even_queens));
    const Count expected = naive_subtotal(slice);
    EXPECT_GT(expected, 0);
    const int size = slice.layer.size;
    in_every_instruction_set([&](const Loops& loops) {
      EXPECT_EQ(Counter(loops, size, least_memory(size)).count(slice), expected);
    });
    EXPECT_EQ(Counter(best_loops(), size, least_memory(size), Route::kOther).count(slice),
              expected);
  }
  in_every_instruction_set([](const Loops& loops) { EXPECT_TRUE(passes_self_check(loops)); });
}

TEST(Colours, LittleMemoryAndTheOtherRouteChangeNoSubtotal) {
  const std::vector<Slice> slices{
      {{19, 5}, {55, 66}, {90, 91}, {{{0, 66}, {0, 210}}}},
      {{20, 6}, {200, 204}, {90, 91}, {{{0, 204}, {0, 204}}}},
      {{22, 7}, {320, 321}, {200, 201}, {{{0, 321}, {0, 321}}}},
      {{28, 9}, {1650, 1651}, {874, 875}, {{{130, 160}, {1570, 1600}}}}};
  for (const Slice& slice : slices) {
    // A counter of a small board may have so little memory that even one label overfills it.
    const Count expected = Counter(best_loops(), 22, ample_memory(22)).count(slice);
    EXPECT_GT(expected, 0);
    for (const std::size_t memory : {1'000'000, 3'000'000}) {
      EXPECT_EQ(Counter(best_loops(), 22, memory).count(slice), expected) << memory;
    }
    EXPECT_EQ(Counter(best_loops(), 22, 2'000'000, Route::kOther).count(slice), expected);
  }
}

// No key clashes with any probe, so every count, byte and cell overflows many times.
TEST(Colours, NoSumIsTooNarrow) {
  constexpr std::size_t kProbes = 700;
  in_every_instruction_set([](const Loops& loops) {
    for (const int queens : {4, 6, 8, 10, 11}) {  // The last two are added hit by hit.
      const Buffer<Key> users(kTileKeys);
      std::fill_n(users.data(), kTileKeys, 0);
      const std::vector<TallyRow> rows(kTileKeys, 3);
      std::vector<Probe> probes(kProbes + kOverrun, Probe{3} << kLabelShift);
      const Buffer<std::uint8_t> bytes(std::size_t{kSquare} * kStripeLabels);
      std::fill_n(bytes.data(), bytes.capacity(), 0);
      Tally tally{bytes.data(), kSquare, {}};
      // One key is absent, so that the sum is no multiple of a byte's range.
      users.data()[kAbsent * kTileWords] = 1;
      for (int diagonal = 0; diagonal < kKeyBits; ++diagonal)
        users.data()[diagonal * kTileWords] = 1;
      loops.add_hits({users.data(), rows.data()},
                     ProbeSquares({28, Colour::kWhite, 0, all_columns(queens)}),
                     std::span(probes).first(kProbes), tally);

      const Buffer<std::int16_t> cells(Table::cells(1, kSquare, kSquare));
      Table table(loops, cells.data(), 1, kSquare, kSquare);
      table.store(tally, {0, kSquare});
      const std::vector<std::int16_t> heaviest(kSquare, kMostColumnWeight);
      const Weights weights{4, heaviest, heaviest};
      const Count hits = kProbes * (kTileKeys - 1);
      EXPECT_EQ(table.multiply(tally, {0, kSquare}, {&weights, 1}),
                hits * hits * 4 * kMostColumnWeight)
          << queens;
    }
  });
}

TEST(Colours, FullBytesTimesFullCellsDoNotOverflow) {
  constexpr std::size_t kRows = 3432;
  const Buffer<std::uint8_t> bytes(kRows * kStripeLabels);
  const Buffer<std::int16_t> cells(kRows * kSquare);
  std::fill_n(bytes.data(), bytes.capacity(), kCarry - 1);
  std::fill_n(cells.data(), cells.capacity(), kCellLimit - 1);
  const std::vector<std::int16_t> weights(kRows, kMostColumnWeight);
  in_every_instruction_set([&](const Loops& loops) {
    EXPECT_EQ(loops.multiply(bytes.data(), cells.data(), weights, weights.data()),
              Count{kRows} * kSquare * (kCarry - 1) * (kCellLimit - 1) * kMostColumnWeight);
  });
}

TEST(Colours, TheWeightsStandForEveryChoiceOfLinesOnce) {
  for (const int size : {7, 8, 18, 20, 21, 27, 28}) {
    for (const LayerShape& shape : layers_of(size)) {
      const Layer layer(shape);
      Count stood_for = 0;
      for (Label rank = 0; rank < layer.ranks(); ++rank) {
        Count rows = 0;
        std::array<std::array<Count, kMostColumnWeight + 1>, 2> with_weight{};
        for (Label label = 0; label < layer.label_limit(rank, 1); ++label)
          rows += layer.row_weight(rank, label);
        for (const Parity parity : {0, 1}) {
          for (Label label = 0; label < layer.label_limit(rank, parity); ++label) {
            ++with_weight[parity][layer.column_weight(rank, parity, label)];
          }
        }
        for (const int even : {1, 2, 4}) {
          for (const int odd : {1, 2, 4}) {
            stood_for += rows * with_weight[0][even] * with_weight[1][odd] * std::min(even, odd);
          }
        }
      }
      Count choices = size % 2 == 0 && !layer.balanced() ? 2 : 1;
      for (const Parity parity : {0, 1}) {
        Count sets = 0;
        for (Lines set = 0; set <= all_columns(lines_of(size, parity)); ++set) {
          sets += std::popcount(set) == layer.queens(Colour::kWhite, parity) ? 1 : 0;
        }
        choices *= sets * sets;
        EXPECT_LE(layer.queens(other(layer.smaller_colour()), parity), kMostQueens);
      }
      EXPECT_EQ(stood_for, choices) << size << " " << layer.even_queens;
    }
  }
}

TEST(Colours, TheUnitsHoldEveryStepOnce) {
  for (const int size : {17, 21, 22, 24}) {
    const Units units(size);
    std::map<std::pair<int, Label>, std::multiset<Label>> odd_rows;
    for (UnitIndex unit = 0; unit < units.size(); ++unit) {
      for (const Slice& slice : units.slices(unit)) {
        for (Label rows = slice.odd_rows.begin; rows < slice.odd_rows.end; ++rows) {
          odd_rows[{slice.layer.even_queens, slice.ranks.end}].insert(rows);
        }
      }
    }
    for (const auto& [group, rows] : odd_rows) {
      const Label limit = LayerShape{size, group.first}.label_limit(group.second - 1, 1);
      ASSERT_EQ(rows.size(), limit) << size;
      ASSERT_EQ(std::set(rows.begin(), rows.end()).size(), limit) << size;
    }
    std::size_t groups = 0;
    for (const LayerShape& layer : layers_of(size)) groups += (layer.ranks() + 15) / 16;
    EXPECT_EQ(odd_rows.size(), groups) << size;
  }
}

TEST(Colours, TheFirstStripsAreAFairSampleOfTheLayers) {
  const Units units(28);
  const auto shares = [&](UnitIndex end, UnitIndex stride) {
    std::map<int, double> of_layer;
    for (UnitIndex unit = 0; unit < end; unit += stride) {
      for (const Slice& slice : units.slices(unit)) {
        of_layer[slice.layer.even_queens] += 1.0 * stride / end;
      }
    }
    return of_layer;
  };
  std::map<int, double> at_first = shares(20 * 64, 16);
  for (const auto& [layer, share] : shares(units.size(), 1021)) {
    EXPECT_NEAR(at_first[layer], share, 0.1) << layer;
  }
}

// Stored results name this plan. If this test fails, they would be finished with other units.
TEST(Colours, NumbersItsUnitsAsStoredResultsExpect) {
  std::uint64_t signature = 0;
  const auto mix = [&](std::uint64_t value) { signature = signature * 1000003 + value; };
  for (int size = 1; size <= kMaxCountSize; ++size) {
    const Units units(size);
    mix(units.size());
    for (UnitIndex unit = 0; unit < units.size(); unit += units.size() / 17 + 1) {
      for (const Slice& slice : units.slices(unit)) {
        const Layer layer(slice.layer);
        mix(layer.even_queens);
        for (const Labels labels :
             {slice.ranks, slice.odd_rows, slice.columns[0], slice.columns[1]}) {
          mix(std::uint64_t{labels.begin} << 32 | labels.end);
        }
        const Label rank = slice.ranks.begin;
        mix(layer.lines(Colour::kWhite, 0, layer.label_of_rank(rank)));
        mix(layer.lines(Colour::kWhite, 1, slice.odd_rows.begin));
        mix(layer.row_weight(rank, slice.odd_rows.begin));
        for (const Parity parity : {0, 1}) mix(layer.column_weight(rank, parity, rank));
      }
    }
  }
  EXPECT_EQ(signature, 18418940122501202976U);
}

}  // namespace
}  // namespace queens::colours
