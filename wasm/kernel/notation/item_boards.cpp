#include "kernel/notation/item_boards.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "kernel/notation/square_name.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// A board is kept as a byte for each number, plus one. The top bit of an item's last byte marks a
// blocked square. After the items may come kStray, and the text of one that can be on no board.
constexpr char kStray = '\xFF';
constexpr int kBlockedBit = 128;

// More than a board has squares, so a board that is cut short here is faulty in any case.
constexpr std::size_t kMostItems = 2000;

struct Counting {
  Notation notation;
  int size, first_origin, origin;
  bool by_columns;
};

WrittenBoard lay_out_items(std::string_view bytes, const Counting& counting) {
  const auto [notation, size, first_origin, origin, by_columns] = counting;
  WrittenBoard board{{size, {}, {}}, ""};
  const std::string_view items = take_while(bytes, [](char c) { return c != kStray; });
  const bool list = notation == Notation::kList;
  const auto off_board = [&] { return " is off the board, which is " + by(counting.size); };
  if (list && std::ssize(items) > size) {
    board.misshapen = true;
    board.fault =
        "the list has " +
        (items.size() == kMostItems ? "thousands of numbers" : counted(items.size(), "number")) +
        ", too many for a board of " + by(size);
  } else if (!bytes.empty()) {
    const std::string stray(bytes.substr(1));
    board.fault = is_number(stray) ? stray + off_board()
                                   : quoted(stray) + " is not the number of a row or a column";
  }
  RowMasks used{};
  board.position.queens.reserve(size);
  for (std::size_t at = 0; at < items.size() && board.fault.empty(); ++at) {
    const int first = list ? static_cast<int>(at) + first_origin : items[at++] - 1;
    const int second = (items[at] & ~kBlockedBit & 0xFF) - 1;
    if (list ? second < origin : notation == Notation::kPairs && second == kNoQueen) continue;
    Square square{first - first_origin, second - origin};
    if (by_columns) std::swap(square.row, square.column);
    if (notation == Notation::kSquares) square = {size - second, first};
    const bool off =
        std::min(square.row, square.column) < 0 || std::max(square.row, square.column) >= size;
    if (off || contains(used[square.row], square.column)) {
      const std::string pair = '(' + std::to_string(first) + ", " + std::to_string(second) + ')';
      board.fault = list                           ? std::to_string(second)
                    : notation == Notation::kPairs ? pair
                                                   : square_name(square, size);
      board.fault += off ? off_board() : " is named twice";
      break;
    }
    used[square.row] |= column_bit(square.column);
    if ((items[at] & kBlockedBit) != 0) {
      board.position.blocked[square.row] |= column_bit(square.column);
    } else {
      board.position.queens.push_back(square);
    }
  }
  return board;
}

}  // namespace

ItemBoards::ItemBoards(ReadState& state, Notation notation, int size, bool skip_lone)
    : state_(state), skip_lone_(skip_lone) {
  state.reading.notation = notation;
  state.reading.size = size;
}

void ItemBoards::add(const Item& item) {
  state_.used[item.line] = true;
  if (items_.size() < kMostItems) items_.push_back(item);
}

