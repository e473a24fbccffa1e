// queens solve
#include <array>
#include <charconv>

#include "cli/subcommands.hpp"
#include "kernel/check/words.hpp"
#include "kernel/large/one_solution.hpp"

namespace queens {
namespace {

// A part at a time, since the text would take more memory than the board.
void print_list(const std::vector<int>& columns) {
  std::array<char, 1 << 16> text;
  char* end = text.data();
  for (const int& column : columns) {
    end = std::to_chars(end, text.data() + text.size(), column + 1).ptr;
    const bool last = &column == &columns.back();
    *end++ = last ? '\n' : ' ';
    if (!last && end + 16 < text.data() + text.size()) continue;
    print({text.data(), end});
    end = text.data();
  }
}

Exit no_solution(const std::string& reason = "") {
  note("There is no solution" + reason + ".");
  return Exit::kNo;
}

Exit solve_empty_board(int size, const SolveOptions& options) {
  const std::optional<LargeBoard> board = options.staircase
                                              ? staircase_solution(size)
                                              : repaired_solution(size, options.seed.value_or(1));
  if (!board) return no_solution();
  print_list(board->columns);
  return Exit::kDone;
}

}  // namespace

Exit run_solve(const SolveOptions& options) {
  const bool by_search = !options.seed && !options.staircase && options.size <= kMaxSize;
  if (!by_search && options.size && options.position.file.empty()) {
    return solve_empty_board(*options.size, options);
  }
  const Result<Position> position = read_position(options.position, options.size);
  if (!position) return fail(Exit::kBadInput, position.error().message);
  if (const std::optional<Solution> solution = finish_aloud(*position)) {
    print(to_list(*solution) + '\n');
    return Exit::kDone;
  }
  const std::vector<Clash> clashes = clashes_in(*position);
  return no_solution(clashes.empty() ? "" : ": " + describe(clashes.front(), position->size));
}

}  // namespace queens
