// Finds the size that a text states: "n = 8", "size: 8" or "8x8".
#pragma once

#include <string>

namespace queens::notation {

struct StatedSize {
  int size = 0;  // Unless the text names none, or several.
  bool several = false;
};

// Blanks each statement of a size up to `max_size`.
StatedSize take_stated_size(std::string& text, int max_size);

}  // namespace queens::notation
