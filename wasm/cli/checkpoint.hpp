// Result files on disk.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "kernel/ledger/ledger.hpp"
#include "kernel/result.hpp"

namespace queens {

// Needs no lock, since a result file is only ever replaced whole. An error names the file.
Result<Ledger> load_result_file(const std::string& name);

// An error if it cannot be told, or if something other than an ordinary file has the name.
Result<bool> checkpoint_exists(const std::string& name);

// The sole right to write one result file. The system drops it when the process ends, however it
// ends. The lock and the next version are hidden files beside it, which `*` does not match.
class Checkpoint {
 public:
  static Result<std::unique_ptr<Checkpoint>> lock(const std::string& name);

  Checkpoint(std::string name, std::filesystem::path path);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

  const std::string& name() const { return name_; }

  // Replaces the file in one step. After a failure the file is as it was. If someone else has put
  // another file in its place, that one is left alone and the checkpoint takes a new name.
  [[nodiscard]] std::optional<Error> save(const Ledger& ledger);

 private:
  std::filesystem::path beside(const char* suffix) const;
  int take_lock();
  void make_way_if_replaced();

  std::string name_;            // As the user wrote it.
  std::filesystem::path path_;  // With links followed, so that a file has one lock.
  std::filesystem::path lock_path_;
  int lock_ = -1;
  std::string bytes_;  // What the file held when it was locked or last saved.
};

}  // namespace queens
