// Keeps CLI11 from finding a meaning in a file's name.
//
// It takes `[a,b]` for a list, `{}` for an empty one, `%%` and `++` for separators, and `--` for
// the end of the subcommand, and has no switch against that. So each word that may be a name gets a
// mark that hides its shape, and each option takes the mark off again.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace queens {

struct MarkedWords {
  std::vector<std::string> words;  // Without the `--` that ended the options.
  // An option that is also the name of a file here, on a line with no `--`. A `*` may have put it
  // there. Empty if there is none.
  std::string in_doubt;
};

// Marks the words that follow a subcommand. `takes_value` tells which options use the next word.
MarkedWords marked(std::span<const std::string> words,
                   const std::function<bool(const std::string&)>& takes_value);

std::string unmarked(std::string word);

}  // namespace queens
