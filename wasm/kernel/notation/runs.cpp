#include "kernel/notation/runs.hpp"

#include <algorithm>
#include <utility>

#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// No label is longer. Cutting a lead there keeps the time linear on one long line.
constexpr std::size_t kLongestLead = 100;

bool is_plain_separator(const Gap& gap) {
  return !gap.worded && !gap.bracketed() && !has_any(gap.text, ":=#");
}

// A number on its own is a list only if it is all that its line has, and is no list of digits.
bool may_be_list(const NumberRun& run, ListStyle style) {
  if (style == ListStyle::kDigits) return run.values.size() > 2;
  if (run.values.size() != 1) return true;
  return run.before.ends_line && run.after.ends_line && run.values[0] >= 0 && run.text.size() < 3 &&
         !has_letter(run.lead) && !run.after.starts_with_words();
}

// "8" on a line of its own above eight more numbers is their size. From 0 it could also be a queen
// in the corner, which is less likely the larger the board.
bool starts_with_size(const NumberRun& run, int size) {
  if (run.separator.line_breaks == 0 || std::cmp_not_equal(run.values[0] + 1, run.values.size()))
    return false;
  if (size != 0) return size == run.values[0];
  const Extent rest(std::span(run.values).subspan(1));
  return rest.fits(rest.length) && (rest.highest == run.values[0] || rest.length > kMaxSize ||
                                    std::cmp_less(run.last_line - run.line, rest.length));
}

class RunCutter {
 public:
  RunCutter(const Attempt& attempt, ListStyle style, const RunVisitor& visit)
      : size_(attempt.options.size), style_(style), visit_(visit) {}

  void add(const Number& number) {
    if (length_ > 0 && !goes_on_with(number)) {
      // In "3: 2 4 1 3" and "3, 2 4 1 3" the 2 has joined the label, and must be handed on.
      const bool plain = is_plain_separator(run_.separator);
      const bool label =
          plain ? length_ == 2 && is_plain_separator(number.gap) && !number.gap.ends_line
                : length_ < kSmallestLikelySize;
      if (!label) {
        end_run(number.gap);
      } else {
        clear();
        append(Number(last_));
        return add(number);
      }
    }
    if (number.value != kEndOfText) append(number);
  }

 private:
  bool goes_on_with(const Number& number) const {
    const Gap& gap = number.gap;
    if (number.value == kEndOfText || style_ == ListStyle::kDigits) return false;
    if (number.value == kNoEntry || last_.value == kNoEntry) return false;
    if (gap.worded && is_letter(gap.text.back())) return false;  // "q2,q1,q3" are names.
    if (style_ != ListStyle::kWrapped) {
      return !gap.ends_line && (length_ == 1 || gap.skeleton == run_.separator.skeleton);
    }
    const bool ends_first_line = gap.ends_line && last_.line == run_.line;
    return (gap.skeleton == 0 || gap.skeleton == ',') && gap.line_breaks < 2 &&
           !(ends_first_line && stands_alone());
  }

  // Whether the run so far is the number of "Solution 1", a pair, or a whole list.
  bool stands_alone() const {
    if (length_ == 2) return true;
    if (ends_open(run_.lead)) return false;
    return length_ == 1 ? has_letter(run_.lead) : length_ > 3 && Extent(run_.values).spans();
  }

  void append(const Number& number) {
    if (length_ == 0) {
      const std::string_view gap = number.gap.text;
      if (number.gap.ends_line) lead_start_ = gap.data() + (gap.rfind('\n') + 1);
      run_.lead = {lead_start_, start_of(number.text)};
      run_.before = number.gap;
      run_.line = number.line;
      run_.separator = {};
    }
    if (++length_ == 2) run_.separator = number.gap;
    if (number.value == kStray && run_.strays.size() < 2) run_.strays.push_back(number.text);
    if (style_ == ListStyle::kDigits && is_number(number.text) && number.text.size() <= 10) {
      for (const char digit : number.text) run_.values.push_back(digit - '0');
    } else if (number.value != kNoEntry) {
      run_.values.push_back(number.value);
    }
    marks_ += number.value == kNoQueen && number.text.size() < 2;
    const bool rejoined =
        length_ > 1 && (number.gap.ends_line || number.gap.skeleton != run_.separator.skeleton);
    run_.styled = run_.styled || style_ == ListStyle::kPlain || style_ == ListStyle::kDigits ||
                  rejoined || marks_ > 0;
    last_ = number;
  }

  void end_run(const Gap& after) {
    run_.after = after;
    run_.text = {end_of(run_.lead), end_of(last_.text)};
    run_.last_line = last_.line;
    if (style_ == ListStyle::kWrapped && length_ > 2) {
      const bool total = last_.gap.ends_line && after.closers == 0 && after.starts_with_words();
      if (total) run_.values.pop_back();  // "72 steps".
      if (starts_with_size(run_, size_)) run_.values.erase(run_.values.begin());
    }
    // Marks alone are a rule, or a grid's empty row.
    if (marks_ < length_ && may_be_list(run_, style_)) visit_(run_);
    if (run_.values.size() > 2 || after.closers > 0 || run_.lead.size() > kLongestLead)
      lead_start_ = end_of(last_.text);
    clear();
  }

  void clear() {
    run_.values.clear();
    run_.strays.clear();
    run_.styled = false;
    length_ = marks_ = 0;
  }

  int size_;
  ListStyle style_;
  const RunVisitor& visit_;
  NumberRun run_;
  std::size_t length_ = 0;  // In numbers as written.
  std::size_t marks_ = 0;
  Number last_;
  const char* lead_start_ = nullptr;
};

}  // namespace

void for_each_run(const Attempt& attempt, ListStyle style, const RunVisitor& visit) {
  constexpr Characters kUnderscore = "_", kDashes = "_-.?*";
  NumberScanner scanner(attempt.text, style == ListStyle::kDashed ? kDashes : kUnderscore);
  RunCutter cutter(attempt, style, visit);
  for (bool more = true; more;) {
    const Number number = scanner.next();
    cutter.add(number);
    more = number.value != kEndOfText;
  }
}

std::uint32_t label_of(std::string_view lead) {
  std::uint32_t label = 0;
  char before = 0;
  for (const char c : lead.substr(0, kLongestLead)) {
    if (is_letter(c) || (is_digit(c) && !is_digit(before))) {
      label = 131 * label + (is_digit(c) ? '0' : static_cast<unsigned char>(c));
    }
    before = c;
  }
  return label;
}

Extent::Extent(std::span<const int> values) : length(values.size()) {
  for (const int value : values) {
    zeros += value == 0;
    blanks += value == kNoQueen;
    strays += value == kStray;
    if (value >= 0) lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
}

bool Extent::spans() const {
  if (blanks == length) return true;
  const std::size_t width = highest - lowest + 1;
  return fits(length) && width <= length && width + blanks >= length;
}

bool counts_up(std::span<const int> values) {
  const auto out_of_step = [](int a, int b) { return b != a + 1; };
  return values.size() > 2 && (values[0] == 0 || values[0] == 1) &&
         std::ranges::adjacent_find(values, out_of_step) == values.end();
}

}  // namespace queens::notation
