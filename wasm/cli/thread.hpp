// Starts a thread whose failure ends the command, with its cause and what to do about it.
#pragma once

#include <future>
#include <new>
#include <string>
#include <system_error>
#include <utility>

#include "cli/console.hpp"

namespace queens {

// The future's destructor waits for the work.
template <typename Work>
auto in_thread(Work work) {
  try {
    return std::async(std::launch::async, [work = std::move(work)] {
      try {
        return work();
      } catch (const std::bad_alloc&) {
        leave(fail(Exit::kFailed,
                   "There is not enough memory. Try fewer --threads, or less --memory."));
      } catch (const std::exception& error) {
        leave(fail(Exit::kFailed, error.what()));
      }
    });
  } catch (const std::system_error& error) {
    leave(
        fail(Exit::kFailed, std::string("Cannot start another thread: ") + error.what() +
                                ". Try fewer with --threads, or see `ulimit -u` and `ulimit -v`."));
  }
}

}  // namespace queens
