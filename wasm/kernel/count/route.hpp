// Two ways to the same subtotal.
#pragma once

#include <cstdint>

namespace queens {

// The other route lists, cuts and joins a unit differently, so it is a check on the usual one. It
// may take a few times as long.
enum class Route : std::uint8_t { kUsual, kOther };

}  // namespace queens