void ItemBoards::end_board() {
  Reading& reading = state_.reading;
  const bool list = reading.notation == Notation::kList;
  const bool variables = !items_.empty() && items_[0].first > reading.size;  // "q2, q1, q3, q4".
  const bool whole = (std::ssize(items_) == reading.size && !is_ruler(items_) && !variables) ||
                     (items_.size() == 1 && items_[0].second == kNoEntry);
  if (skip_lone_ && items_.size() == 1) state_.used[items_.front().line] = false;
  if (items_.size() <= (skip_lone_ ? 1 : 0) || (state_.leftovers && !whole)) return items_.clear();

  std::string bytes;
  for (const Item& item : items_) {
    if (!list) bytes += static_cast<char>(item.stray.empty() ? item.first + 1 : 0);
    const int second = item.stray.empty() ? std::max(item.second, kNoQueen) + 1 : 0;
    bytes += static_cast<char>(second | (item.blocked ? kBlockedBit : 0));
  }
  const auto stray = std::ranges::find_if_not(items_, &std::string_view::empty, &Item::stray);
  if (stray != items_.end()) (bytes += kStray) += stray->stray.substr(0, 40);
  const auto off = std::ranges::find_if(items_, [&](const Item& item) {
    return !item.stray.empty() || std::max(item.first, item.second) > reading.size;
  });
  reading.boards.add((off == items_.end() ? items_.front() : *off).line, bytes);

  const auto holds = [&](int Item::* number, int value) {
    return std::ranges::count(items_, value, number) > 0;
  };
  const Votes firsts{!list && holds(&Item::first, 0), holds(&Item::first, reading.size)};
  const Votes seconds{holds(&Item::second, 0), holds(&Item::second, reading.size)};
  const Votes both{firsts.from_zero | seconds.from_zero, firsts.from_one | seconds.from_one};
  for (const auto& [sum, votes] :
       {std::pair(&firsts_, firsts), {&seconds_, seconds}, {&both_, both}}) {
    *sum = {sum->from_zero + votes.from_zero, sum->from_one + votes.from_one};
  }
  if (reading.boards.size() == 1) first_board_ = items_;
  items_.clear();
}

Question ItemBoards::origin_from(Votes votes) const {
  const Reading& reading = state_.reading;
  if (state_.options.origin) return {Topic::kOrigin, *state_.options.origin, ""};
  const int highest =
      first_board_.empty() ? 0 : std::ranges::max(first_board_, {}, &Item::second).second;
  // Programs that count from 1 leave 0 in the rows that they have not reached.
  const auto zeros = std::ranges::count(first_board_, 0, &Item::second);
  const bool unreached = zeros > 2 || (zeros == 2 && first_board_.back().second <= 0 &&
                                       first_board_.end()[-2].second <= 0);
  if (reading.notation == Notation::kList && reading.boards.size() == 1 && unreached &&
      highest > 0) {
    return {
        Topic::kOrigin, 1,
        highest == reading.size
            ? ""
            : "The numbers may be counted from 0, or from 1 with 0 for a row that has no queen."};
  }
  if (votes.from_zero != votes.from_one)
    return {Topic::kOrigin, votes.from_zero < votes.from_one, ""};
  // With neither, every board of a list is wrong either way.
  if (votes.from_zero == 0 && (reading.boards.size() > 1 || highest < 0))
    return {Topic::kOrigin, 1, ""};
  return {Topic::kOrigin, 1,
          std::string("The numbers may be counted from 0 or from 1: they include ") +
              (votes.from_zero == 0 ? "neither 0 nor " : "both 0 and ") +
              std::to_string(reading.size) + "."};
}

void ItemBoards::finish(bool indexed) {
  end_board();
  Reading& reading = state_.reading;
  reading.how = "chess squares, with a1 at the bottom left";
  if (reading.notation != Notation::kSquares) {
    const bool apart =
        indexed && firsts_.from_zero != firsts_.from_one && seconds_.from_zero != seconds_.from_one;
    const Question origin = origin_from(apart ? seconds_ : both_);
    reading.origin = origin.answer;
    reading.first_origin = apart ? firsts_.from_zero < firsts_.from_one : origin.answer;
    reading.by_columns = state_.options.order == 1;
    reading.questions.push_back(origin);
    reading.questions.push_back({Topic::kOrder, reading.by_columns, ""});
    reading.how = reading.notation == Notation::kList
                      ? (reading.by_columns ? "a row for each column" : "a column for each row")
                      : (reading.by_columns ? "column and row pairs" : "row and column pairs");
    reading.how += ", counted from " + std::to_string(reading.origin);
  }
  const Counting counting{reading.notation, reading.size, reading.first_origin, reading.origin,
                          reading.by_columns};
  reading.boards.lay_out = [counting](std::string_view bytes) {
    return lay_out_items(bytes, counting);
  };
}

}  // namespace queens::notation
