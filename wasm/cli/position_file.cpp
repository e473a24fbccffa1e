// Reads the file that --position names.
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>

#include "cli/position.hpp"

namespace queens {
namespace {

constexpr std::array kHowToAnswer{
    " Give --origin 0 or --origin 1.", " Give --mark queen or --mark blocked.",
    " Give --order rows or --order columns.", " Give --doubtful text or --doubtful board."};

// A file that is too large is refused unread, and a stream as soon as it passes the limit.
Result<std::string> text_of(const std::string& name) {
  const auto close = [](std::FILE* opened) { std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      name == "-" ? nullptr : std::fopen(name.c_str(), "rb"));
  std::FILE* const file = name == "-" ? stdin : opened.get();
  if (file == nullptr) return Error{std::strerror(errno) + std::string(".")};
  std::error_code unknown;
  const auto bytes = name == "-" ? 0 : std::filesystem::file_size(name, unknown);
  if (!unknown && bytes > kMaxTextBytes) return text_too_large(kMaxTextBytes);
  std::string text;
  text.reserve(unknown ? 0 : bytes);
  std::array<char, 1 << 16> buffer;
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t length = std::fread(buffer.data(), 1, buffer.size(), file);
    if (text.size() + length > kMaxTextBytes) return text_too_large(kMaxTextBytes);
    text.append(buffer.data(), length);
  }
  if (std::ferror(file) != 0) return Error{std::strerror(errno) + std::string(".")};
  return text;
}

Result<Reading> read_with(Result<Reading> (*read)(std::string_view, const ReadOptions&),
                          const PositionOptions& options, std::optional<int> size) {
  const Result<std::string> text = text_of(options.file);
  if (!text) return text.error();
  ReadOptions settings = options.reading;
  settings.size = size.value_or(0);
  Result<Reading> reading = read(*text, settings);
  if (!reading) return reading;
  for (const Question& question : reading->questions) {
    if (!question.doubt.empty())
      return Error{question.doubt + kHowToAnswer[static_cast<int>(question.topic)]};
  }
  return reading;
}

}  // namespace

std::string source_name(const std::string& file) { return file == "-" ? "standard input" : file; }

Result<Reading> read_boards(const PositionOptions& options, std::optional<int> size) {
  return read_with(read_positions, options, size);
}

Result<Position> read_position(const PositionOptions& options, std::optional<int> size) {
  if (options.file.empty() && size) return Position{*size, {}, {}};
  if (options.file.empty()) return Error{"Give the board's size, or --position FILE."};
  const Result<Reading> reading = read_with(read_position, options, size);
  if (!reading) return Error{source_name(options.file) + ": " + reading.error().message};
  return reading->boards[0].position;
}

}  // namespace queens
