#include "kernel/notation/items.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "kernel/notation/numbers.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// What stands between an item and the one before. Any of these may be what divides boards.
using Breaks = std::uint8_t;
constexpr Breaks kWholeText = 0;
constexpr Breaks kSemicolon = 1;
constexpr Breaks kBracket = 2;
constexpr Breaks kOuterBracket = 4;  // Two closing brackets.
constexpr Breaks kNewLine = 8;
constexpr Breaks kParagraph = 16;  // A blank line or a heading.
constexpr Breaks kRestart = 32;    // The first number is that of the text's first item again.

Breaks breaks_in(std::string_view between) {
  const Gap gap(between);
  return (has_any(between, ";|/") ? kSemicolon : 0) | (gap.bracketed() ? kBracket : 0) |
         (gap.closers > 1 ? kOuterBracket : 0) | (gap.line_breaks > 0 ? kNewLine : 0) |
         (gap.line_breaks > 1 ? kParagraph : 0);
}

// The groups that some kinds of break make of the items.
struct Division {
  void add(const Item& item, Breaks before, int size) {
    if ((before & breaks) != 0) end_group(size);
    ++length;
    highest = std::max({highest, item.first, item.second});
  }

  // A group is full if it has an item for each row: of the given size or, if that is 0, of the
  // board that its highest number suggests.
  void end_group(int size) {
    if (length == 0) return;
    const bool full = size != 0 ? length == size
                                : std::cmp_greater_equal(length, kSmallestLikelySize) &&
                                      (highest == length || highest == length - 1);
    if (full) full_lengths.add(length, length);
    if (full) in_full_groups += length;
    lengths.add(length, length);
    length = highest = 0;
  }

  Breaks breaks;
  Tally lengths{}, full_lengths{};
  std::size_t in_full_groups = 0;
  int length = 0, highest = 0;  // Of the group under way.
};

}  // namespace

void read_items(Attempt& attempt, Notation notation, const ItemSource& source, bool indexed) {
  const ReadOptions& options = attempt.options;
  const auto for_each = [&](auto visit) {
    const char* end = nullptr;
    int opening = 0;
    source([&](const Item& item, std::string_view written, int line) {
      if (end == nullptr) opening = item.first;
      const Breaks breaks = end == nullptr ? 0 : breaks_in({end, start_of(written)});
      end = end_of(written);
      visit(item, breaks | (item.first == opening ? kRestart : 0), line);
    });
  };

  // 1. Try each way to divide the items. The one that puts the most into full groups is taken.
  std::vector<Division> divisions;
  for (const int breaks : std::initializer_list<int>{
           kWholeText, kNewLine, kOuterBracket | kParagraph, kOuterBracket, kBracket | kParagraph,
           kSemicolon | kNewLine, kParagraph, kRestart}) {
    divisions.push_back({static_cast<Breaks>(breaks)});
  }
  std::size_t items = 0;
  bool challenge = false;  // Blocked squares belong to a challenge, which is one board.
  for_each([&](const Item& item, Breaks before, int) {
    for (Division& division : divisions) division.add(item, before, options.size);
    challenge = challenge || item.blocked;
    ++items;
  });
  if (items == 0) return;
  attempt.symbols += items;
  for (Division& division : divisions) division.end_group(options.size);
  auto chosen = std::ranges::max_element(divisions, {}, &Division::in_full_groups);
  int size = static_cast<int>(chosen->full_lengths.commonest());

  // 2. If no way fills boards, the size must be known. Groups that are most of a board are boards.
  if (challenge || !most(chosen->in_full_groups, items)) {
    size = options.size != 0 ? options.size : options.fallback_size;
    if (size == 0) return attempt.refuse(phrases::kNoSize());
    chosen = std::ranges::find_if(divisions, [&](const Division& division) {
      const std::size_t usual = division.lengths.commonest();
      return !challenge && division.breaks != kRestart && usual < items && most(usual, size);
    });
    if (chosen == divisions.end()) chosen = divisions.begin();
  }

  // 3. Make the boards. An item on its own among them may be a total or a move.
  ItemBoards boards(attempt, notation, size);
  int first_line = 0;
  const auto end_board = [&] {
    const bool lone = boards.length() == 1 && items > 1 && size > 1;
    if (lone && !attempt.accept_doubtful(first_line, phrases::kOtherLength))
      return boards.drop_board();
    boards.end_board(first_line);
  };
  for_each([&](const Item& item, Breaks before, int line) {
    if ((before & chosen->breaks) != 0 && boards.length() > 0) end_board();
    if (boards.length() == 0) first_line = line;
    boards.add(item, line);
    attempt.use(line, line);
  });
  end_board();
  boards.finish(indexed);
}

}  // namespace queens::notation
