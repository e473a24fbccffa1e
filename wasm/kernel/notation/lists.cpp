// Lists of columns: "1 5 8 6 3 7 2 4". A program prints all its lists in one shape, so the shape is
// found first, and then says which runs of numbers are boards.
#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "kernel/notation/items.hpp"
#include "kernel/notation/list_ends.hpp"
#include "kernel/notation/runs.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// Within the board, and across more than half of it, unlike a list of flags or of scores. Its ends
// may be anything, as ListEnds has yet to judge them.
bool looks_like_board(const NumberRun& run, ListStyle style) {
  const std::span<const int> values = run.values;
  if (values.size() < kSmallestLikelySize || counts_up(values)) return false;
  const Extent all(values);
  if (style == ListStyle::kDigits) return all.fits(values.size()) && all.spans();
  return Extent(LeftOut{true, true}.board_in(values)).fits(values.size()) &&
         most(all.highest - all.lowest + 1 + all.blanks, values.size());
}

// "0 1 0 0" or "-1 1 -1 -1".
bool looks_like_row(const Extent& extent) {
  return extent.length >= kSmallestLikelySize &&
         (2 * extent.zeros >= extent.length || extent.blanks + 1 == extent.length);
}

// What the runs of one length have in common.
struct ListShape {
  void add(const NumberRun& run, ListStyle style) {
    constexpr std::size_t kMostLabels = 1000;  // Bounds the memory. A program prints a handful.
    const bool likely = looks_like_board(run, style);
    const bool ruler = counts_up(run.values);
    if (likely && likely_runs++ == 0) labels.clear();
    if (likely || (likely_runs == 0 && (!ruler || runs == 0))) {
      if (labels.size() < kMostLabels) labels.insert(label_of(run.lead));
      bracketed = run.bracketed();
      separator = run.separator.skeleton;
      lead = run.lead;
    }
    if (runs == 0) line = run.line;
    if (runs++ == 1 && run.values.size() > 2)
      second_starts_up = run.values[0] == 0 && run.values[1] == 1;
    styled = styled || run.styled;
    rulers += ruler;
    like_rows += looks_like_row(Extent(run.values));
    ends.add(run);
  }

  std::size_t runs = 0, likely_runs = 0, rulers = 0, like_rows = 0;
  std::set<std::uint32_t> labels;  // Of the likely runs, or of all while there is none.
  std::string_view lead;
  std::uint32_t separator = 0;
  bool bracketed = false;
  bool styled = false;
  bool second_starts_up = false;  // The second run starts with 0 and 1.
  int line = 0;                   // Of the first.
  ListEnds ends;
};

// Tells boards from text, in the order of the text.
class ListPicker {
 public:
  ListPicker(Attempt& attempt, ListStyle style, const ListShape& shape, std::size_t length,
             std::size_t size)
      : attempt_(attempt), style_(style), shape_(shape), length_(length), size_(size) {}

  bool is_board(const NumberRun& run) {
    const bool labelled = shape_.labels.contains(label_of(run.lead));
    const bool board = style_ == ListStyle::kDigits   ? are_digits_a_board(run, labelled)
                       : run.values.size() != length_ ? is_odd_run_a_board(run, labelled)
                       : counts_up(run.values)        ? is_ruler_a_board(run, labelled)
                                                      : is_usual_run_a_board(run, labelled);
    boards_ += board;
    begun_ = begun_ || (board && labelled);
    return board;
  }

 private:
  bool ask(const NumberRun& run, const Doubt& why) {
    return attempt_.accept_doubtful(run.line, why);
  }

  // Under a label of its own, "[0, 0, 0, 0]" is a start if it comes first, and else may be scores.
  bool is_usual_run_a_board(const NumberRun& run, bool labelled) {
    // A grid of 0 and 1 among the lists is left to the review of skipped lines.
    const bool grid = shape_.likely_runs > 0 && shape_.like_rows >= length_;
    if (grid && Extent(run.values).highest == 1 && looks_like_row(Extent(run.values))) return false;
    return labelled || looks_like_board(run, style_) ||
           (!begun_ && Extent(run.values).fits(size_)) || ask(run, phrases::kUnlikeTheRest);
  }

  // "0 1 2 3" is a wrong board, or numbers the columns.
  bool is_ruler_a_board(const NumberRun& run, bool labelled) {
    if (shape_.rulers == shape_.runs) return true;
    if (run.bracketed() != shape_.bracketed || run.separator.worded || run.separator.bracketed())
      return false;
    if (!labelled && axis_named(run.lead) != Axis::kNone) return false;
    if (labelled && run.bracketed()) return true;
    if (!labelled || (shape_.rulers > 1 && 2 * shape_.rulers == shape_.runs))
      return ask(run, phrases::kMayBeRuler);
    if (boards_ > 0 || !run.lead.empty() || !has_any(run.separator.text, ",;\t")) return true;
    // From 0 it is the header that pandas writes, unless a list of all permutations follows.
    return (run.values[0] == 1 || shape_.second_starts_up || shape_.likely_runs == 0) &&
           ask(run, phrases::kMayBeRuler);
  }

