// A running `queens-gpu`, which lies beside this program.
#pragma once

#include <sys/types.h>

#include <string>

#include "kernel/result.hpp"

namespace queens {

class GpuProcess {
 public:
  // With a device's number it counts on that one; with "" it lists them. A failure to start shows
  // in the first read.
  explicit GpuProcess(const std::string& device);
  GpuProcess(const GpuProcess&) = delete;
  GpuProcess& operator=(const GpuProcess&) = delete;
  ~GpuProcess();

  void write(const std::string& text) const;

  // Without its line break. An error can follow a colon.
  Result<std::string> read_line(int most_seconds);

  // Makes a read fail at once. Any thread may call it.
  void interrupt() const;

 private:
  pid_t id_ = 0;
  int socket_ = -1;
  std::string unread_;
  std::string failure_;
};

}  // namespace queens
