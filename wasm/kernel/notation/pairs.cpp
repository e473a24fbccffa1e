// Row and column pairs: "(0, 1) (1, 3)", "{0: 1, 1: 3}", "r1c2" and "fila 1, columna 2". Whatever
// most often joins just two numbers joins the pairs. Its words are only labels, in any language.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "kernel/notation/items.hpp"
#include "kernel/notation/numbers.hpp"
#include "kernel/notation/text.hpp"

namespace queens::notation {
namespace {

// What joins two numbers: their gap's skeleton, or kNamed for any spelling of "row 1, column 2".
using Joint = std::uint32_t;
constexpr Joint kNamed = 1;

// Goes through the numbers, and tells what joins each to the one before, if anything can.
template <typename Visit>
void for_each_joint(std::string_view text, bool any_words, Visit visit) {
  NumberScanner scanner(text);
  Axis named = Axis::kNone;  // Of the number before, unless it ended a pair.
  std::optional<Joint> joint;
  for (bool more = true; more;) {
    const Number number = scanner.next();
    const Gap& gap = number.gap;
    const Axis axis = gap.worded ? axis_named(gap.text) : Axis::kNone;
    // Brackets part numbers, but for those around a first number alone: "q[0] = 1", "[0][1]".
    const bool indexes = !joint && (!gap.opens || gap.text == "][");
    joint.reset();
    if (!gap.ends_line && axis != Axis::kNone && named != Axis::kNone && axis != named) {
      joint = kNamed;
    } else if (!gap.ends_line && gap.worded == any_words && (!gap.bracketed() || indexes)) {
      joint = gap.skeleton;
    }
    named = joint == kNamed ? Axis::kNone : axis;
    more = number.value != kEndOfText;
    visit(number, joint);
  }
}

// What the pairs of a text are made of: two numbers, or three if the first numbers the queen or
// the board.
struct PairShape {
  Joint joint = 0;
  std::size_t length = 0;
  std::size_t count = 0;
};

// If the size is known, only pairs on the board are counted.
PairShape commonest_shape(std::string_view text, PairStyle style, int size) {
  const bool any_words = style == PairStyle::kWorded;
  constexpr std::size_t kMostShapes = 1000;  // Bounds the memory. A program prints a handful.
  std::map<std::pair<Joint, std::size_t>, std::size_t> counts;
  PairShape best;
  std::optional<Joint> last;
  std::size_t length = 1;
  std::array<int, 2> values{};  // The last two.
  bool after_word = false, last_worded = false;
  for_each_joint(text, any_words, [&](const Number& number, std::optional<Joint> joint) {
    // "Step 1: 12" and "Calls: 15,720" must not outnumber plain pairs.
    const bool styled = any_words || after_word == (style == PairStyle::kLabelled);
    if (last && joint != last && length <= 3 && styled &&
        (size == 0 || std::ranges::max(values) <= size)) {
      if (counts.size() == kMostShapes) counts.clear();
      // Of equals the later wins, because the number of a queen comes before her pair.
      const std::size_t count = ++counts[{*last, length}];
      if (count >= best.count) best = {*last, length, count};
    }
    if (joint != last) after_word = last_worded;
    length = joint == last ? length + 1 : 2;
    last = joint;
    last_worded = number.gap.worded;
    values = {values[1], number.value};
  });
  return best;
}

enum class Setting : std::uint8_t { kBare, kBracketed, kAmongWords };

// Numbers that the pairs' joint holds together.
struct Group {
  Gap before, after;
  std::size_t length = 0;
  std::array<Number, 2> last;  // The last two.

