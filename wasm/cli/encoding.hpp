// Turns the bytes of a text file into the UTF-8 that the kernel reads.
#pragma once

#include <string>

#include "kernel/result.hpp"

namespace queens {

// Windows PowerShell's `>` writes UTF-16. A text that is UTF-8 already is not copied.
Result<std::string> as_utf8(std::string bytes);

}  // namespace queens
