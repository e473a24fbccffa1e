// One way of reading a whole text, and how well it does. ways.cpp makes an attempt for each row
// of its table, and keeps the best.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kernel/notation/phrases.hpp"
#include "kernel/notation/reading.hpp"

namespace queens::notation {

// Below this size there is next to nothing to solve, so three numbers or three symbols that look
// like a board are far likelier to be something else.
constexpr std::size_t kSmallestLikelySize = 4;

// How much it means that a text can be read in some way.
enum class Evidence : std::uint8_t {
  kWeak,    // Its boards are partial or faulty.
  kLikely,  // They are whole, but a log or a table of figures could look the same.
  kStrong,  // They are whole, or have the letter Q, and hardly anything else looks like them.
};

// Why a line may or may not be a board. Its value is the line's number.
using Doubt = Phrase<phrases::Number>;

struct Attempt {
  std::string_view text;  // In plain symbols.
  ReadOptions options;
  Evidence at_best = Evidence::kStrong;

  // What a notation's reader fills in.
  Reading reading{};
  std::optional<Error> error{};  // The text is refused with it, if this attempt is the best.
  std::size_t symbols = 0;       // The numbers, squares or cells that it explains.
  std::size_t whole_boards = 0;  // Those with an entry for each row, and none off the board.
  bool unmistakable = false;  // It has Q in a grid or FEN, or a heading "row,col", however faulty.
  std::vector<bool> used{};   // By line number.
  int last_doubt = 0;         // The last line that was asked about.

  bool is_whole() const;  // Most of its boards are.
  Evidence evidence() const { return is_whole() || unmistakable ? at_best : Evidence::kWeak; }

  void use(int first_line, int last_line);
  bool uses(int line) const { return std::cmp_less(line, used.size()) && used[line]; }
  void refuse(Error cause);  // The first cause stands.

  // Asks about a line that may or may not be a board. True if it is to be taken for one.
  bool accept_doubtful(int line, const Doubt& why);
  // The same, for a line that cannot be read if it is one.
  void doubt_unreadable(int line, const Doubt& why);
};

// Whether the values name most of the columns of a board. Even a wrong board's do, by far: the
// scores of a log, or many small boards taken for a large one, do not.
bool is_spread_out(std::span<const int> values, int size);

enum class ListStyle : std::uint8_t {
  kPlain,    // "1 5 8 6 3 7 2 4".
  kWrapped,  // It goes on over several lines, perhaps with one number on each.
  kDashed,   // "- 4 1 -": a dash, a dot, ? or * is a row with no queen.
  kDigits,   // "15863724".
};

enum class PairStyle : std::uint8_t {
  kPlain,     // "(0, 1)" and "0,1": signs join the numbers.
  kLabelled,  // "q[0] = 1" and "row 0, column 1": the same, or known words, after a word.
  kWorded,    // "fila 0, columna 1": any words join them.
};

enum class GridStyle : std::uint8_t {
  kPacked,  // ".Q..".
  kSpaced,  // ". Q . ." and "[0, 1, 0, 0]".
  kFramed,  // "|   | Q |   |   |".
  kFields,  // The same without the outer bars, a spreadsheet's ",Q,,", and "[ ][Q][ ][ ]".
  kBlank,   // Only the queens are drawn, each as far from the margin as her column is.
};

// The reader of each notation. Each takes time in proportion to the text.
void read_fen(Attempt& attempt);
void read_grids(Attempt& attempt, GridStyle style, bool side_by_side = false);
void read_squares(Attempt& attempt);
void read_pairs(Attempt& attempt, PairStyle style);
void read_lists(Attempt& attempt, ListStyle style);

Attempt best_attempt(std::string_view text, const ReadOptions& options);

// Names the lines that the attempt skips, and asks about any board in them. `text` is the attempt's
// own, and is used up.
void review_skipped_lines(std::string& text, Attempt& attempt);

}  // namespace queens::notation
