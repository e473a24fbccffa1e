// The inner loops of the colour split. They are compiled once for each instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "kernel/count/colours/keys.hpp"
#include "kernel/count/colours/tally.hpp"
#include "kernel/count/colours/tile.hpp"

namespace queens::colours {

// For each diagonal, how many keys use it.
using Usage = std::array<std::uint16_t, 64>;

// The two diagonals of each square of the probes' class, by its queen and its column.
struct ProbeSquares {
  explicit ProbeSquares(const Class& of);

  // How many values a digit takes. One beyond the last queen's is 0, or else holds diagonals.
  int values(int digit) const {
    if (digit < queens) return columns;
    return digit < digits_of(queens) ? 1 : 1 << kDigitBits;
  }

  int queens;
  int columns;
  std::array<std::array<std::array<std::uint8_t, 2>, 1 << kDigitBits>, kMostQueens> diagonals{};
};

// A cell of a table is below this, so that it is multiplied as a signed 16-bit number.
constexpr int kCellLimit = 1 << 15;

// Every list of probes, in or out, must have kOverrun elements of room after it.
class Loops {
 public:
  // Both take kTileKeys keys. Key i becomes bit i / kTileWords of word i % kTileWords.
  virtual Usage usage(const Key* keys) const = 0;
  virtual void transpose(Key* keys) const = 0;

  // Copies the probes that use none of the diagonals. Returns how many.
  virtual std::size_t filter(std::span<const Probe> probes, Key diagonals, Probe* out) const = 0;

  // Adds each pair of a key and a probe that are at peace. The probes are in order of their labels.
  virtual void add_hits(Tile tile, const ProbeSquares& squares, std::span<Probe> probes,
                        Tally& tally) const = 0;

  // Takes kSquare rows of a stripe, and writes their bytes as cells: those of the first label, then
  // of the next, for `labels` in all, rounded up to kSquare.
  virtual void turn(const std::uint8_t* bytes, Label labels, std::int16_t* cells) const = 0;

  // Takes kSquare labels of a stripe's rows, and as many cells for each row. Returns the sum of
  // byte times cell times the lesser of the row's weight and the label's.
  virtual Count multiply(const std::uint8_t* bytes, const std::int16_t* cells,
                         std::span<const std::int16_t> row_weights,
                         const std::int16_t* label_weights) const = 0;

 protected:
  ~Loops() = default;
};

// For one of Highway's targets, such as chosen_target().
const Loops& loops_for(std::int64_t target);

}  // namespace queens::colours
