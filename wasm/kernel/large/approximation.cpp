#include "kernel/large/approximation.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "kernel/rng.hpp"

namespace queens {
namespace {

// With so many descents, a sample has no heavy tail, and the standard error can be trusted.
constexpr int kPopulation = 256;

// One way down the search that fills the row with the fewest open squares first.
class Descent {
 public:
  explicit Descent(int size) : empty_(size) {
    for (int row = 0; row < size; ++row) {
      // Of rows with as few squares the first is chosen, and the middle ones are the tightest.
      rows_[row].index = size / 2 + (row % 2 == 0 ? row / 2 : -(row + 1) / 2);
      for (int column = 0; column < size; ++column) rows_[row].open[column / 64] |= bit_of(column);
      rows_[row].options = size;
    }
  }

  // Places a queen at random. Returns the number of choices that she had, times the growth of the
  // board's promise; 0 at a dead end.
  double step(Rng& rng) {
    const auto tightest =
        std::min_element(rows_.begin(), rows_.begin() + empty_,
                         [](const Row& a, const Row& b) { return a.options < b.options; });
    const Row chosen = *tightest;
    std::copy(tightest + 1, rows_.begin() + empty_--, tightest);
    const int column = chosen.open_square(rng.below(chosen.options));
    double promise = 1;
    for (int i = 0; i < empty_; ++i) {
      Row& row = rows_[i];
      const int apart = row.index - chosen.index;
      for (const int attacked : {column - apart, column, column + apart}) row.strike(attacked);
      promise *= row.options;
    }
    promise = std::sqrt(promise);
    return chosen.options * promise / std::exchange(promise_, promise);
  }

 private:
  static std::uint64_t bit_of(int column) { return std::uint64_t{1} << column % 64; }

  struct Row {
    std::array<std::uint64_t, 2> open{};
    int index = 0;
    int options = 0;

    void strike(int column) {
      // A square off the board is taken for the last bit, which is never open.
      const unsigned place = std::min(static_cast<unsigned>(column), 127U);
      std::uint64_t& word = open[place / 64];
      options -= static_cast<int>(word >> place % 64 & 1);
      word &= ~(std::uint64_t{1} << place % 64);
    }

    int open_square(int skip) const {
      const int low = std::popcount(open[0]);
      std::uint64_t word = open[skip < low ? 0 : 1];
      for (int left = skip < low ? skip : skip - low; left > 0; --left) word &= word - 1;
      return std::countr_zero(word) + (skip < low ? 0 : 64);
    }
  };
  static_assert(kMaxApproximatedSize < 127);

  std::array<Row, kMaxApproximatedSize> rows_;  // The empty ones come first.
  int empty_;
  // A guess at how many solutions lie below: the root of the product of the empty rows' options. It
  // is 1 at both ends, so it drops out of the result, and only steers the resampling.
  double promise_ = 1;
};

// Sequential Monte Carlo: Knuth's estimator for a whole population at once. After each step the
// descents with great weights are copied over those with small ones, and the product of the mean
// weights is an unbiased estimate of the count.
double one_sample(int size, Rng rng) {
  std::vector<Descent> descents(kPopulation, Descent(size));
  std::array<double, kPopulation> weights;
  std::array<int, kPopulation> copies;
  double estimate = 1;
  for (int placed = 0; placed < size; ++placed) {
    double sum = 0;
    for (int i = 0; i < kPopulation; ++i) sum += weights[i] = descents[i].step(rng);
    if (sum == 0) return 0;
    estimate *= sum / kPopulation;

    // Systematic resampling: evenly spaced marks, from a random start, fall among the weights.
    const double start = rng.bits() / 0x1p32;
    double behind = 0;
    for (int i = 0, marks = 0; i < kPopulation; ++i) {
      behind += weights[i];
      const int so_far = static_cast<int>(behind / sum * kPopulation + start);
      copies[i] = so_far - std::exchange(marks, so_far);
    }
    for (int from = 0, to = 0; to < kPopulation; ++to) {
      if (copies[to] != 0) continue;
      while (copies[from] < 2) ++from;
      --copies[from];
      descents[to] = descents[from];
    }
  }
  return estimate;
}

}  // namespace

double Approximation::error() const { return std::sqrt(squares / (samples - 1) / samples); }

int usual_samples(int size) { return std::min(1'000'000 / (size * size), 2000); }

// Welford's running mean and variance.
Approximation sharpened(Approximation so_far, int size, std::uint32_t seed, int samples) {
  for (; samples > 0; --samples) {
    const double sample = one_sample(size, Rng(std::uint64_t{seed} << 32 | so_far.samples));
    const double distance = sample - so_far.value;
    so_far.value += distance / ++so_far.samples;
    so_far.squares += distance * (sample - so_far.value);
  }
  return so_far;
}

}  // namespace queens
