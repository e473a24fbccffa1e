// What counts batches, a thread or a GPU, and the one loop that feeds it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "kernel/ledger/batch.hpp"

namespace queens {

// Why an executor is not to be used again. Only a GPU has any.
struct Fault {
  std::string what;         // It follows the executor's name: "got a sample wrong".
  bool miscounted = false;  // Then its earlier work cannot be trusted either.
};

class Executor {
 public:
  virtual ~Executor() = default;

  virtual std::optional<Fault> start() { return std::nullopt; }
  virtual std::variant<BatchResult, Fault> count(const Batch& batch) = 0;
};

// Counts on the thread that calls it. It takes its memory with its first batch.
class CpuExecutor final : public Executor {
 public:
  CpuExecutor(const Plan& plan, std::size_t memory, Route route = Route::kUsual)
      : plan_(plan), memory_(memory), route_(route) {}

  std::variant<BatchResult, Fault> count(const Batch& batch) override;

 private:
  Plan plan_;
  std::size_t memory_;
  Route route_;
  std::optional<Counter> counter_;
};

struct Counted {
  Batch batch;  // Before the first, one with no work.
  BatchResult result;
  double seconds = 0;
};

// Takes in what was counted last, and gives the next batch, or one with no work to end with.
using Supply = std::function<Batch(const Counted& last)>;

// Feeds the executor until the supply ends. After a fault, the last batch given is not counted.
std::optional<Fault> feed(Executor& executor, const Supply& supply);

}  // namespace queens
