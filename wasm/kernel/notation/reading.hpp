// Reads positions from text as people and programs write it. docs/positions.md has the rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/board.hpp"
#include "kernel/result.hpp"

namespace queens {

constexpr std::size_t kMaxTextBytes = 100'000'000;
constexpr std::size_t kMaxBoards = 3'000'000;  // Room for every solution of size 15.

// The limit on a text, which is higher where it must hold one very large board.
constexpr std::size_t max_text_bytes(int size) {
  constexpr std::size_t kBytesForQueen = 32;  // Room for "(1234567, 7654321), " and its labels.
  return std::max(kMaxTextBytes, kBytesForQueen * size);
}

// Something that a text may leave open. Each has two answers, 0 and 1.
enum class Topic : std::uint8_t {
  kOrigin,    // The number of the first row and column.
  kMark,      // A grid's x or * is 0: a blocked square, 1: a queen.
  kOrder,     // A list or a pair goes by 0: rows, 1: columns.
  kDoubtful,  // Lines that may or may not be boards are 0: text, 1: boards.
};

struct ReadOptions {
  int size = 0;           // The size that the boards must have; 0 leaves it to the text.
  int fallback_size = 0;  // The size to assume if the text does not show one; 0 for none.
  std::optional<int> origin;
  std::optional<int> mark;
  std::optional<int> order;
  std::optional<int> doubtful;
  bool answers = false;  // The boards are to be checked, so a lone mark in each row is a queen.
  // The largest size to read. A board above kMaxSize has queens alone, and no blocked squares.
  int max_size = kMaxSize;
  bool last_only = false;  // Only the last board matters, so no line before it is asked about.
};

// A point on which the text could be read the other way.
struct Question {
  Topic topic = Topic::kOrigin;
  int answer = 0;
  Message doubt;  // Empty unless the answer is a mere guess; then it says what is unclear.
};

struct WrittenBoard {
  Position position;
  Message fault;  // Why it is no position of the text's size. A text's only board has none.
};

// A text's boards, each kept in a few bytes of its notation's choosing and laid out on request.
class Boards {
 public:
  std::function<WrittenBoard(std::string_view)> lay_out;

  void add(int line, std::string_view bytes);  // Keeps no more than kMaxBoards + 1.
  std::size_t size() const { return entries_.size(); }
  int line(std::size_t board) const { return entries_[board].line; }
  WrittenBoard operator[](std::size_t board) const;

 private:
  struct Entry {
    int line = 0;  // From 1: where the board starts, or where its fault is.
    std::uint32_t end = 0;
  };
  std::deque<Entry> entries_;
  std::string bytes_;
};

enum class Notation : std::uint8_t { kList, kPairs, kSquares, kFen, kGrid };

struct Reading {
  int size = 0;
  Boards boards;  // At least one.
  Notation notation = Notation::kGrid;
  int origin = 1;  // Of a list's entries, or of each pair's second number.
  int first_origin = 1;
  bool by_columns = false;
  Message how;  // "row and column pairs, counted from 0"
  std::vector<Question> questions;
  std::size_t skipped = 0;         // Headings, totals and other lines that hold no board,
  std::vector<int> first_skipped;  // and the numbers of the first few.
};

// The text is UTF-8. An error names the line and the cause.
Result<Reading> read_positions(std::string_view text, const ReadOptions& options = {});

// The same, for those who can use no more than one board.
Result<Reading> read_position(std::string_view text, const ReadOptions& options = {});

Error position_too_large();

// For a text of more bytes than `limit`. A caller refuses it before making a copy.
Error text_too_large(std::size_t limit);

// "Read as a grid. The board is 8 by 8. Skipped as text: lines 1, 94."
Message summary_of(const Reading& reading);

}  // namespace queens
