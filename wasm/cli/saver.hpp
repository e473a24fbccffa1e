// Keeps a running count's checkpoint up to date.
#pragma once

#include <memory>

#include "cli/checkpoint.hpp"
#include "cli/progress_bar.hpp"
#include "cli/thread_pool.hpp"

namespace queens {

// A failure to save stops nothing: it is reported once, and saving is tried again.
class Saver {
 public:
  Saver(std::unique_ptr<Checkpoint> checkpoint, const ThreadPool& pool, ProgressBar& bar);

  const std::string& name() const { return checkpoint_->name(); }

  void save_if_due();
  // Whether the file now holds all that is counted.
  bool save();

  // The time that the count ran after its last successful save.
  double seconds_at_stake() const { return pool_.elapsed() - saved_at_; }

 private:
  std::unique_ptr<Checkpoint> checkpoint_;
  const ThreadPool& pool_;
  ProgressBar& bar_;
  std::optional<UnitIndex> saved_units_;
  double saved_at_ = 0;
  double due_at_ = 0;
  bool failing_ = false;
};

}  // namespace queens
