#include "cli/thread_pool.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "cli/thread.hpp"

namespace queens {
namespace {

// Long enough that neighbouring units share their work and threads seldom meet at the lock.
constexpr double kBatchSeconds = 0.5;

}  // namespace

ThreadPool::ThreadPool(Ledger ledger, Resources resources, Gpus gpus)
    : plan_(ledger.plan), gpus_(std::move(gpus)), dispatcher_(std::move(ledger)) {
  for (const gpu::ListedDevice& device : gpus_.devices) shares_.push_back({device});
  for (std::size_t i = 0; i < shares_.size(); ++i) {
    threads_.push_back(in_thread([this, i] { count_on_gpu(i); }));
  }
  for (int i = 0; i < resources.threads; ++i) {
    threads_.push_back(in_thread([this, resources] { count_on_cpu(resources); }));
  }
}

ThreadPool::~ThreadPool() {
  for (const std::future<void>& thread : threads_) thread.wait();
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

void ThreadPool::count_on_cpu(Resources resources) {
  CpuExecutor executor(plan_, resources.memory);
  feed(executor, [&](const Counted& last) {
    Lock lock(mutex_);
    if (closed_) return Batch{};
    if (last.batch.id != 0) dispatcher_.finish(last.batch.id, last.result, last.seconds);
    cpu_units_ += last.batch.units;
    cpu_seconds_ += last.seconds;
    // What is left of its blocks should go to a GPU that is waiting, rather than wait for this
    // thread.
    if (has_working_gpu()) changed_.notify_all();
    const UnitIndex units = dispatcher_.next_batch_units(last.batch.units, last.seconds,
                                                         kBatchSeconds, resources.threads);
    return take(Engine::kCpu, units, lock);
  });
}

void ThreadPool::count_on_gpu(std::size_t index) {
  GpuExecutor executor(plan_, gpus_.devices[index], gpus_.timeout);
  if (const std::scoped_lock lock(mutex_); !closed_) {
    running_.push_back(&executor);
  } else {
    return;
  }
  BatchId held = 0;
  bool too_slow = false;
  const std::optional<Fault> fault = feed(executor, [&](const Counted& last) {
    Lock lock(mutex_);
    if (closed_) return Batch{};
    // The ledger refuses a batch whose blocks were voided while it was out.
    if (dispatcher_.finish(last.batch.id, last.result, last.seconds))
      shares_[index].units += last.batch.units;
    changed_.notify_all();
    too_slow = gpus_.droppable && cpu_seconds_ > 0 &&
               executor.pace().is_too_slow(cpu_units_ / cpu_seconds_);
    Batch batch = too_slow ? Batch{} : take(Engine::kGpu, executor.pace().batch_units, lock);
    held = batch.id;
    return batch;
  });
  const std::scoped_lock lock(mutex_);
  std::erase(running_, &executor);
  dispatcher_.give_back(held);
  if (closed_ || dispatcher_.progress().finished()) return;
  if (fault || too_slow)
    dismiss(executor, shares_[index], fault.value_or(Fault{"is too slow to help here"}));
}

void ThreadPool::dismiss(const GpuExecutor& executor, GpuShare& share, const Fault& fault) {
  share.stopped = true;
  std::string notice = executor.name() + " " + fault.what + ". The count goes on without it";
  if (fault.miscounted) {
    notice += ", and all that any GPU has counted is counted again";
    dispatcher_.void_gpu_work();
    for (GpuShare& each : shares_) each.units = 0;
  }
  notices_.push_back(notice + ".");
  changed_.notify_all();
}

}  // namespace queens
