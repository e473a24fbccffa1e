// Reads the file that --position names.
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <utility>

#include "cli/encoding.hpp"
#include "cli/position.hpp"

namespace queens {
namespace {

constexpr std::array kHowToAnswer{
    " Give --origin 0 or --origin 1.", " Give --mark queen or --mark blocked.",
    " Give --order rows or --order columns.", " Give --doubtful text or --doubtful board."};

}  // namespace

Result<std::string> text_of(const std::string& name, std::size_t limit) {
  const auto close = [](std::FILE* opened) { std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      name == "-" ? nullptr : std::fopen(name.c_str(), "rb"));
  std::FILE* const file = name == "-" ? stdin : opened.get();
  if (file == nullptr) return Error{std::strerror(errno) + std::string(".")};
  std::error_code unknown;
  const auto bytes = name == "-" ? 0 : std::filesystem::file_size(name, unknown);
  if (!unknown && bytes > limit) return text_too_large(limit);
  std::string text;
  text.reserve(unknown ? 0 : bytes);
  std::array<char, 1 << 16> buffer;
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    const std::size_t length = std::fread(buffer.data(), 1, buffer.size(), file);
    if (text.size() + length > limit) return text_too_large(limit);
    text.append(buffer.data(), length);
  }
  if (std::ferror(file) != 0) return Error{std::strerror(errno) + std::string(".")};
  return as_utf8(std::move(text));
}

Result<Reading> beyond_doubt(Result<Reading> reading) {
  if (!reading) return reading;
  for (const Question& question : reading->questions) {
    if (!question.doubt.empty())
      return Error{english(question.doubt) + kHowToAnswer[static_cast<int>(question.topic)]};
  }
  return reading;
}

std::string source_name(const std::string& file) { return file == "-" ? "standard input" : file; }

Result<Position> read_position(const PositionOptions& options, std::optional<int> size) {
  if (options.file.empty() && size) return Position{*size, {}, {}};
  if (options.file.empty()) return Error{"Give the board's size, or --position FILE."};
  if (size > kMaxSize) return position_too_large();
  ReadOptions settings = options.reading;
  settings.size = size.value_or(0);
  const Result<std::string> text = text_of(options.file, kMaxTextBytes);
  const Result<Reading> reading =
      beyond_doubt(text ? read_position(*text, settings) : text.error());
  if (!reading) return Error{source_name(options.file) + ": " + reading.error().message};
  return reading->boards[0].position;
}

}  // namespace queens
