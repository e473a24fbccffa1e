#include "cli/thread_pool.hpp"

#include <algorithm>
#include <new>
#include <string>
#include <system_error>
#include <utility>

#include "cli/console.hpp"

namespace queens {
namespace {

// Long enough that neighbouring units share their work and threads seldom meet at the lock.
constexpr double kBatchSeconds = 0.5;

}  // namespace

ThreadPool::ThreadPool(Ledger ledger, Resources resources, Gpus gpus)
    : plan_(ledger.plan), gpus_(std::move(gpus)), dispatcher_(std::move(ledger)) {
  for (const gpu::ListedDevice& device : gpus_.devices) shares_.push_back({device});
  try {
    for (std::size_t i = 0; i < shares_.size(); ++i)
      threads_.emplace_back(&ThreadPool::count_on_gpu, this, i);
    for (int i = 0; i < resources.threads; ++i)
      threads_.emplace_back(&ThreadPool::count_on_cpu, this, resources);
  } catch (const std::system_error& error) {
    leave(fail(Exit::kFailed, "Cannot start " + std::to_string(resources.threads) +
                                  " threads: " + error.what() + ". Try fewer with --threads."));
  }
}

ThreadPool::~ThreadPool() {
  for (std::thread& thread : threads_) thread.join();
}

bool ThreadPool::wait(std::chrono::milliseconds limit) {
  Lock lock(mutex_);
  return changed_.wait_for(lock, limit, [this] { return dispatcher_.progress().finished(); });
}

void ThreadPool::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  for (const GpuExecutor* executor : running_) executor->interrupt();
  changed_.notify_all();
}

Ledger ThreadPool::ledger() const {
  const std::scoped_lock lock(mutex_);
  return dispatcher_.ledger();
}

Progress ThreadPool::progress() const {
  const std::scoped_lock lock(mutex_);
  return dispatcher_.progress();
}

std::optional<double> ThreadPool::seconds_left() const {
  const std::scoped_lock lock(mutex_);
  return dispatcher_.seconds_left(elapsed());
}

std::vector<GpuShare> ThreadPool::gpu_shares() const {
  const std::scoped_lock lock(mutex_);
  return shares_;
}

std::vector<std::string> ThreadPool::take_notices() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(notices_, {});
}

bool ThreadPool::has_working_gpu() const {
  return !std::ranges::all_of(shares_, &GpuShare::stopped);
}

Batch ThreadPool::take(Engine engine, UnitIndex units, Lock& lock) {
  for (; !closed_ && !dispatcher_.progress().finished(); changed_.wait(lock)) {
    if (engine == Engine::kCpu && gpus_.alone && has_working_gpu()) continue;
    if (Batch batch = dispatcher_.take(engine, units); batch.id != 0) return batch;
  }
  changed_.notify_all();
  return {};
}

void ThreadPool::count_on_cpu(Resources resources) try {
  std::optional<Counter> counter;
  Lock lock(mutex_);
  for (Batch batch = take(Engine::kCpu, 1, lock); batch.id != 0;) {
    lock.unlock();
    if (!counter) counter.emplace(plan_, resources.memory);
    const double began = elapsed();
    const BatchResult result = count_ranges(*counter, plan_, batch.ranges);
    const double seconds = elapsed() - began;
    lock.lock();
    if (closed_) return;
    dispatcher_.finish(batch.id, result, seconds);
    cpu_units_ += batch.units;
    cpu_seconds_ += seconds;
    // What is left of its blocks should go to a GPU that is waiting, rather than wait for this
    // thread.
    if (has_working_gpu()) changed_.notify_all();
    batch = take(
        Engine::kCpu,
        dispatcher_.next_batch_units(batch.units, seconds, kBatchSeconds, resources.threads), lock);
  }
} catch (const std::bad_alloc&) {
  leave(fail(Exit::kFailed, "There is not enough memory. Try fewer --threads, or less --memory."));
}

std::optional<GpuFault> ThreadPool::feed(GpuExecutor& executor, GpuShare& share, Lock& lock) {
  lock.unlock();
  std::optional<GpuFault> fault = executor.start();
  lock.lock();
  while (!fault) {
    if (gpus_.droppable && cpu_seconds_ > 0 &&
        executor.pace().is_too_slow(cpu_units_ / cpu_seconds_)) {
      return GpuFault{"is too slow to help here"};
    }
    const Batch batch = take(Engine::kGpu, executor.pace().batch_units, lock);
    if (batch.id == 0) break;
    lock.unlock();
    const double began = elapsed();
    const auto outcome = executor.count(plan_, batch);
    lock.lock();
    if (const auto* result = std::get_if<BatchResult>(&outcome); result != nullptr && !closed_) {
      // The ledger refuses a batch whose blocks were voided while it was out.
      if (dispatcher_.finish(batch.id, *result, elapsed() - began)) share.units += batch.units;
    } else {
      dispatcher_.give_back(batch.id);
      if (result == nullptr) fault = std::get<GpuFault>(outcome);
    }
    changed_.notify_all();
  }
  return fault;
}

void ThreadPool::count_on_gpu(std::size_t index) try {
  GpuExecutor executor(gpus_.devices[index], gpus_.timeout);
  Lock lock(mutex_);
  if (closed_) return;
  running_.push_back(&executor);
  const std::optional<GpuFault> fault = feed(executor, shares_[index], lock);
  std::erase(running_, &executor);
  if (!fault || closed_ || dispatcher_.progress().finished()) return;

  shares_[index].stopped = true;
  std::string notice = executor.name() + " " + fault->what + ". The count goes on without it";
  if (fault->miscounted) {
    notice += ", and all that any GPU has counted is counted again";
    dispatcher_.void_gpu_work();
    for (GpuShare& share : shares_) share.units = 0;
  }
  notices_.push_back(notice + ".");
  changed_.notify_all();
} catch (const std::bad_alloc&) {
  leave(fail(Exit::kFailed, kOutOfMemory));
}

}  // namespace queens
