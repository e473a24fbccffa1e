#include "kernel/gpu/round.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "gpu_shaders.hpp"

namespace queens::gpu {
namespace {

// Finer buckets than this filter no better, since probes are skipped a strip at a time.
constexpr double kKeysPerBucket = kStripKeys;

// Workgroups for so much work. Each shader strides on if there is more.
Word groups(double work, double each) {
  return static_cast<Word>(std::clamp(std::ceil(work / each), 1.0, 65535.0));
}

template <typename Struct>
void append(std::vector<Word>& words, const Struct& value) {
  const auto more = std::bit_cast<std::array<Word, sizeof(Struct) / sizeof(Word)>>(value);
  words.insert(words.end(), more.begin(), more.end());
}

Input input_for(int size, Word stamp) {
  Input input{
      stamp, static_cast<Word>(size / 2), static_cast<Word>(std::popcount(left_columns(size))), {}};
  for (const Side side : {Side::kTop, Side::kBottom}) {
    for (int column = 0; column < size; ++column) {
      for (int row = 0; row < size / 2; ++row) {
        const Key key = square_key(size, {board_row(size, side, row), column});
        input.square_keys[static_cast<int>(side)][column][row] = {static_cast<Word>(key),
                                                                  static_cast<Word>(key >> 32)};
      }
    }
  }
  return input;
}

}  // namespace

std::array<Stage, kStages> stages(std::size_t workgroup_bytes) {
  // The join's tables take 128 bytes for each value of a chunk, beside 7 kB of other things.
  const int chunk_bits =
      std::min(8, static_cast<int>(std::bit_width((workgroup_bytes - 7000) / 128)) - 1);
  const std::string shared = layout_in_wgsl() + wgsl_constant("CHUNK_BITS", chunk_bits) +
                             wgsl_constant("TABLE_BITS", 4 * chunk_bits) + shaders::round;
  const std::string counting = shared + "const WRITING = false;\n";
  const std::string writing = shared + "const WRITING = true;\n";
  const std::string of_quadrants =
      shared + "const HALVES = false;\n" + wgsl_constant("THREADS", 64);
  const std::string of_halves = shared + "const HALVES = true;\n" + wgsl_constant("THREADS", 256);
  const std::vector quadrant_buffers{kInput, kReport, kOrders, kCounters, kQuadrantKeys};
  const std::vector half_buffers{kInput, kReport, kOrders, kCounters, kQuadrantKeys, kKeys};
  return {{
      {"order", shared + shaders::order, {kInput, kReport, kOrders}},
      {"count quadrants", counting + shaders::quadrants, quadrant_buffers},
      {"allot quadrants",
       of_quadrants + shaders::allot,
       {kInput, kReport, kCounters, kQuadrantKeys}},
      {"write quadrants", writing + shaders::quadrants, quadrant_buffers},
      {"count halves", counting + shaders::halves, half_buffers},
      {"allot halves", of_halves + shaders::allot, {kInput, kReport, kCounters, kKeys}},
      {"write halves", writing + shaders::halves, half_buffers},
      {"strips", shared + shaders::strips, {kInput, kReport, kKeys, kStrips}},
      {"join", shared + shaders::join, {kInput, kReport, kCounters, kKeys, kStrips}},
  }};
}

Round lay_out(int size, std::span<const BatchPiece> pieces, Word stamp, Room room) {
  const int rows = size / 2;
  Round round;
  append(round.input, input_for(size, stamp));
  Word counters = kOverflowed + 1;
  Word lists = 0;
  double keys = 0;
  for (const BatchPiece& entry : pieces) {
    Piece piece = entry.piece;
    lists = std::max<Word>(lists, lists_of(piece));
    for (int sort = 0; sort < kQuadrants + kLists; ++sort) {
      const double length = sort < kQuadrants ? 0 : expected_keys(piece, rows, sort - kQuadrants);
      const Word bits =
          sort < kQuadrants ? rows : std::bit_width(static_cast<Word>(length / kKeysPerBucket));
      piece.sorts[sort] = {counters, bits};
      counters += (1U << bits) + 1;
      keys += length;
    }
    append(round.input, piece);
  }

  const auto count = static_cast<Word>(pieces.size());
  round.bytes_to_clear[kReport] = sizeof(Report) + count * sizeof(Total);
  round.bytes_to_clear[kCounters] = counters * sizeof(Word);
  round.bytes = round.bytes_to_clear;
  round.bytes[kInput] = round.input.size() * sizeof(Word);
  round.bytes[kOrders] = count * sizeof(Order);
  // So that they seldom have to be made anew.
  for (std::size_t& bytes : round.bytes) bytes = std::bit_ceil(bytes);
  round.bytes[kQuadrantKeys] = room[0] * sizeof(Key);
  round.bytes[kKeys] = room[1] * sizeof(Key);
  round.bytes[kStrips] = room[1] / kStripKeys * sizeof(Word);

  const std::array<Word, 3> quadrants{groups(std::pow(rows, rows > 8 ? 3 : 2), 64), kQuadrants,
                                      count};
  // An odd stride spreads the patterns that have the right number of rows evenly.
  const std::array<Word, 3> halves{groups(1U << rows, rows > 9 ? 8 : 128) | 1, 2, count};
  round.grids = {{{1, count, 1},
                  quadrants,
                  {kQuadrants, count, 1},
                  quadrants,
                  halves,
                  {lists, count, 1},
                  halves,
                  {groups(keys, 8192), 1, 1},
                  {groups(keys / count, 4096), count, 1}}};
  return round;
}

}  // namespace queens::gpu
