// A round: the pieces that go to a GPU in one submission, and the stages that they go through.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "kernel/gpu/backlog.hpp"

namespace queens::gpu {

enum BufferIndex : std::uint8_t {
  kInput,
  kReport,
  kOrders,
  kCounters,
  kQuadrantKeys,
  kKeys,
  kStrips,
  kBuffers
};

struct Stage {
  std::string name;
  // Whole WGSL, whose entry point is `main`. Its constants are in the text, since Safari refuses
  // most uses of those that a pipeline passes.
  std::string code;
  std::vector<BufferIndex> buffers;  // By binding.
};

constexpr std::size_t kStages = 9;

// In the order of dispatch. More workgroup memory means fewer look-ups.
std::array<Stage, kStages> stages(std::size_t workgroup_bytes);

// How many keys the two largest buffers hold: for quadrants, and for halves.
using Room = std::array<std::size_t, 2>;

// The host makes each buffer at least so large and clears its start, writes the input, dispatches
// each stage on its grid, and reads the report back.
struct Round {
  std::vector<Word> input;
  std::array<std::size_t, kBuffers> bytes{};
  std::array<std::size_t, kBuffers> bytes_to_clear{};
  std::array<std::array<Word, 3>, kStages> grids{};
};

Round lay_out(int size, std::span<const BatchPiece> pieces, Word stamp, Room room);

}  // namespace queens::gpu
