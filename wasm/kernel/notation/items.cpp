#include "kernel/notation/items.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

#include "kernel/notation/item_boards.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// A smaller board is far likelier to be the corner of a large one.
constexpr int kSmallestGuessedSize = 4;

// The groups that one kind of break makes of the items.
struct Division {
  explicit Division(Breaks dividers) : breaks(dividers) {}

  void add(const Item& item) {
    if ((item.breaks & breaks) != 0) end_group();
    ++length;
    ++items;
    if (item.stray.empty()) highest = std::max({highest, item.first, item.second});
    zeros += item.second == 0;
  }

  void end_group() {
    if (length == 0) return;
    lengths.add(length, length == 1 ? 1 : 2);
    ++groups;
    full += highest == length || highest == length - 1;
    too_high += highest > length && highest <= kMaxSize;
    one_too_high += highest == length && zeros == 1;
    if (groups == 1) first_highest = highest;
    length = highest = zeros = 0;
  }

  // Whether most groups have an item for each row: of a board of this size or, if that is 0, of the
  // board that their highest numbers suggest.
  bool fills_boards(int size) const {
    // With nothing between boards, uneven groups are likelier to be the trace of a search.
    if (breaks == kRestart && items != groups * lengths.commonest()) return false;
    if (size != 0) return lengths.commonest() == size;
    return lengths.commonest() >= kSmallestGuessedSize && 2 * full >= groups;
  }

  Breaks breaks;
  Tally lengths;
  std::size_t items = 0, groups = 0, full = 0, too_high = 0, one_too_high = 0;
  int first_highest = 0;
  int length = 0, highest = 0, zeros = 0;  // Of the group under way.
};

struct Layout {
  Breaks breaks = kWholeText;
  int size = 0;
};

const Error kNoSize{"The text does not show the size of the board. Give the size."};

// Lists are as long as their board, unless their numbers show that they are only its first rows.
Result<Layout> layout_of_lists(const std::vector<Division>& divisions, const ReadOptions& options,
                               int line) {
  const Division& whole = divisions.back();
  const Division* lists = &divisions.front();
  // Lists that could stand alone are never joined.
  const bool partial = 2 * lists->too_high >= lists->groups || lists->lengths.commonest() == 1;
  const auto fills = [&](const Division& division) { return division.fills_boards(options.size); };
  if (const auto full = std::ranges::find_if(divisions, fills);
      partial && full != divisions.end()) {
    lists = &*full;
  } else if (lists->lengths.commonest() == 1 && options.size != 1 &&
             lists->first_highest + lists->too_high + lists->full > 0) {
    lists = divisions[1].lengths.commonest() > 1 ? &divisions[1] : &whole;
  }
  if (options.size != 0) return Layout{lists->breaks, options.size};
  const int length = lists->lengths.commonest();
  if (length > kMaxSize) return too_large(line);
  const std::size_t cut_short = lists->too_high + (lists->groups > 2 ? lists->one_too_high : 0);
  if (2 * cut_short <= lists->groups) return Layout{lists->breaks, length};
  if (options.fallback_size > length) return Layout{lists->breaks, options.fallback_size};
  return error_at(line,
                  (lists->too_high == lists->groups ? std::to_string(lists->first_highest) + " is"
                                                    : "the numbers are") +
                      " too large for a list of " + counted(length, "number") +
                      ". If these are the first rows, give the size");
}

// Blocked squares belong to a challenge, which is one board.
Result<Layout> layout_of_squares(const std::vector<Division>& divisions, const ReadOptions& options,
                                 bool challenge) {
  for (const Division& division : divisions) {
    if (challenge || !division.fills_boards(options.size)) continue;
    return Layout{division.breaks, division.lengths.commonest()};
  }
  const int size = options.size != 0 ? options.size : options.fallback_size;
  if (size == 0) return kNoSize;
  for (const Division& division : std::span(divisions).subspan(1, divisions.size() - 2)) {
    if (!challenge && 2 * division.lengths.commonest() > size && division.groups > 1) {
      return Layout{division.breaks, size};
    }
  }
  return Layout{kWholeText, size};
}

}  // namespace

Breaks breaks_in(std::string_view punctuation) {
  Breaks breaks = 0;
  bool closed = false;
  for (const char c : punctuation) {
    if (among(";|/", c)) breaks |= kSemicolon;
    if (among(kOpeners, c)) breaks |= kBracket;
    if (among(kClosers, c)) breaks |= std::exchange(closed, true) ? kOuterBracket : kBracket;
  }
  return breaks;
}

bool is_ruler(std::span<const Item> items) {
  const auto out_of_step = [](const Item& a, const Item& b) {
    return b.first != a.first || b.second != a.second + 1;
  };
  return items.size() > 2 && items.front().second <= 1 &&
         std::ranges::adjacent_find(items, out_of_step) == items.end();
}

std::optional<Error> read_items(ReadState& state, Notation notation, const ItemSource& source,
                                bool indexed) {
  const bool lists = notation == Notation::kList;
  std::optional<Item> first;
  const auto for_each = [&](auto visit) {
    source([&](Item item) {
      if (!first) first = item;
      if (item.first == first->first) item.breaks |= kRestart;
      visit(item);
    });
  };

  // 1. Try each way to divide the items, the likeliest first.
  std::vector<Division> divisions;
  for (const int breaks : lists ? std::vector<int>{kNewList, kParagraph, kWholeText}
                                : std::vector<int>{kWholeText, kNewLine, kOuterBracket | kParagraph,
                                                   kOuterBracket, kBracket | kParagraph,
                                                   kSemicolon | kNewLine, kParagraph, kRestart}) {
    divisions.emplace_back(breaks);
  }
  bool challenge = false;
  bool empty = true;
  for_each([&](const Item& item) {
    for (Division& division : divisions) division.add(item);
    challenge = challenge || item.blocked;
    empty = empty && item.second == kNoEntry;
  });
  if (!first) return std::nullopt;
  for (Division& division : divisions) division.end_group();
  Result<Layout> layout = lists ? layout_of_lists(divisions, state.options, first->line)
                                : layout_of_squares(divisions, state.options, challenge);
  if (empty) {
    layout = Layout{kNewList,
                    state.options.size != 0 ? state.options.size : state.options.fallback_size};
  }
  if (!layout) return layout.error();
  if (layout->size == 0) return kNoSize;
  if (layout->size > kMaxSize) return too_large(first->line);

  // 2. Make the boards.
  ItemBoards boards(state, notation, layout->size, lists && layout->breaks == kParagraph);
  for_each([&](const Item& item) {
    if ((item.breaks & layout->breaks) != 0) boards.end_board();
    boards.add(item);
  });
  boards.finish(indexed);
  return std::nullopt;
}

}  // namespace queens::notation
