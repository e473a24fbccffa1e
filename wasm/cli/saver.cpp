#include "cli/saver.hpp"

#include <algorithm>
#include <utility>

#include "cli/console.hpp"

namespace queens {
namespace {

constexpr double kMaxSecondsBetweenSaves = 5;

}  // namespace

Saver::Saver(std::unique_ptr<Checkpoint> checkpoint, const ThreadPool& pool, ProgressBar& bar)
    : checkpoint_(std::move(checkpoint)), pool_(pool), bar_(bar) {}

// Saves come often at first, so that even a run that is always killed young gets on.
void Saver::save_if_due() {
  if (pool_.elapsed() < due_at_) return;
  save();
  due_at_ = pool_.elapsed() + std::min(pool_.elapsed() / 4, kMaxSecondsBetweenSaves);
}

bool Saver::save() {
  if (saved_units_ == pool_.progress().done) return true;
  const Ledger ledger = pool_.ledger();
  const std::optional<Error> error = checkpoint_->save(ledger);
  if (error.has_value() != failing_) {
    bar_.erase();
    note(error ? "queens: " + error->message + " The count goes on, and will try again."
               : "queens: " + checkpoint_->name() + " is being saved again.");
  }
  failing_ = error.has_value();
  if (failing_) return false;
  saved_units_ = ledger.progress().done;
  saved_at_ = pool_.elapsed();
  return true;
}

}  // namespace queens
