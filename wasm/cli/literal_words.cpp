#include "cli/literal_words.hpp"

#include <filesystem>
#include <system_error>
#include <utility>

namespace queens {
namespace {

// No word of a command line can hold this character.
constexpr char kMark = '\0';

bool is_option(const std::string& word) { return word.size() > 1 && word.front() == '-'; }

// As in `--position=FILE` and `-pFILE`.
bool holds_its_value(const std::string& option) {
  return option.starts_with("--") ? option.find('=') != std::string::npos : option.size() > 2;
}

}  // namespace

MarkedWords marked(std::span<const std::string> words,
                   const std::function<bool(const std::string&)>& takes_value) {
  MarkedWords result;
  bool options_ended = false;
  bool value_is_next = false;
  for (const std::string& word : words) {
    if (std::exchange(value_is_next, false) || options_ended || !is_option(word)) {
      result.words.push_back(kMark + word);
    } else if (word == "--") {
      options_ended = true;
      result.in_doubt.clear();
    } else {
      result.words.push_back(holds_its_value(word) ? word + kMark : word);
      value_is_next = takes_value(word);
      if (std::error_code unknown; std::filesystem::exists(word, unknown)) result.in_doubt = word;
    }
  }
  return result;
}

std::string unmarked(std::string word) {
  std::erase(word, kMark);
  return word;
}

}  // namespace queens
