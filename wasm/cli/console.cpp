#include "cli/console.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

namespace queens {
namespace {

bool outlives_pipe = false;

// A reader that has seen enough and closed the pipe is no failure.
void handle_failed_write() {
  if (errno == EPIPE && outlives_pipe) return;
  if (errno == EPIPE) std::_Exit(0);
  const std::string cause = std::generic_category().message(errno);
  std::_Exit(static_cast<int>(fail(Exit::kFailed, "Cannot write the result: " + cause + ".")));
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) handle_failed_write();
}

void outlive_closed_pipe() { outlives_pipe = true; }

void flush() {
  if (std::fflush(stdout) != 0) handle_failed_write();
}

std::string quoted_for_shell(const std::string& word) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("_-+=.,/:@%").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, plain)) return word;
  std::string text = "'";
  for (const char c : word) text += c == '\'' ? "'\\''" : std::string(1, c);
  return text + "'";
}

void note(std::string_view line) {
  flush();
  std::fputs((std::string(line) + '\n').c_str(), stderr);
}

Exit fail(Exit status, std::string_view message) {
  std::fputs(("queens: " + std::string(message) + '\n').c_str(), stderr);
  return status;
}

void leave(Exit status) {
  flush();
  std::_Exit(static_cast<int>(status));
}

}  // namespace queens
