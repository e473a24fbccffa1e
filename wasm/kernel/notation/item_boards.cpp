#include "kernel/notation/item_boards.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "kernel/notation/numbers.hpp"
#include "kernel/notation/square_name.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// A board is kept as its numbers, seven bits to a byte, with the top bit set in all but a number's
// last byte. kBlockedSquare comes before a blocked square, and after a kStray comes its text's
// length and its text.
constexpr int kBlockedSquare = kEndOfText;

void put_number(std::string& bytes, int number) {
  unsigned rest = number - kBlockedSquare;
  for (; rest > 127; rest >>= 7) bytes += static_cast<char>(rest | 128);
  bytes += static_cast<char>(rest);
}

int take_kept_number(std::string_view& bytes) {
  for (int number = kBlockedSquare, shift = 0;; shift += 7) {
    const char byte = bytes.front();
    bytes.remove_prefix(1);
    number += (byte & 127) << shift;
    if ((byte & 128) == 0) return number;
  }
}

Item take_item(std::string_view& bytes, Notation notation) {
  Item item;
  if (notation != Notation::kList) item.first = take_kept_number(bytes);
  item.second = take_kept_number(bytes);
  item.blocked = item.second == kBlockedSquare;
  if (item.blocked) item.second = take_kept_number(bytes);
  if (item.second == kStray) {
    const int length = take_kept_number(bytes);
    item.stray = bytes.substr(0, length);
    bytes.remove_prefix(length);
  }
  return item;
}

// How a text's numbers become squares, and back.
struct Counting {
  Notation notation;
  int size, first_origin, origin;
  bool by_columns;

  Square square_of(const Item& item) const {
    if (notation == Notation::kSquares) return {size - item.second, item.first};
    const Square square{item.first - first_origin, item.second - origin};
    return by_columns ? Square{square.column, square.row} : square;
  }

  std::string name_of(Square square) const {
    if (notation == Notation::kSquares) return square_name(square, size);
    if (by_columns) std::swap(square.row, square.column);
    std::string second = std::to_string(square.column + origin);
    if (notation == Notation::kList) return second;
    return '(' + std::to_string(square.row + first_origin) + ", " + second + ')';
  }
};

WrittenBoard lay_out_items(std::string_view bytes, const Counting& counting) {
  const int size = counting.size;
  const bool list = counting.notation == Notation::kList;
  WrittenBoard board{{size, {}, {}}, {}};
  board.position.queens.reserve(std::min<std::size_t>(size, bytes.size()));
  std::vector<Square> named;
  int count = 0;
  for (; !bytes.empty(); ++count) {
    Item item = take_item(bytes, counting.notation);
    if (list) item.first = count + counting.first_origin;
    if (!board.fault.empty() || item.second == kNoQueen) continue;
    if (list && item.second == 0 && counting.origin == 1) continue;
    const Square square = counting.square_of(item);
    if (item.second == kStray && !is_number(item.stray)) {
      board.fault = phrases::kNotANumber(quoted(item.stray));
    } else if (std::min(square.row, square.column) < 0 || item.second == kStray ||
               std::max(square.row, square.column) >= size) {
      board.fault = phrases::kOffTheBoard(
          item.second == kStray ? std::string(item.stray) : counting.name_of(square), size);
    } else if (!item.blocked) {
      board.position.queens.push_back(square);
    } else if (size <= kMaxSize) {
      board.position.blocked[square.row] |= column_bit(square.column);
    }
    if (!list) named.push_back(square);
  }
  if (!std::ranges::is_sorted(named)) std::ranges::sort(named);
  const auto twice = std::ranges::adjacent_find(named);
  if (twice != named.end() && board.fault.empty()) {
    board.fault = phrases::kNamedTwice(counting.name_of(*twice));
  }
  if (list && count > size) {
    board.fault = phrases::kListTooLong(count, size);
  }
  return board;
}

}  // namespace

ItemBoards::ItemBoards(Attempt& attempt, Notation notation, int size) : attempt_(attempt) {
  attempt.reading.notation = notation;
  attempt.reading.size = size;
}

void ItemBoards::add(const Item& item, int line) {
  const Reading& reading = attempt_.reading;
  if (reading.notation != Notation::kList) {
    put_number(draft_.bytes, item.first);
    draft_.firsts.push_back(item.first);
  }
  if (item.blocked) put_number(draft_.bytes, kBlockedSquare);
  put_number(draft_.bytes, item.second);
  draft_.seconds.push_back(item.second);
  if (item.second == kStray) {
    constexpr std::size_t kLongestShown = 40;
    const std::string_view shown = item.stray.substr(0, kLongestShown);
    put_number(draft_.bytes, static_cast<int>(shown.size()));
    draft_.bytes += shown;
  }
  const int first = item.first + (reading.notation == Notation::kSquares ? 1 : 0);
  const bool off = item.second == kStray || std::max(first, item.second) > reading.size;
  if (off && draft_.faulty_line == 0) draft_.faulty_line = line;
}

