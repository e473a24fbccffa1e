#include "kernel/count/plan.hpp"

#include <gtest/gtest.h>

#include "kernel/ledger/checked_plan.hpp"
#include "tests/kernel/ledgers.hpp"

namespace queens {
namespace {

TEST(Plan, BlocksCoverTheUnitsInOrder) {
  for (int size = 1; size <= kMaxCountSize; ++size) {
    for (const Plan& plan : {by_halves(size), by_colours(size)}) {
      UnitIndex next = 0;
      for (std::uint32_t block = 0; block < plan.blocks(); ++block) {
        const auto [begin, end] = plan.block_units(block);
        ASSERT_TRUE(begin == next && end > begin) << size << " " << block;
        next = end;
      }
      EXPECT_EQ(next, plan.units());
    }
  }
}

TEST(Plan, CountsTheEmptyBoardByColourAndAllElseByHalves) {
  EXPECT_EQ(*checked_plan({.size = 11}), by_colours(11));
  EXPECT_EQ(*checked_plan({.size = 1}), by_colours(1));
  EXPECT_EQ(*checked_plan({.name = PlanName::kHalves1, .size = 11}), by_halves(11));
  PlanSpec table{.kind = Plan::Kind::kTable, .size = 11, .table_rows = 2};
  EXPECT_EQ(checked_plan(table)->name(), PlanName::kHalves1);
  table.name = PlanName::kColours1;
  EXPECT_TRUE(says(checked_plan(table), "only the empty board's total"));
}

}  // namespace
}  // namespace queens
