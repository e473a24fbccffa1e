#include "cli/given.hpp"

#include <filesystem>
#include <iterator>
#include <system_error>

#include "cli/position.hpp"
#include "kernel/check/exercise.hpp"

namespace queens {
namespace {

Result<std::optional<Position>> given_in(const std::string& file, int size) {
  const Result<std::string> text = text_of(file, kMaxTextBytes);
  const Result<Position> given = text ? read_given(*text, size) : text.error();
  if (given) return std::optional(*given);
  return Error{"The given position in " + source_name(file) + ": " + given.error().message};
}

}  // namespace

Result<GivenPositions> GivenPositions::open(const std::string& path, int size) {
  GivenPositions positions;
  positions.size_ = size;
  if (path.empty()) return positions;
  std::error_code failure;
  if (path == "-" || !std::filesystem::is_directory(path, failure)) {
    const Result<std::optional<Position>> given = given_in(path, size);
    if (!given) return given.error();
    positions.for_all_ = *given;
    return positions;
  }
  positions.folder_ = path;
  for (const auto& entry : std::filesystem::directory_iterator(path, failure)) {
    positions.files_by_stem_.emplace(entry.path().stem(), entry.path());
  }
  if (failure) return Error{path + ": " + failure.message() + "."};
  return positions;
}

Result<std::optional<Position>> GivenPositions::for_answer(const std::string& file) const {
  if (folder_.empty()) return for_all_;
  const std::string stem = std::filesystem::path(file).stem();
  const auto [first, end] = files_by_stem_.equal_range(stem);
  if (first == end) return Error{"No file in " + folder_ + " has the stem " + stem + "."};
  if (std::next(first) != end) {
    return Error{"More than one file in " + folder_ + " has the stem " + stem + "."};
  }
  // An answer that was its own exercise would pass with any solution.
  if (std::error_code unknown; std::filesystem::equivalent(first->second, file, unknown)) {
    return Error{"This is the given position itself. Keep the answers in another folder."};
  }
  return given_in(first->second, size_);
}

}  // namespace queens
