#include "cli/thread_pool.hpp"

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

ThreadPool::ThreadPool(Ledger ledger, Resources resources)
    : plan_(ledger.plan), dispatcher_(std::move(ledger)) {
  try {
    for (int i = 0; i < resources.threads; ++i)
      threads_.emplace_back(&ThreadPool::work, this, resources);
  } catch (const std::system_error& error) {
    leave(fail(Exit::kFailed, "Cannot start " + std::to_string(resources.threads) +
                                  " threads: " + error.what() + ". Try fewer with --threads."));
  }
}

ThreadPool::~ThreadPool() {
  for (std::thread& thread : threads_) thread.join();
}

bool ThreadPool::wait(std::chrono::milliseconds limit) {
  std::unique_lock lock(mutex_);
  return finished_.wait_for(lock, limit, [this] { return dispatcher_.progress().finished(); });
}

void ThreadPool::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
}

double ThreadPool::elapsed() const {
  return std::chrono::duration<double>(Clock::now() - started_).count();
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

// A thread that finds nothing to take is not needed again: each block left has a thread of its own.
void ThreadPool::work(Resources resources) try {
  Counter counter(plan_, resources.memory);
  std::unique_lock lock(mutex_);
  Batch batch = dispatcher_.take(Engine::kCpu, 1);
  while (batch.id != 0) {
    lock.unlock();
    const double began = elapsed();
    const BatchResult result = count_ranges(counter, plan_, batch.ranges);
    const double seconds = elapsed() - began;
    lock.lock();
    if (closed_) return;
    dispatcher_.finish(batch.id, result, seconds);
    batch = dispatcher_.take(
        Engine::kCpu,
        dispatcher_.next_batch_units(batch.units, seconds, kBatchSeconds, resources.threads));
  }
  finished_.notify_all();
} catch (const std::bad_alloc&) {
  leave(fail(Exit::kFailed, "There is not enough memory. Try fewer --threads, or less --memory."));
}

}  // namespace queens
