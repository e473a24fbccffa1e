// Why a method does not start from a position.
#pragma once

#include "kernel/message.hpp"

namespace queens::phrases {

// For a repair.
inline constexpr Phrase<> kRepairOfBlocks{
    "repairOfBlocks",
    "This method moves queens along whole rows, so it cannot take blocked squares."};
inline constexpr Phrase<Number> kRepairOfSharedLines{
    "repairOfSharedLines",
    "This method starts from {0} queens, one in each row or one in each column. Here some share a "
    "row, and some a column."};
inline constexpr Phrase<Number, Number> kRepairOfOtherNumber{
    "repairOfOtherNumber",
    "This method starts from {0} queens, one in each row or one in each column. This position has "
    "{1}."};

// For a tree search.
inline constexpr Phrase<Text, Text> kFixedQueensClash{
    "fixedQueensClash",
    "This method never moves the position's queens, and those on {0} and {1} attack each other."};

}  // namespace queens::phrases
