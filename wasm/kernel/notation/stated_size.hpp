// Finds the size that a text states: "n = 8", "size: 8" or "8x8".
#pragma once

#include <string>

namespace queens::notation {

// Blanks each statement of a size up to `max_size`. Returns the size if they name just one, else 0.
int take_stated_size(std::string& text, int max_size);

}  // namespace queens::notation
