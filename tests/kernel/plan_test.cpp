#include "kernel/count/plan.hpp"

#include <gtest/gtest.h>

namespace queens {
namespace {

TEST(Plan, BlocksCoverTheUnitsInOrder) {
  for (int size = 1; size <= kMaxCountSize; ++size) {
    const Plan plan = Plan::total(size);
    UnitIndex next = 0;
    for (std::uint32_t block = 0; block < plan.blocks(); ++block) {
      const auto [begin, end] = plan.block_units(block);
      ASSERT_TRUE(begin == next && end > begin) << size << " " << block;
      next = end;
    }
    EXPECT_EQ(next, plan.units());
  }
}

}  // namespace
}  // namespace queens
