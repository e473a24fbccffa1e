#include "kernel/notation/attempt.hpp"

#include <algorithm>

#include "kernel/notation/text.hpp"

namespace queens::notation {

bool Attempt::is_whole() const {
  return most(whole_boards, reading.boards.size()) &&
         (options.size != 0 || std::cmp_greater_equal(reading.size, kSmallestLikelySize));
}

void Attempt::use(int first_line, int last_line) {
  if (std::cmp_greater_equal(last_line, used.size())) used.resize(2 * (last_line + std::size_t{1}));
  for (int line = first_line; line <= last_line; ++line) used[line] = true;
}

void Attempt::refuse(Error cause) {
  if (!error) error = std::move(cause);
}

bool Attempt::accept_doubtful(int line, const Doubt& why) {
  const int answer = options.doubtful.value_or(1);
  last_doubt = std::max(last_doubt, line);
  if (std::ranges::count(reading.questions, Topic::kDoubtful, &Question::topic) == 0) {
    reading.questions.push_back(
        {Topic::kDoubtful, answer, options.doubtful ? Message() : why(line)});
  }
  return answer == 1;
}

void Attempt::doubt_unreadable(int line, const Doubt& why) {
  if (!accept_doubtful(line, why) || !options.doubtful) return;
  refuse(error_at(line, phrases::kOtherNotation()));
}

bool is_spread_out(std::span<const int> values, int size) {
  std::vector<bool> named(size + 1);
  for (const int value : values) {
    if (value >= 0 && value <= size) named[value] = true;
  }
  return most(std::ranges::count(named, true), size);
}

}  // namespace queens::notation
