#include "kernel/notation/number_shape.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <tuple>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

constexpr std::size_t kMostFrames = 1000;
constexpr std::size_t kSample = 100;  // The runs that are tested for clashes.

// "15863724", but not "15720". Among words, hardly a digit may come twice.
bool is_unspaced_list(std::string_view text, bool bare) {
  if (text.size() < (bare ? 3 : 4) || text.size() > 10 || !is_number(text)) return false;
  unsigned digits = 0;
  for (const char digit : text) digits |= 1U << (digit - '0');
  return digits >> text.size() <= 1 && (bare || std::popcount(digits) + 1 >= std::ssize(text));
}

// Whether it has each column once, counted from 0 or from 1.
bool is_permutation(std::span<const Number> list) {
  if (list.size() > kMaxSize || !fit(list, list.size())) return false;
  std::uint64_t seen = 0;
  for (const Number& number : list) seen |= number.value < 0 ? 0 : std::uint64_t{1} << number.value;
  const std::uint64_t from_zero = all_columns(static_cast<int>(list.size()));
  return seen == from_zero || seen == from_zero << 1;
}

bool is_solution(std::span<const Number> list) {
  if (!is_permutation(list)) return false;
  for (int row = 0; row < std::ssize(list); ++row) {
    for (int above = 0; above < row; ++above) {
      if (attacks({above, list[above].value}, {row, list[row].value})) return false;
    }
  }
  return true;
}

// "0 1 0 0" or "-1 1 -1 -1", perhaps after the row's number.
bool is_like_row(std::span<const Number> numbers) {
  const auto count = [&](int value) {
    return std::ranges::count(numbers.subspan(1), value, &Number::value);
  };
  return numbers.size() > 3 && count(1) == 1 &&
         std::max(count(0), count(kNoQueen)) + 2 == std::ssize(numbers);
}

// What the runs have at one of their ends.
struct EndColumn {
  void add(const Number& number, std::span<const Number> others) {
    const int value = is_number(number.text) ? value_of(number.text) : -1;
    if (rows++ == 0) start = value;
    steps += rows > 1 && value == last + 1;
    rises += rows > 1 && value > last;
    unused += number.value <= 0;
    decimals += has(number.text, '.');
    boards_without += is_permutation(others);
    last = value;
  }
  bool counts() const { return rows > 1 && (5 * steps >= 4 * (rows - 1) || rises + 1 == rows); }

  std::size_t rows = 0, steps = 0, rises = 0, unused = 0, decimals = 0, boards_without = 0;
  int start = 0, last = 0;
};

}  // namespace

std::string frame_of(std::string_view text) {
  std::string frame;
  for (const char c : text.substr(0, 100)) {
    if (among(kSpaces, c) || (is_digit(c) && frame.ends_with('0'))) continue;
    frame += is_digit(c) ? '0' : c;
  }
  return frame;
}

bool fit(std::span<const Number> numbers, std::size_t size) {
  const int most = std::min<int>(size, kStrayValue - 1);
  return std::ranges::all_of(numbers, [&](const Number& number) { return number.value <= most; });
}

bool counts_up(std::span<const Number> numbers) {
  const auto out_of_step = [](const Number& a, const Number& b) { return b.value != a.value + 1; };
  return numbers.size() > 2 && (numbers[0].value == 0 || numbers[0].value == 1) &&
         std::ranges::adjacent_find(numbers, out_of_step) == numbers.end();
}

bool is_fraction(const Run& run, std::span<const Run> line) {
  return run.numbers.size() == 2 && run.separator() == '/' && line.size() < 4;
}

bool is_lone_entry(const Run& run, const TextLine& line) {
  return !has_letter(line.text) && !has(run.rest, ':') && fit(run.numbers, kMaxSize);
}

int numbers_vote(const TextLine& line) {
  RunCutter cutter;
  int vote = 0;
  const bool bare = !has_letter(line.text);
  const std::span<const Run> runs = cutter.cut(line.text);
  for (const Run& run : runs) {
    const bool several = run.numbers.size() > 1 && fit(run.numbers.first(2), kMaxSize);
    const bool strong =
        (several && !counts_up(run.numbers) && !is_fraction(run, runs)) || run.numbers.size() > 4 ||
        (run.numbers.back().text.size() > 3 && is_unspaced_list(run.numbers.back().text, bare));
    const bool weak = several || bare || run.numbers.front().value == kNoEntry;
    vote = std::max(vote, strong && !is_like_row(run.numbers) ? kStrongVote
                          : weak                              ? 2 * kWeakVote
                                                              : 0);
  }
  return vote;
}

NumberShape::NumberShape(const Lines& lines, int size) {
  find_length(lines, size);
  if (length > 1) find_frames(lines, size);
}

