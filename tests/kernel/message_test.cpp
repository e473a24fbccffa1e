#include "kernel/message.hpp"

#include <gtest/gtest.h>

#include "kernel/ledger/phrases.hpp"
#include "kernel/notation/reading.hpp"

namespace queens {
namespace {

TEST(Message, AnErrorHasItsKindAndValuesBesideItsEnglish) {
  ReadOptions options;
  options.size = 8;
  const Error off = read_positions("\na1 j9", options).error();
  EXPECT_EQ(off.message, "Line 2: j9 is off the board, which is 8 by 8.");
  EXPECT_EQ(off.facts.values[0].number, 2);
  const Message& cause = off.facts.values[1];
  EXPECT_STREQ(cause.wording->kind, "offTheBoard");
  EXPECT_EQ(cause.values[0].text, "j9");
}

TEST(Message, AUsersTextIsNotTakenForAPattern) {
  EXPECT_EQ(english(phrases::kInFile("{1}{", phrases::kEmptyFile())), "{1}{: It is empty.");
}

}  // namespace
}  // namespace queens
