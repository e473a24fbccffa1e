#include "cli/checkpoint.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <set>
#include <string_view>
#include <system_error>
#include <utility>

#include "cli/console.hpp"
#include "kernel/ledger/result_file.hpp"

namespace queens {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kAnyoneMayWrite = 0666;  // The umask narrows it.

Error system_error(const std::string& what, int code) {
  return {what + ": " + std::generic_category().message(code) + "."};
}

// Returns 0 once the bytes are on the disk, or else an errno.
int write_durably(const fs::path& path, std::string_view bytes) {
  std::FILE* const file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return errno;
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
                       std::fflush(file) == 0 && fsync(fileno(file)) == 0;
  const int cause = written ? 0 : errno;
  return std::fclose(file) != 0 && written ? errno : cause;
}

Result<std::string> read_bytes(const std::string& name) {
  std::FILE* const file = std::fopen(name.c_str(), "rb");
  if (file == nullptr) return system_error(name, errno);
  std::string bytes(kMaxResultFileBytes, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  const int cause = std::ferror(file) != 0 ? errno : 0;
  std::fclose(file);
  if (cause != 0) return system_error(name, cause);
  return bytes;
}

// Makes a rename outlast a power cut. Where that fails, the version before it is still whole.
void sync_folder(const fs::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

// Also follows a link to a file that is not there yet, which weakly_canonical alone leaves as it
// is.
fs::path with_links_followed(const fs::path& name, std::error_code& error) {
  const fs::path path = fs::weakly_canonical(name, error);
  std::error_code no_link;
  const fs::path target = fs::read_symlink(path, no_link);
  return error || no_link ? path : fs::weakly_canonical(path.parent_path() / target, error);
}

bool still_at(const fs::path& path, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(path.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 &&
         named.st_ino == opened.st_ino && named.st_dev == opened.st_dev;
}

}  // namespace

Result<Ledger> load_result_file(const std::string& name) {
  const Result<std::string> bytes = read_bytes(name);
  if (!bytes) return bytes.error();
  Result<Ledger> ledger = read_result_file(*bytes);
  if (!ledger) return Error{name + ": " + ledger.error().message};
  return ledger;
}

// Any doubt is an error: a file taken for absent would be written over.
Result<bool> checkpoint_exists(const std::string& name) {
  std::error_code error;
  const fs::file_type type = fs::status(name, error).type();
  if (type == fs::file_type::not_found && fs::path(name).has_filename()) return false;
  if (type == fs::file_type::regular) return true;
  if (error) return system_error(name, error.value());
  return Error{name + ": It is not an ordinary file."};
}

Result<std::unique_ptr<Checkpoint>> Checkpoint::lock(const std::string& name) {
  if (const Result<bool> exists = checkpoint_exists(name); !exists) return exists.error();
  std::error_code error;
  const fs::path path = with_links_followed(fs::current_path(error) / name, error);
  if (error) return system_error(name, error.value());
  auto checkpoint = std::make_unique<Checkpoint>(name, path);
  const int cause = checkpoint->take_lock();
  if (cause == EWOULDBLOCK) return Error{name + ": It is in use by another queens command."};
  // The last two are one number on Linux, and two on macOS.
  if (std::set{ENOSYS, ENOLCK, EOPNOTSUPP, ENOTSUP}.contains(cause)) {
    note("queens: Warning: this file system has no locks. Run only one command on " + name + ".");
  } else if (cause != 0) {
    return system_error("Cannot write " + name, cause);
  }
  if (const Result<std::string> bytes = read_bytes(path)) checkpoint->bytes_ = *bytes;
  return checkpoint;
}

Checkpoint::Checkpoint(std::string name, fs::path path)
    : name_(std::move(name)), path_(std::move(path)), lock_path_(beside(".lock")) {}

Checkpoint::~Checkpoint() {
  if (lock_ < 0) return;
  unlink(lock_path_.c_str());
  close(lock_);
}

void Checkpoint::make_way_if_replaced() {
  const Result<std::string> found = read_bytes(path_);
  if (!found || *found == bytes_) return;
  const std::string replaced = name_;
  fs::path path = path_;
  for (std::error_code error; fs::exists(path, error);) path += ".new";
  path_ = path;
  name_ = path.string();
  note("queens: " + replaced +
       " was replaced by another file, which is left as it is. This count is saved in " + name_ +
       " from now on.");
}

std::optional<Error> Checkpoint::save(const Ledger& ledger) {
  make_way_if_replaced();
  std::string bytes = write_result_file(ledger);
  const fs::path next = beside(".next");
  unlink(next.c_str());  // A killed run may have left one.
  int cause = write_durably(next, bytes);
  // The new version keeps the permissions of the old, where the file system has any.
  if (struct stat old{}; cause == 0 && stat(path_.c_str(), &old) == 0) {
    chmod(next.c_str(), old.st_mode & kAnyoneMayWrite);
  }
  if (cause == 0 && std::rename(next.c_str(), path_.c_str()) != 0) cause = errno;
  if (cause != 0) {
    unlink(next.c_str());
    return system_error("Cannot save " + name_, cause);
  }
  sync_folder(path_.parent_path());
  bytes_ = std::move(bytes);
  return std::nullopt;
}

fs::path Checkpoint::beside(const char* suffix) const {
  return path_.parent_path() / ("." + path_.filename().string() + suffix);
}

// Returns 0 or an errno.
int Checkpoint::take_lock() {
  const fs::path& path = lock_path_;
  while (lock_ < 0) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, kAnyoneMayWrite);
    if (descriptor < 0) return errno;
    const int cause = flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
    // The last holder may have removed the file between our opening and our locking it.
    if (cause == 0 && still_at(path, descriptor)) {
      lock_ = descriptor;
    } else {
      close(descriptor);
    }
    if (cause != 0 && cause != EWOULDBLOCK) unlink(path.c_str());
    if (cause != 0) return cause;
  }
  return 0;
}

}  // namespace queens
