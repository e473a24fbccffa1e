// --given: the position that was set, for the whole class or for each student.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "kernel/board.hpp"
#include "kernel/result.hpp"

namespace queens {

class GivenPositions {
 public:
  // `path` is a file, a folder, or empty for no position. `size` is 0 if the texts are to show it.
  static Result<GivenPositions> open(const std::string& path, int size);

  // What the answer in this file is held to. In a folder, that is the file of the same stem:
  // ada.fen for answers/ada.txt. It is an error if there is none, or more than one.
  Result<std::optional<Position>> for_answer(const std::string& file) const;

 private:
  int size_ = 0;
  std::optional<Position> for_all_;
  std::string folder_;
  std::multimap<std::string, std::string> files_by_stem_;
};

}  // namespace queens
