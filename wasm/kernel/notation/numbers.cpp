// Lists of columns ("1 5 8 6 3 7 2 4") and row and column pairs ("(0, 1) (1, 3)"): which runs of
// numbers are boards, given the shape that the text's boards have.
#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "kernel/notation/number_shape.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

Item item_of(const Number& number, int line, Breaks breaks) {
  return {0, number.value, line, breaks, false, number.value == kStrayValue ? number.text : ""};
}

// One pass through a text of lists.
class ListPicker {
 public:
  ListPicker(ReadState& state, const NumberShape& shape, const ItemVisitor& visit)
      : state_(state),
        shape_(shape),
        visit_(visit),
        size_(std::max<std::size_t>(shape.length - shape.index_first - shape.index_last,
                                    state.options.size)) {}

  void read(const TextLine& line) {
    if (line.passed > 0) breaks_ |= kParagraph;
    const std::size_t before = boards_;
    const std::span<const Run> runs = cutter_.cut(line.text, shape_.by_digit);
    const bool has_whole = std::ranges::any_of(
        runs, [&](const Run& run) { return run.numbers.size() == shape_.length; });
    for (const Run& run : runs) {
      if (is_board(run, line, runs.size() == 1, has_whole)) add(shape_.board_in(run), line);
    }
    if (boards_ == before && shape_.length > 2 && !state_.leftovers && is_broken_board(line, runs))
      add({}, line);
    if (boards_ == before) breaks_ |= kParagraph;
    interruptions_ += boards_ == before && has_letter(line.text);
  }

  // Whether lone numbers stand among words, which may say where each belongs.
  bool scattered() const { return shape_.length == 1 && boards_ > 1 && interruptions_ >= boards_; }

 private:
  void add(std::span<const Number> numbers, const TextLine& line) {
    ++boards_;
    breaks_ |= kNewList;
    if (numbers.empty()) visit_({0, kNoEntry, line.number, std::exchange(breaks_, 0), false, {}});
    for (const Number& number : numbers)
      visit_(item_of(number, line.number, std::exchange(breaks_, 0)));
  }

  bool is_board(const Run& run, const TextLine& line, bool alone, bool has_whole) {
    const std::size_t length = run.numbers.size();
    const bool empty = run.numbers.front().value == kNoEntry;
    if (shape_.length <= 1) {  // One number to a line, or only empty lists.
      return shape_.length == 0 ? empty : alone && is_lone_entry(run, line);
    }
    if (counts_up(run.numbers) && (length == shape_.length || length == size_))
      return is_no_header(run, line);
    if (length == shape_.length && !shape_.by_digit) return true;
    if (state_.leftovers) return length == shape_.length && fit(run.numbers, length);
    const auto use = shape_.frames.find(frame_of(run.lead));
    const bool in_frame = use != shape_.frames.end();
    const bool in_place = in_frame && (shape_.words_after || !has_letter(run.rest.substr(0, 12)));
    if (shape_.by_digit) return is_unspaced_board(run, line, in_frame ? use->second.runs : 0);
    if (run.bracketed() && shape_.bracketed &&
        (in_place || empty || (length > 2 && fit(run.numbers, size_)))) {
      return length > 1 || empty ||
             (alone && in_place && state_.accept_doubtful(line.number, kShort));
    }
    // Two numbers, or three with a decimal, may well be a size and a total, or a total and a time.
    if (length == 1 || (length == 2 && !fit(shape_.board_in(run), size_)) ||
        (length == 3 && has(run.numbers[2].text, '.')))
      return false;
    if (in_place && run.separator() == shape_.separator) {
      return length > 2 || std::cmp_not_equal(run.numbers[0].value, size_) ||
             state_.accept_doubtful(line.number, kShort);
    }
    const bool could_be =
        length > 2 && (2 * length > size_ || fit(run.numbers, size_)) && (!has_whole || length > 3);
    return could_be && (in_place || state_.accept_doubtful(line.number, kUnlike));
  }

  bool is_unspaced_board(const Run& run, const TextLine& line, std::size_t alike) {
    const std::size_t length = run.numbers.size();
    std::size_t value = 0;
    for (const Number& digit : run.numbers) value = 10 * value + digit.value;
    if (length < 3 || alike == 0) return false;
    if (length == shape_.length)
      return 4 * alike >= shape_.runs || state_.accept_doubtful(line.number, kUnlike);
    if (value == boards_ || value == boards_ + 1 || value == shape_.runs) return false;  // A count.
    return length + 1 == shape_.length || length == shape_.length + 1 ||
           state_.accept_doubtful(line.number, kShort);
  }

  // "0 1 2 3" is a wrong board, or numbers the columns.
  bool is_no_header(const Run& run, const TextLine& line) {
    constexpr std::string_view kWhy = "it could number the columns";
    if (run.numbers.size() != shape_.length) return run.numbers.size() > shape_.length;
    const auto use = shape_.frames.find(frame_of(run.lead));
    if (shape_.runs == 1 || shape_.index_first || use == shape_.frames.end()) return true;
    const auto [runs, rulers] = use->second;
    if (rulers == runs && runs < shape_.runs && run.bracketed() != shape_.bracketed) return false;
    if (rulers == runs && runs < shape_.runs) {
      const Axis axis = axis_named(run.lead);
      const bool named = axis == Axis::kRow || axis == Axis::kColumn || run.separator() == ']';
      return !named &&
             (runs == 1 || 2 * runs != shape_.runs || state_.accept_doubtful(line.number, kWhy));
    }
    const bool csv =
        boards_ == 0 && rulers == 1 && !shape_.by_digit && made_of(line.text, "0123456789,;\t\"");
    // From 0 it is the header that pandas writes.
    return !csv || ((run.numbers[0].value == 1 || !shape_.mostly_solutions) &&
                    state_.accept_doubtful(line.number, kWhy));
  }