// Each run votes for its length: more if it is long, and more if its numbers suit a board.
void NumberShape::find_length(const Lines& lines, int size) {
  std::map<std::pair<bool, std::size_t>, std::size_t> votes;  // By by_digit and length.
  RunCutter cutter;
  lines.for_each([&](const TextLine& line) {
    const std::span<const Run> found = cutter.cut(line.text);
    if (found.empty() && line.text.size() < 60) {
      std::vector<Axis> axes;
      for (const auto word : words_of(line.text, " \t,;|\"")) axes.push_back(axis_named(word));
      std::erase_if(axes, [](Axis axis) { return axis != Axis::kRow && axis != Axis::kColumn; });
      if (axes.size() != 2 || axes[0] == axes[1]) return;
      pair_table = true;
      columns_first = axes[0] == Axis::kColumn;
    }
    const bool bare = !has_letter(line.text);
    for (const Run& run : found) {
      const std::size_t count = run.numbers.size();
      for (const Number& number : run.numbers) {
        const std::size_t digits = number.text.size();
        if (is_unspaced_list(number.text, bare))
          votes[{true, digits}] += digits > 3 ? 8 * digits : 4;
      }
      const bool suits = count > 3
                             ? fit(run.numbers.subspan(1, count - 2), std::max<int>(count, size))
                             : fit(run.numbers, kMaxSize);
      const bool telling = count > 3 || bare || run.bracketed() || suits;
      const bool alone = found.size() == 1 && is_lone_entry(run, line);
      if (run.numbers[0].value == kNoEntry && !has_letter(run.rest.substr(0, 3)))
        votes[{false, 0}] += 4;
      const std::size_t weight = count == 1 ? alone
                                 : !telling ? 0
                                 : counts_up(run.numbers) || !suits || is_fraction(run, found)
                                     ? count
                                     : 8 * count;
      if (weight > 0) votes[{false, std::min<std::size_t>(count, 100)}] += weight;
    }
  });
  std::size_t most = 0;
  for (const auto& [shape, count] : votes) {
    if (count < most) continue;
    most = count;
    std::tie(by_digit, length) = shape;
  }
}

void NumberShape::find_frames(const Lines& lines, int size) {
  Tally separators;
  std::size_t in_brackets = 0, before_words = 0, after_words = 0, boards = 0;
  // The sampled runs that are solutions without so many of their first and their last numbers.
  std::array<std::array<std::size_t, 3>, 3> solutions{};
  bool header = false;  // The first run numbers all the columns but one.
  EndColumn first, last;
  RunCutter cutter;
  lines.for_each([&](const TextLine& line) {
    for (const Run& run : cutter.cut(line.text, by_digit)) {
      header = header || (runs == 0 && run.numbers.size() + 1 == length && counts_up(run.numbers) &&
                          !run.bracketed());
      if (run.numbers.size() != length) continue;
      if (by_digit && !fit(run.numbers, length) && has_letter(line.text)) continue;
      if (const std::string frame = frame_of(run.lead);
          frames.size() < kMostFrames || frames.contains(frame)) {
        Use& use = frames[frame];
        ++use.runs;
        use.rulers += counts_up(run.numbers);
      }
      separators.add(static_cast<unsigned char>(run.separator()));
      like_rows += is_like_row(run.numbers);
      in_brackets += run.bracketed();
      before_words += has_letter(run.rest.substr(0, 12));
      const std::string_view lead = trimmed(run.lead);
      after_words += !lead.empty() && (is_letter(lead.back()) || among("#.", lead.back()));
      if (runs++ == 0 && counts_up(run.numbers)) continue;  // It may be a header.
      boards += is_permutation(run.numbers);
      for (std::size_t front = 0; front < 3 && first.rows < kSample; ++front) {
        for (std::size_t back = 0; back < 3 && front + back + 4 <= length; ++back) {
          solutions[front][back] += is_solution(run.numbers.subspan(front, length - front - back));
        }
      }
      first.add(run.numbers.front(), run.numbers.subspan(1));
      last.add(run.numbers.back(), run.numbers.first(length - 1));
    }
  });
  separator = static_cast<char>(separators.commonest());
  bracketed = 2 * in_brackets > runs;
  const std::size_t sampled = std::min(first.rows, kSample);
  mostly_solutions = 2 * solutions[0][0] > sampled;
  words_after = 2 * before_words > runs;
  if (by_digit || std::cmp_equal(length, size) || first.rows == 0) return;
  if (length == 3) index_first = pair_table || (runs > 3 && first.counts());
  if (length < 5) return;

  const bool one_too_many = std::cmp_equal(length - 1, size);
  const auto is_index = [&](const EndColumn& column) {
    const bool plainly = (column.rows > 2 || after_words == runs) &&
                         column.steps + 1 == column.rows && column.start <= 1;
    const bool gains = column.boards_without > boards || (one_too_many && column.start <= 1);
    return (column.counts() && (gains || (plainly && 2 * boards < runs))) ||
           (2 * column.decimals > column.rows && runs > 1);
  };
  // A program that counts from 1 may leave the first slot of its array unused.
  const bool unused_slot = first.unused == runs && 2 * solutions[1][0] > sampled &&
                           (one_too_many || (runs > 2 && !mostly_solutions));
  const bool lone_label =
      runs == 1 && (after_words == 1 || one_too_many) && first.boards_without > boards;
  index_first = is_index(first) || unused_slot || lone_label ||
                (header && first.start <= 1 && first.steps + 1 == runs);
  index_last = is_index(last) && (!index_first || last.decimals > 0);
  const std::size_t best = std::max({std::ranges::max(solutions[0]), std::ranges::max(solutions[1]),
                                     std::ranges::max(solutions[2])});
  unexplained_column =
      runs > 1 && 2 * best > sampled && 2 * solutions[index_first][index_last] < best;
}

std::span<const Number> NumberShape::board_in(const Run& run) const {
  const std::size_t around = index_first + index_last;
  return run.numbers.size() <= around
             ? run.numbers.first(0)
             : run.numbers.subspan(index_first, run.numbers.size() - around);
}

}  // namespace queens::notation
