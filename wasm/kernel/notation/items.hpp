// Divides the entries of lists, or pairs, or chess squares, into boards.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "kernel/notation/notations.hpp"

namespace queens::notation {

// What stands between an item and the one before. Any of these may be what divides boards.
using Breaks = std::uint8_t;
constexpr Breaks kWholeText = 0;
constexpr Breaks kSemicolon = 1;
constexpr Breaks kBracket = 2;
constexpr Breaks kOuterBracket = 4;  // Two closing brackets.
constexpr Breaks kNewLine = 8;
constexpr Breaks kParagraph = 16;  // A blank line or a heading.
constexpr Breaks kNewList = 32;
constexpr Breaks kRestart = 64;  // The first number is that of the text's first item again.

Breaks breaks_in(std::string_view punctuation);

constexpr int kNoQueen = -1;  // A list's mark for a row that has no queen.
constexpr int kNoEntry = -2;  // Stands for a list that is empty.

// As written: a list's entry is `second`, a pair is both, and a chess square is column and rank.
struct Item {
  int first = 0;
  int second = 0;
  int line = 0;
  Breaks breaks = 0;
  bool blocked = false;
  std::string_view stray;  // Its text, if it can be on no board.
};

// "0 1 2 3" and "q1 q2 q3 q4" number the columns of a table.
bool is_ruler(std::span<const Item> items);

// A source goes through the text each time that it is called, so no item is kept.
using ItemVisitor = std::function<void(const Item&)>;
using ItemSource = std::function<void(const ItemVisitor&)>;

// With `indexed`, the first number of a pair names a variable, and may have an origin of its own.
std::optional<Error> read_items(ReadState& state, Notation notation, const ItemSource& source,
                                bool indexed = false);

}  // namespace queens::notation