  // A line with no list, which has a board's numbered label or most of a board's numbers.
  bool is_broken_board(const TextLine& line, std::span<const Run> runs) {
    const std::string frame = frame_of(line.text);
    for (const auto& [known, use] : shape_.frames) {
      const std::string_view label =
          std::string_view(known).substr(0, known.find_last_not_of("[({\"") + 1);
      const bool numbered = label.size() > 1 && label.ends_with(':') && label.end()[-2] == '0';
      if (!numbered || !frame.starts_with(label) || 2 * use.runs < shape_.runs) continue;
      const bool nothing =
          is_one_of(frame.substr(label.size()), {"", "none", "null", "nil", "0", "[0]", "-0"});
      return nothing || state_.accept_doubtful(line.number, "it has a board's label, but no list");
    }
    std::size_t small = std::ranges::count(words_of(line.text, " ,[]"), "_");
    for (const Run& run : runs)
      small += fit(run.numbers, size_) && !counts_up(run.numbers) ? run.numbers.size() : 0;
    return small >= std::max<std::size_t>(size_ - 1, 4) &&
           std::ranges::count_if(line.text, is_letter) < 8 &&
           state_.accept_doubtful(line.number, kUnlike);
  }

  static constexpr std::string_view kShort =
      "it stands where a board would, but has another length";
  static constexpr std::string_view kUnlike = "it is not written like the other boards";

  ReadState& state_;
  const NumberShape& shape_;
  const ItemVisitor& visit_;
  std::size_t size_;
  RunCutter cutter_;
  Breaks breaks_ = 0;
  std::size_t boards_ = 0;
  std::size_t interruptions_ = 0;
};

std::optional<Error> read_pairs(ReadState& state, const NumberShape& shape) {
  std::optional<Error> error;
  const auto pairs = [&](const ItemVisitor& visit) {
    RunCutter cutter;
    Breaks breaks = 0;
    state.lines.for_each([&](const TextLine& line) {
      breaks |= kNewLine | (line.passed > 0 ? kParagraph : 0);
      std::string_view rest = line.text;
      const std::span<const Run> runs = cutter.cut(line.text);
      for (const Run& run : runs) {
        const auto pair = shape.board_in(run);
        const auto use = shape.frames.find(frame_of(run.lead));
        const bool known = use != shape.frames.end();
        const bool alike = run.separator() == shape.separator && run.bracketed() == shape.bracketed;
        const bool bare = runs.size() == 1 && !has_letter(line.text);
        if (pair.size() != 2) {
          const bool expected = pair.size() > 2
                                    ? alike && (known || (shape.bracketed && pair.size() == 3))
                                    : shape.pair_table && bare && has(line.text, ',');
          if (expected && !error)
            error = error_at(line.number, "a row and a column were expected, not " +
                                              counted(pair.size(), "number"));
          continue;
        }
        // Two large numbers that stand as no others do are a total and a time.
        const bool usual = runs.size() > 2 || (known && use->second.runs > 2) ||
                           fit(pair, kMaxSize) || shape.runs == 1;
        if (!usual || is_fraction(run, runs) ||
            (!alike && run.separator() != kNamedPair &&
             !(bare && fit(pair, kMaxSize) && among(" ,", run.separator()))))
          continue;
        breaks |= breaks_in(rest.substr(0, pair[0].text.data() - rest.data()));
        rest = run.rest;
        Item item = item_of(pair[pair[0].value == kStrayValue ? 0 : 1], line.number,
                            std::exchange(breaks, 0));
        item.first = std::max(pair[0].value, kNoQueen);
        visit(item);
      }
      breaks |= rest.size() == line.text.size() ? kParagraph : breaks_in(rest);
    });
  };
  if (!state.options.order && shape.columns_first && shape.separator != kNamedPair)
    state.options.order = 1;
  const auto undivided = read_items(state, Notation::kPairs, pairs, among(":=-n", shape.separator));
  return error ? error : undivided;
}

}  // namespace

std::optional<Error> read_numbers(ReadState& state) {
  const NumberShape shape(state.lines, state.options.size);
  if (state.leftovers && shape.length == 1) return std::nullopt;
  if (shape.unexplained_column && !state.leftovers) {
    return Error{"The lists seem to hold other numbers beside the boards. Print the boards alone."};
  }
  if (shape.runs > 2 && 2 * shape.like_rows > shape.runs) {
    return Error{
        "The lines may be lists or the rows of grids. Print a grid's rows alone, in 0 and 1."};
  }
  const bool parenthesis =
      !shape.frames.empty() && shape.bracketed && shape.frames.begin()->first.ends_with('(');
  const bool declared = shape.pair_table || parenthesis || among(":=n", shape.separator);
  if (shape.length - shape.index_first == 2 &&
      (declared || (shape.runs > 1 && state.options.size != 2))) {
    return read_pairs(state, shape);
  }
  bool scattered = false;
  auto error = read_items(state, Notation::kList, [&](const ItemVisitor& visit) {
    ListPicker picker(state, shape, visit);
    state.lines.for_each([&](const TextLine& line) { picker.read(line); });
    scattered = picker.scattered();
  });
  if (scattered)
    return Error{"The numbers stand one by one among words. Print each board as a list."};
  if (shape.index_first) state.reading.how += ", leaving out the first number of each list";
  if (shape.index_last) state.reading.how += ", leaving out the last number of each list";
  return error;
}

}  // namespace queens::notation
