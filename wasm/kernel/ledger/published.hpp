// What is known of the totals. It is only compared with, and is never the source of a result.
#pragma once

#include <array>

#include "kernel/board.hpp"
#include "kernel/message.hpp"

namespace queens {

// All solutions, for n = 1 to 27 (OEIS A000170). Nobody has published Q(28).
constexpr std::array<Count, 27> kPublishedTotals{1,
                                                 0,
                                                 0,
                                                 2,
                                                 10,
                                                 4,
                                                 40,
                                                 92,
                                                 352,
                                                 724,
                                                 2680,
                                                 14200,
                                                 73712,
                                                 365596,
                                                 2279184,
                                                 14772512,
                                                 95815104,
                                                 666090624,
                                                 4968057848,
                                                 39029188884,
                                                 314666222712,
                                                 2691008701644,
                                                 24233937684440,
                                                 227514171973736,
                                                 2207893435808352,
                                                 22317699616364044,
                                                 234907967154122528};

// Why this cannot be the number of solutions of the empty board. Empty if it can.
Message objection_to(int size, Count total);

}  // namespace queens