  // One of another length is a wrong board if it stands where a board does.
  bool is_odd_run_a_board(const NumberRun& run, bool labelled) {
    const std::size_t length = run.values.size();
    const bool fits = Extent(run.values).fits(size_);
    const bool in_place = labelled && run.bracketed() == shape_.bracketed &&
                          (length < 2 || run.separator.skeleton == shape_.separator);
    if (counts_up(run.values) && !(in_place && shape_.bracketed)) return false;
    if (length == 0) return in_place || ask(run, phrases::kOtherLength);
    if (length == 1) return in_place && shape_.bracketed && fits && ask(run, phrases::kOtherLength);
    const bool maybe_pair = length == 2 && !(run.before.ends_line && run.after.ends_line);
    if (in_place && shape_.bracketed) return !maybe_pair || ask(run, phrases::kOtherLength);
    // Two numbers, or three with a decimal, may well be a size and a total, or a total and a time.
    if (length == 2) {
      return in_place && fits && (has_letter(run.lead) || ask(run, phrases::kOtherLength));
    }
    if (length == 3 && !run.strays.empty()) return false;
    return in_place || (fits && ask(run, phrases::kUnlikeTheRest));
  }

  // Any count looks like a list of digits, so only one that stands where a board does is taken.
  bool are_digits_a_board(const NumberRun& run, bool labelled) {
    const std::size_t length = run.values.size();
    if (length == length_ && looks_like_board(run, style_)) return true;
    if (!labelled) return false;
    // The only one of its length must be bare. Three digits are likelier to be a total, as 352 is.
    const bool total = has_letter(run.lead) || (length == 3 && !Extent(run.values).spans());
    if (shape_.runs == 1 && shape_.likely_runs == 0 && total) return false;
    const auto value = static_cast<std::size_t>(value_of(run.text));
    if (length != length_ && (value == boards_ || value == boards_ + 1 || value == shape_.runs))
      return false;
    return (length + 1 >= length_ && length <= length_ + 1) || ask(run, phrases::kOtherLength);
  }

  Attempt& attempt_;
  ListStyle style_;
  const ListShape& shape_;
  std::size_t length_, size_;
  std::size_t boards_ = 0;
  bool begun_ = false;  // A board with a usual label has come.
};

// The label of "Solution 3: ...", or 0 if the line has no such label.
std::uint32_t numbered_label(std::string_view line) {
  const std::string_view label = line.substr(0, line.rfind(':') + 1);
  return label.size() > 1 && is_digit(label.end()[-2]) ? label_of(label) : 0;
}

// "3 l 4 2": nearly a board's numbers, and hardly a letter.
bool is_nearly_list(std::string_view line, std::size_t size) {
  std::vector<int> values;
  NumberScanner scanner(line);
  for (Number number = scanner.next(); number.value != kEndOfText; number = scanner.next()) {
    if (number.value >= 0 && std::cmp_less_equal(number.value, size))
      values.push_back(number.value);
  }
  return values.size() + 1 >= std::max(size, kSmallestLikelySize) && !counts_up(values) &&
         !most(std::ranges::count_if(line, is_letter), values.size());
}

// Asks about each line that has no list, but may be a board gone wrong.
void ask_about_broken_lists(Attempt& attempt, const ListShape& shape) {
  const std::uint32_t label = numbered_label(shape.lead);
  for_each_line(attempt.text, [&](std::string_view line, int number) {
    if (attempt.uses(number)) return;
    const bool labelled = label != 0 && numbered_label(line) == label;
    if (!labelled && !is_nearly_list(line.substr(line.find(':') + 1), attempt.reading.size)) return;
    attempt.doubt_unreadable(number, labelled ? phrases::kLabelAlone : phrases::kUnlikeTheRest);
  });
}

// The length whose likely runs hold the most numbers; failing that, whose runs do. A given size
// comes first, with room for a number at either end.
std::size_t usual_length(const std::map<std::size_t, ListShape>& shapes, std::size_t size) {
  const auto weight = [&](const auto& entry) {
    const auto& [length, shape] = entry;
    const bool sized = size != 0 && length >= size && length <= size + 2 && shape.likely_runs > 0;
    return std::tuple(sized, length * shape.likely_runs, length != 1,
                      length * (shape.runs - shape.rulers), length * shape.runs);
  };
  return std::ranges::max_element(shapes, {}, weight)->first;
}

// Lists are as long as their board, unless their numbers show that they are only its first rows.
// From 0, those that lack just the last row have the length itself, which is telling in several.
bool are_partial(const Fit& fit, std::size_t lists) {
  return most(fit.too_high + (lists > 2 ? fit.overhanging : 0), lists);
}

