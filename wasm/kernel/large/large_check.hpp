// Checks one board larger than kMaxSize, written as a list or as pairs.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kernel/large/large_board.hpp"
#include "kernel/notation/reading.hpp"
#include "kernel/solver/findings.hpp"

namespace queens {

struct LargeVerdict {
  std::string summary;  // How the text was read.
  std::size_t queens = 0;
  BoardReport report;  // It names squares by the text's own numbers.
};

// Nothing if the text is not of such a board, and so is for read_positions(). It is, if the options
// give such a size, or give none and the text's numbers look like one.
std::optional<Result<LargeVerdict>> check_large_board(std::string_view text,
                                                      const ReadOptions& options,
                                                      std::optional<Expectation> expected,
                                                      int max_size);

}  // namespace queens
