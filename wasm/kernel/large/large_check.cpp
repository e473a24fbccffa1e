#include "kernel/large/large_check.hpp"

#include <algorithm>
#include <utility>

#include "kernel/large/number_stretch.hpp"
#include "kernel/notation/symbols.hpp"
#include "kernel/notation/text.hpp"

namespace queens {
namespace {

using notation::by;
using notation::counted;
using std::to_string;

constexpr std::size_t kMostNamedClashes = 20;

// Every number of a stretch, or the first or the second of each pair.
struct Axis {
  const std::vector<int>& numbers;
  std::size_t first;
  std::size_t stride;

  int size() const { return static_cast<int>(numbers.size() / stride); }
  int operator[](int index) const { return numbers[first + stride * index]; }

  bool holds(int value) const {
    for (int i = 0; i < size(); ++i) {
      if ((*this)[i] == value) return true;
    }
    return false;
  }

  // How many different numbers it has from 0 to `most`.
  int variety(int most) const {
    std::vector<bool> seen(most + 1);
    for (int i = 0; i < size(); ++i) {
      if ((*this)[i] >= 0 && (*this)[i] <= most) seen[(*this)[i]] = true;
    }
    return static_cast<int>(std::ranges::count(seen, true));
  }

  int origin(int board_size) const { return holds(0) && !holds(board_size) ? 0 : 1; }
};

// Where the gaps do not tell, pairs are known by naming nearly every row once, and no row beyond.
bool are_pairs(const NumberStretch& stretch, int size) {
  const std::vector<int>& numbers = stretch.numbers;
  if (stretch.alternates) return true;
  if (numbers.size() % 2 != 0 || std::ssize(numbers) == size) return false;
  const int pairs = static_cast<int>(numbers.size() / 2);
  const int most = size != 0 ? size : pairs;
  // So many different numbers are a list that is too long.
  if (std::ssize(numbers) > most && Axis{numbers, 0, 1}.variety(most) > 2 * pairs - pairs / 10 - 1)
    return false;
  const int rows = std::max(Axis{numbers, 0, 2}.variety(most), Axis{numbers, 1, 2}.variety(most));
  const auto beyond = std::ranges::count_if(numbers, [&](int number) { return number > most; });
  return rows > pairs - pairs / 20 - 1 && beyond <= pairs / 20;
}

// Many small boards in a row have few different numbers for their length.
bool looks_large(const std::vector<int>& numbers, int queens) {
  const int variety = Axis{numbers, 0, 1}.variety(queens);
  const bool beyond_masks =
      std::ranges::any_of(numbers,
                          [&](int number) { return number > kMaxSize && number <= queens; }) ||
      variety > kMaxSize;
  return queens > kMaxSize && beyond_masks && 3 * std::int64_t{variety} > queens;
}

class LargeReader {
 public:
  LargeReader(NumberStretch stretch, const ReadOptions& options)
      : stretch_(std::move(stretch)),
        options_(options),
        pairs_(are_pairs(stretch_, options.size)),
        firsts_{stretch_.numbers, 0, pairs_ ? 2U : 1U},
        seconds_{stretch_.numbers, pairs_ ? 1U : 0U, pairs_ ? 2U : 1U},
        size_(options.size != 0 ? options.size : seconds_.size()) {}

  bool applies() const { return options_.size != 0 || looks_large(stretch_.numbers, size_); }

  Result<LargeVerdict> check(int max_size) {
    if (auto error = fault_of_shape(max_size)) return *error;
    second_origin_ = options_.origin.value_or(seconds_.origin(size_));
    first_origin_ = options_.origin.value_or(pairs_ ? firsts_.origin(size_) : second_origin_);
    const Result<LargeBoard> board = laid_out();
    if (!board) return board.error();
    const LargeClashes clashes = clashes_in(*board, kMostNamedClashes);
    BoardReport report{size_, "", clashes.count, {}};
    for (const auto& [a, b] : clashes.first) {
      if (a == b) return Error{"The square " + name_of(a) + " is named twice."};
      const Line line = line_between(a, b);
      const bool straight = line == Line::kRow || line == Line::kColumn;
      const bool row = (line == Line::kRow) != by_columns();
      report.named_clashes.push_back(name_of(a) + " and " + name_of(b) + " share a " +
                                     (!straight ? "diagonal"
                                      : row     ? "row"
                                                : "column"));
    }
    const std::size_t queens = board->columns.size();
    if (std::cmp_not_equal(queens, size_)) {
      report.flaw = "it has " + counted(queens, "queen") + ", not " + to_string(size_);
    }
    if (clashes.count != 0) report.flaw = report.named_clashes.front();
    return LargeVerdict{summary(), queens, report};
  }