  Setting setting() const {
    if (ends_open(before.text) && starts_closed(after.text) &&
        (last[1].gap.closers == 0 || last[1].gap.opens)) {
      return Setting::kBracketed;
    }
    std::string_view lead = before.text.substr(before.text.rfind('\n') + 1);
    // The words of "Solution: [" are the whole board's, and those of "q[" are the pair's.
    const bool labelled = has_letter(lead) && (!ends_open(lead) || is_letter(lead.end()[-2]));
    return after.starts_with_words() || (labelled && (after.ends_line || after.worded))
               ? Setting::kAmongWords
               : Setting::kBare;
  }
};

template <typename Visit>
void for_each_group(std::string_view text, bool any_words, Joint wanted, Visit visit) {
  Group group;
  for_each_joint(text, any_words, [&](const Number& number, std::optional<Joint> joint) {
    if (joint != wanted) {
      group.after = number.gap;
      if (group.length > 0) visit(group);
      group.before = number.gap;
      group.length = 0;
    }
    ++group.length;
    group.last = {group.last[1], number};
  });
}

// What a table's heading, such as "row,col" or "x,y", puts first; kNone if the text has none.
Axis first_in_heading(std::string_view before_pairs) {
  Axis first = Axis::kNone;
  for_each_line(before_pairs, [&](std::string_view line, int) {
    std::array<Axis, 2> axes{};
    for (std::string_view rest = has_any(line, kDigits) ? "" : line; !rest.empty();) {
      const Axis axis = axis_named(take_word(rest, " \t,;|\"()"));
      if (axis != Axis::kNone) axes = {axes[1], axis};
    }
    if (axes[0] != Axis::kNone && axes[0] != axes[1]) first = axes[0];
  });
  return first;
}

// What the groups that have a pair's length have in common.
struct PairSurvey {
  PairSurvey(std::string_view text, bool any_words, const PairShape& shape) {
    std::array<std::size_t, 3> settings{};
    std::array<int, 3> highests{};
    std::size_t pending = 0;  // The numbers of this line that are not counted yet.
    int pair_line = 0;
    for_each_group(text, any_words, shape.joint, [&](const Group& group) {
      const auto& [a, b] = group.last;
      pending = (group.before.ends_line ? 0 : pending) + group.length;
      if (group.length == shape.length) {
        if (pairs++ == 0) opening = group;
        const auto setting = static_cast<std::size_t>(group.setting());
        ++settings[setting];
        highests[setting] = std::max({highests[setting], a.value, b.value});
        pair_line = b.line;
      }
      if (b.line == pair_line) numbers += std::exchange(pending, 0);
    });
    const auto commonest = std::ranges::max_element(settings) - settings.begin();
    usual = static_cast<Setting>(commonest);
    highest = highests[commonest];
  }

