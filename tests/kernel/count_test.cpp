#include <gtest/gtest.h>

#include <set>

#include "kernel/count/counter.hpp"
#include "kernel/count/unique.hpp"
#include "tests/kernel/ledgers.hpp"
#include "tests/kernel/published.hpp"

namespace queens {
namespace {

TEST(Count, GivesThePublishedTotals) {
  for (int size = 1; size <= 16; ++size) {
    EXPECT_EQ(counted(by_colours(size)).total(), published::kCounts[size].total) << size;
    EXPECT_EQ(counted(by_halves(size)).total(), published::kCounts[size].total) << size;
  }
}

TEST(Count, GivesThePublishedSymmetricAndUniqueCounts) {
  for (int size = 1; size <= 20; ++size) {
    const auto [half_turn, quarter_turn] = count_symmetric(size);
    EXPECT_EQ(half_turn, published::kCounts[size].half_turn) << size;
    EXPECT_EQ(quarter_turn, published::kCounts[size].quarter_turn) << size;
  }
  for (int size = 1; size <= 27; ++size) {
    const auto [total, unique, half_turn, quarter_turn] = published::kCounts[size];
    EXPECT_EQ(unique_count(size, total, {half_turn, quarter_turn}), unique) << size;
  }
}

TEST(Count, EveryInstructionSetGivesTheSameSubtotals) {
  for (const auto& [size, samples] : {std::pair{12, 252}, {17, 60}, {18, 20}, {20, 3}}) {
    const Plan plan = by_halves(size);
    std::set<std::vector<Count>> different;
    for (const std::string& name : instruction_sets()) {
      ASSERT_TRUE(use_instruction_set(name));
      Counter counter(plan);
      std::vector<Count> subtotals;
      subtotals.reserve(samples);
      for (int i = 0; i < samples; ++i)
        subtotals.push_back(counter.count(plan.units() / samples * i));
      different.insert(subtotals);
    }
    EXPECT_EQ(different.size(), 1) << size;
  }
  for (const std::string& name : instruction_sets()) {
    EXPECT_TRUE(use_instruction_set(name) && halves_algorithm().passes_self_check() &&
                colours_algorithm().passes_self_check())
        << name;
  }
  EXPECT_FALSE(use_instruction_set("abacus"));
  use_instruction_set(instruction_sets().front());
}

}  // namespace
}  // namespace queens
