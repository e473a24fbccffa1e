// The threads that count.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "cli/machine.hpp"
#include "kernel/ledger/dispatcher.hpp"

namespace queens {

// Starts on a ledger's unfinished work as soon as it is made.
class ThreadPool {
 public:
  ThreadPool(Ledger ledger, Resources resources);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  // Waits for all the work. A unit can take minutes and cannot be interrupted, so the way to stop
  // early is to save ledger() and end the process.
  ~ThreadPool();

  // Whether the work is finished, after waiting at most this long for it.
  bool wait(std::chrono::milliseconds limit);

  // Enters no more work, so that what is saved next is what is reported.
  void close();

  double elapsed() const;
  Ledger ledger() const;
  Progress progress() const;
  std::optional<double> seconds_left() const;

 private:
  using Clock = std::chrono::steady_clock;

  void work(Resources resources);

  const Plan plan_;
  const Clock::time_point started_ = Clock::now();
  mutable std::mutex mutex_;
  std::condition_variable finished_;
  Dispatcher dispatcher_;  // Guarded by mutex_.
  bool closed_ = false;    // Likewise.
  std::vector<std::thread> threads_;
};

}  // namespace queens