  std::size_t pairs = 0;
  std::size_t numbers = 0;  // On the lines that have pairs.
  Group opening;
  Setting usual{};
  int highest = 0;  // Of the pairs in the usual setting.
};

Item item_of(const Group& group) {
  auto [a, b] = group.last;
  const bool column_first =
      axis_named(a.gap.text) == Axis::kColumn || axis_named(b.gap.text) == Axis::kRow;
  if (b.gap.worded && column_first) std::swap(a, b);
  if (a.value == kStray || b.value == kStray)
    return {0, kStray, false, (a.value == kStray ? a : b).text};
  return {a.value, std::max(b.value, kNoQueen)};
}

// "(1, 3, 2)", "[]" or "1," where a pair should be.
void refuse_if_broken_pair(Attempt& attempt, const Group& group, std::size_t usual_length) {
  const Number& last = group.last[1];
  const bool cut_short = group.before.ends_line && group.after.text.starts_with(",\n");
  const bool too_long =
      group.length == usual_length + 1 && (!group.before.worded || group.before.opens);
  if (!cut_short && !too_long && last.value != kNoEntry) return;
  attempt.refuse(
      error_at(last.line, phrases::kNotAPair(last.value == kNoEntry ? 0 : group.length)));
}

// Visits the pairs that stand as the others do. One that does not is text if it is too large.
void pick_pairs(Attempt& attempt, bool any_words, const PairShape& shape, const PairSurvey& survey,
                const ItemVisitor& visit) {
  bool begun = false, after_pair = false;
  for_each_group(attempt.text, any_words, shape.joint, [&](const Group& group) {
    const auto& [a, b] = group.last;
    const bool in_row =
        std::exchange(after_pair, false) && !group.before.ends_line && !group.before.worded;
    const bool alike = group.setting() == survey.usual || shape.joint == kNamed || any_words ||
                       (in_row && survey.usual == Setting::kBare);
    if (group.length != shape.length) {
      if (alike && !any_words) refuse_if_broken_pair(attempt, group, shape.length);
      return;
    }
    const bool fraction =
        b.gap.text == "/" && group.before.ends_line && group.after.ends_line;  // "3/92".
    const bool thousands = begun && b.gap.text == "," && b.text.size() == 3;   // "Steps: 1,234".
    const bool small = !thousands && std::min(a.value, b.value) >= 0 &&
                       std::max(a.value, b.value) <= survey.highest + 1;
    if (fraction ||
        (!alike && !(small && attempt.accept_doubtful(b.line, phrases::kUnlikeTheRest))))
      return;
    begun = after_pair = true;
    attempt.use(a.line, b.line);
    visit(item_of(group), {start_of(a.text), end_of(b.text)}, a.line);
  });
}

}  // namespace

void read_pairs(Attempt& attempt, PairStyle style) {
  const bool any_words = style == PairStyle::kWorded;

  // 1. Find the joint, and where the pairs usually stand. They must be most of their lines.
  const int size = attempt.options.size;
  PairShape shape = commonest_shape(attempt.text, style, size);
  if (shape.count == 0 && size != 0) shape = commonest_shape(attempt.text, style, 0);
  if (shape.count == 0) return;
  const PairSurvey survey(attempt.text, any_words, shape);
  if (!most(survey.pairs * shape.length, survey.numbers)) return;

  // 2. "2 4" alone is a list, and so is "1 3 2", unless something declares them to be a pair.
  const Group& opening = survey.opening;
  const Gap& joint = opening.last[1].gap;
  const Axis heading = first_in_heading({start_of(attempt.text), start_of(opening.last[0].text)});
  const bool marked = shape.joint == kNamed || has_any(joint.text, ":=") ||
                      trimmed(opening.before.text).ends_with('(');
  const bool declared = heading != Axis::kNone || (shape.length == 2 && marked);
  const Gap& after = opening.after;
  const bool goes_on = !after.ends_line && !after.worded && !after.bracketed();  // "No. 1: 2 4".
  if (survey.pairs == 1 && (goes_on || !declared)) return;
  if (!declared && std::cmp_equal(size, shape.length)) return;
  if (heading == Axis::kColumn && !joint.worded && !attempt.options.order)
    attempt.options.order = 1;
  attempt.unmistakable = heading != Axis::kNone && survey.pairs > 1;
  if (survey.usual == Setting::kAmongWords && shape.joint != kNamed)
    attempt.at_best = Evidence::kLikely;

  // 3. Make the boards. Nearly any sentence has two numbers in it, so there only whole ones count.
  const auto pairs = [&](const ItemVisitor& visit) {
    pick_pairs(attempt, any_words, shape, survey, visit);
  };
  read_items(attempt, Notation::kPairs, pairs, joint.worded || has_any(joint.text, ":=-"));
  const bool loose = any_words || (shape.length == 3 && !declared);
  // The steps and the scores of a log are in range of a board as long as the log.
  const bool guessed = size == 0 && attempt.reading.size != attempt.options.fallback_size;
  if (guessed && attempt.whole_boards == 0 && survey.usual != Setting::kBracketed &&
      !attempt.unmistakable) {
    attempt.refuse(phrases::kNoSize());
  }
  attempt.symbols *= loose && !attempt.is_whole() ? 0 : shape.length;
}

}  // namespace queens::notation
