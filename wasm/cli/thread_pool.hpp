// The threads that count, and one for each GPU that does.
#pragma once

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cli/devices.hpp"
#include "cli/gpu_executor.hpp"
#include "cli/machine.hpp"
#include "kernel/ledger/dispatcher.hpp"

namespace queens {

struct GpuShare {
  gpu::ListedDevice device;
  UnitIndex units = 0;  // Of this run, less any that were voided.
  bool stopped = false;
};

// Starts on a ledger's unfinished work as soon as it is made.
class ThreadPool {
 public:
  ThreadPool(Ledger ledger, Resources resources, Gpus gpus);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  // Waits for all the work. A unit can take minutes and cannot be interrupted, so the way to stop
  // early is to save ledger() and end the process.
  ~ThreadPool();

  // Whether the work is finished, after waiting at most this long for it.
  bool wait(std::chrono::milliseconds limit);

  // Enters no more work, so that what is saved next is what is reported.
  void close();

  double elapsed() const { return seconds_now() - started_; }
  Ledger ledger() const;
  Progress progress() const;
  std::optional<double> seconds_left() const;
  std::vector<GpuShare> gpu_shares() const;

  // Sentences on what has happened to the GPUs since the last call.
  std::vector<std::string> take_notices();

 private:
  using Lock = std::unique_lock<std::mutex>;

  void count_on_cpu(Resources resources);
  void count_on_gpu(std::size_t index);
  void dismiss(const GpuExecutor& executor, GpuShare& share, const Fault& fault);
  // Waits for work, since a GPU may give some back. There is none once the pool is closed or
  // finished.
  Batch take(Engine engine, UnitIndex units, Lock& lock);
  bool has_working_gpu() const;

  const Plan plan_;
  const Gpus gpus_;
  const double started_ = seconds_now();
  std::vector<std::future<void>> threads_;

  mutable std::mutex mutex_;  // Guards all that follows.
  std::condition_variable changed_;
  Dispatcher dispatcher_;
  bool closed_ = false;
  double cpu_units_ = 0;
  double cpu_seconds_ = 0;
  std::vector<GpuShare> shares_;
  std::vector<const GpuExecutor*> running_;
  std::vector<std::string> notices_;
};

}  // namespace queens
