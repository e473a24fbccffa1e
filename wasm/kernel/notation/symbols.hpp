// Replaces the typographer's and the terminal's symbols with the plain ones that they stand for.
#pragma once

#include <string>
#include <string_view>

namespace queens::notation {

// Curly quotes become straight, chess queens Q, box drawing + - and |, and every line ends in \n.
// "3.0", "3e+00" and "np.int64(3)" become 3. Colour codes and invisible characters go. Of a web
// address, only the position in it stays. Letters of any alphabet stay as they are.
std::string with_plain_symbols(std::string_view text);

}  // namespace queens::notation