void ItemBoards::end_board(int line, bool may_be_whole) {
  const int size = attempt_.reading.size;
  const auto& [bytes, firsts, seconds, faulty_line] = draft_;
  const auto holds = [](const std::vector<int>& numbers, int value) {
    return std::ranges::find(numbers, value) != numbers.end();
  };
  const auto count_edge = [&](int value, std::size_t Edges::* edge) {
    const bool in_firsts = holds(firsts, value), in_seconds = holds(seconds, value);
    firsts_.*edge += in_firsts;
    seconds_.*edge += in_seconds;
    both_.*edge += in_firsts || in_seconds;
  };
  // A log may count from 0, and its answer from 1.
  if (attempt_.options.last_only && holds(seconds, 0) != holds(seconds, size))
    firsts_ = seconds_ = both_ = {};
  count_edge(0, &Edges::from_zero);
  count_edge(size, &Edges::from_one);
  const auto zeros = std::ranges::count(seconds, 0);
  any_queen_ = std::ranges::any_of(seconds, [](int value) { return value > 0; });
  unreached_ = firsts.empty() && any_queen_ &&
               (zeros > 2 || (zeros == 2 && seconds.back() <= 0 && seconds.end()[-2] <= 0));

  const bool on_board = faulty_line == 0 && !(zeros == 1 && holds(seconds, size));
  attempt_.whole_boards +=
      may_be_whole && std::ssize(seconds) == size && on_board &&
      (firsts.empty() || (is_spread_out(firsts, size) && is_spread_out(seconds, size)));
  attempt_.reading.boards.add(faulty_line != 0 ? faulty_line : line, bytes);
  drop_board();
}

void ItemBoards::drop_board() {
  draft_.bytes.clear();
  draft_.firsts.clear();
  draft_.seconds.clear();
  draft_.faulty_line = 0;
}

Question ItemBoards::origin_from(Edges edges) const {
  const Reading& reading = attempt_.reading;
  const bool alone = reading.boards.size() == 1;
  if (attempt_.options.origin) return {Topic::kOrigin, *attempt_.options.origin, {}};
  // Programs that count from 1 leave 0 in the rows that they have not reached.
  if (alone && unreached_) {
    return {Topic::kOrigin, 1, edges.from_one == 1 ? Message() : phrases::kZeroInDoubt()};
  }
  if (edges.from_zero != edges.from_one) {
    return {Topic::kOrigin, edges.from_zero < edges.from_one, {}};
  }
  // With neither, every board of a list is wrong either way.
  if (edges.from_zero == 0 && (!alone || !any_queen_)) return {Topic::kOrigin, 1, {}};
  return {Topic::kOrigin, 1,
          (edges.from_zero == 0 ? phrases::kNeitherEdge : phrases::kBothEdges)(reading.size)};
}

void ItemBoards::finish(bool indexed) {
  Reading& reading = attempt_.reading;
  reading.how = phrases::kAsSquares();
  if (reading.notation != Notation::kSquares) {
    const bool apart = (indexed || attempt_.whole_boards > 0) &&
                       firsts_.from_zero != firsts_.from_one &&
                       seconds_.from_zero != seconds_.from_one;
    const Question origin = origin_from(apart ? seconds_ : both_);
    reading.origin = origin.answer;
    reading.first_origin = apart ? firsts_.from_zero < firsts_.from_one : origin.answer;
    reading.by_columns = attempt_.options.order == 1;
    reading.questions.push_back(origin);
    reading.questions.push_back({Topic::kOrder, reading.by_columns, {}});
    const auto& of_list = reading.by_columns ? phrases::kAsRows : phrases::kAsColumns;
    const auto& of_pairs = reading.by_columns ? phrases::kAsColumnPairs : phrases::kAsRowPairs;
    reading.how = (reading.notation == Notation::kList ? of_list : of_pairs)(reading.origin);
  }
  const Counting counting{reading.notation, reading.size, reading.first_origin, reading.origin,
                          reading.by_columns};
  reading.boards.lay_out = [counting](std::string_view bytes) {
    return lay_out_items(bytes, counting);
  };
}

}  // namespace queens::notation