 private:
  bool by_columns() const { return options_.order == 1; }

  std::optional<Error> fault_of_shape(int max_size) const {
    const std::string large = "a board larger than " + by(kMaxSize);
    if (stretch_.too_long || size_ > max_size) {
      return Error{"The board is larger than the limit of " + by(max_size) + "."};
    }
    if (stretch_.numbers.empty()) {
      return Error{"No position was found. Write " + large + " as a list or as pairs."};
    }
    if (stretch_.rival_line != 0) {
      return notation::error_at(stretch_.rival_line,
                                "the numbers break off and begin again. For " + large +
                                    ", give one board, written the same way throughout");
    }
    if (pairs_ && stretch_.numbers.size() % 2 != 0) return Error{"The last pair has one number."};
    if (!pairs_ && seconds_.size() > size_) {
      return Error{"The list has " + counted(seconds_.size(), "number") +
                   ", too many for a board of " + by(size_) + "."};
    }
    if (!pairs_ && options_.size == 0 &&
        Axis{stretch_.numbers, 0, 1}.variety(size_ / 2) ==
            Axis{stretch_.numbers, 0, 1}.variety(size_)) {
      return Error{"The list has " + counted(size_, "number") + ", but none is above " +
                   to_string(size_ / 2) + ". If it is one board, give the size."};
    }
    return std::nullopt;
  }

  // The first number is taken for the row. That changes no clash, and name_of() puts it right.
  Result<LargeBoard> laid_out() const {
    LargeBoard board{size_, {}, {}};
    board.columns.reserve(seconds_.size());
    board.rows.reserve(seconds_.size());
    for (int i = 0; i < seconds_.size(); ++i) {
      const Square queen{pairs_ ? firsts_[i] - first_origin_ : i, seconds_[i] - second_origin_};
      if (seconds_[i] == -1 || (!pairs_ && queen.column == -1)) continue;  // The row has no queen.
      if (std::min(queen.row, queen.column) < 0 || std::max(queen.row, queen.column) >= size_) {
        return Error{name_of(queen) + " is off the board, which is " + by(size_) + "." +
                     (options_.size == 0 ? " If some queens are left out, give the size." : "")};
      }
      board.rows.push_back(queen.row);
      board.columns.push_back(queen.column);
    }
    return board;
  }

  std::string name_of(Square square) const {
    return "(" + to_string(square.row + first_origin_) + ", " +
           to_string(square.column + second_origin_) + ")";
  }

  std::string summary() const {
    const std::string pair = by_columns() ? "column and row" : "row and column";
    const std::string list = by_columns() ? "a row for each column" : "a column for each row";
    return "Read as " + (pairs_ ? pair + " pairs" : list) + ", counted from " +
           to_string(second_origin_) + ". The board is " + by(size_) +
           ". A square is named by its " + pair + ".";
  }

  NumberStretch stretch_;
  const ReadOptions& options_;
  bool pairs_;
  Axis firsts_;
  Axis seconds_;
  int size_;
  int first_origin_ = 1;
  int second_origin_ = 1;
};

}  // namespace

std::optional<Result<LargeVerdict>> check_large_board(std::string_view text,
                                                      const ReadOptions& options,
                                                      std::optional<Expectation> expected,
                                                      int max_size) {
  if (options.size != 0 && options.size <= kMaxSize) return std::nullopt;
  if (notation::has(text, '\0')) {
    return Result<LargeVerdict>(Error{std::string(kNotUtf8)});
  }
  // Most texts of this size need no such copy.
  const bool fancy =
      std::ranges::any_of(text, [](unsigned char c) { return c > '~' || c == '\x1B'; });
  const std::string plain = fancy ? notation::with_plain_symbols(text) : "";
  if (fancy) text = plain;
  LargeReader reader(longest_stretch(text, 2 * static_cast<std::size_t>(max_size), options.size),
                     options);
  if (!reader.applies()) return std::nullopt;
  if (expected.value_or(Expectation::kOne) != Expectation::kOne) {
    return Result<LargeVerdict>(too_large_to_compare());
  }
  return reader.check(max_size);
}

}  // namespace queens
