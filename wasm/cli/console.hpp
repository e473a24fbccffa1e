// How the command answers: results on standard output, all else on standard error, and a status.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace queens {

enum class Exit : std::uint8_t {
  kDone = 0,  // Or yes.
  kNo = 1,
  kBadInput = 2,
  kFailed = 3,  // The input was good, but the result could not be computed, written or trusted.
};

// Writes results, adding nothing. The command ends if they cannot be written.
void print(std::string_view text);

// From now on, output to a closed pipe is dropped and the command goes on to its own status. For a
// command whose status is its answer; any other ends there with status 0.
void outlive_closed_pipe();

// Passes on what print() has buffered.
void flush();

// Writes a line to standard error.
void note(std::string_view line);

// As one word of a line for the user's shell.
std::string quoted_for_shell(const std::string& word);

constexpr std::string_view kOutOfMemory = "There is not enough memory to go on.";

// Writes "queens: message" to standard error, and returns `status`.
Exit fail(Exit status, std::string_view message);

// Ends the process once the results are written, without waiting for other threads.
[[noreturn]] void leave(Exit status);

}  // namespace queens