// Why lists of this length cannot be taken at their word, if they cannot.
std::optional<Error> objection_to(const Attempt& attempt, const ListShape& shape, const Fit& fit,
                                  std::size_t length) {
  const std::size_t size = attempt.reading.size;
  if (shape.runs > 1 && most(shape.like_rows, shape.runs)) {
    return Error{phrases::kListsOrRows()};
  }
  if (size == 0) return Error{phrases::kNoSize()};
  if (are_partial(fit, shape.runs) && length + 1 < size && attempt.reading.boards.size() > 1) {
    return Error{phrases::kShortLists()};
  }
  if (attempt.options.size != 0 || length != size) return std::nullopt;
  if (are_partial(fit, shape.runs)) {
    return error_at(shape.line, phrases::kEntryTooLarge(fit.highest, length));
  }
  // Two boards in a row, or pairs with nothing between them, use only half of the columns.
  if (length >= 2 * kSmallestLikelySize && fit.highest > 2 && !most(fit.highest, length)) {
    return Error{phrases::kLowNumbers(length, fit.highest)};
  }
  return std::nullopt;
}

// Whether other numbers stand so near that they may belong to it: "3 l 4 2".
bool is_crowded(const NumberRun& run) {
  constexpr std::size_t kSlipLength = 3;  // One character between two separators.
  const auto near = [](const Gap& gap) {
    return !gap.ends_line && !gap.bracketed() && !has_any(gap.text, ":=") &&
           gap.text.size() <= kSlipLength;
  };
  return (near(run.before) && !starts_with_any(run.before.text, ".")) || near(run.after);
}

void add_list(Attempt& attempt, ItemBoards& boards, const NumberRun& run, LeftOut out,
              ListStyle style) {
  const int size = attempt.reading.size;
  const std::span<const int> values = out.board_in(run.values);
  // A fault names the board's first stray number, not one that is left out.
  const std::size_t passed = out.first && !run.values.empty() && run.values[0] == kStray;
  const std::string_view stray = passed < run.strays.size() ? run.strays[passed] : "";
  for (const int value : values) boards.add({0, value, false, stray}, run.line);
  attempt.use(run.line, run.last_line);
  // A bracket that the line leaves open shows that the list goes on.
  const bool unclosed =
      ends_open(run.before.text) && run.after.skeleton == 0 && run.after.line_breaks == 1;
  // Any lines of numbers can be strung together, so they count only if they look like a board.
  const bool counts = style != ListStyle::kWrapped || std::ssize(values) < size ||
                      (std::ssize(values) == size &&
                       (is_spread_out(values, size) || run.last_line - run.line + 1 == size));
  boards.end_board(run.line, counts && !unclosed && !counts_up(values));
  const bool one_word = style == ListStyle::kDigits || run.values.empty();
  if (counts) attempt.symbols += one_word ? 1 : run.values.size();
}

}  // namespace

void read_lists(Attempt& attempt, ListStyle style) {
  const ReadOptions& options = attempt.options;

  // 1. Find the usual length. Ones are the entries of a wrapped list, and twos are pairs.
  std::map<std::size_t, ListShape> shapes;
  for_each_run(attempt, style,
               [&](const NumberRun& run) { shapes[run.values.size()].add(run, style); });
  if (shapes.empty()) return;
  const std::size_t written = usual_length(shapes, options.size);
  const ListShape& shape = shapes[written];
  const bool too_short = written > 0 && written < 3 && std::cmp_not_equal(options.size, written);
  const bool lone = written == 1 && has(trimmed(attempt.text, " \n"), '\n');
  if (!shape.styled || (too_short && (shape.runs > 1 || lone))) return;

  // 2. Find which ends are no part of the board, and the size.
  const Result<LeftOut> ends =
      style == ListStyle::kDigits ? LeftOut{} : shape.ends.left_out(options.size);
  const LeftOut out = ends ? *ends : LeftOut{};
  const Fit& fit = shape.ends.fit(out);
  const std::size_t length = written - out.first - out.last;
  const int assumed = length == 0 || are_partial(fit, shape.runs) ? options.fallback_size : 0;
  const int size = options.size != 0 ? options.size : std::max<int>(assumed, length);

  // 3. Make the boards.
  ItemBoards boards(attempt, Notation::kList, size);
  ListPicker picker(attempt, style, shape, written, size);
  for_each_run(attempt, style, [&](const NumberRun& run) {
    if (!picker.is_board(run)) return;
    add_list(attempt, boards, run, out, style);
    if (shape.runs == 1 && length < std::max<std::size_t>(size, kSmallestLikelySize) &&
        is_crowded(run)) {
      attempt.refuse(error_at(run.line, phrases::kNotOneList()));
    }
  });
  boards.finish();
  Message& how = attempt.reading.how;
  if (out.first) how = phrases::kWithoutFirst(how);
  if (out.last) how = phrases::kWithoutLast(how);
  if (length > 2) ask_about_broken_lists(attempt, shape);
  if (!ends) attempt.refuse(ends.error());
  if (const auto objection = objection_to(attempt, shape, fit, length)) {
    attempt.refuse(*objection);
    attempt.whole_boards = 0;
  }
}

}  // namespace queens::notation
