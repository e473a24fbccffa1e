// About how many solutions a board has, by random sampling. docs/any-size.md has the method.
#pragma once

#include <cstdint>

namespace queens {

constexpr int kMaxApproximatedSize = 100;

// Samples are very uneven, so fewer than these give no honest idea of their error.
constexpr int kLeastSamples = 50;

// The mean of independent samples.
struct Approximation {
  int samples = 0;
  double value = 0;
  double squares = 0;  // The sum of the squared distances from `value`.

  // One standard error of `value`. It takes two samples.
  double error() const;
};

// As many samples as take about a second.
int usual_samples(int size);

// Adds the next so many samples of a seed.
Approximation sharpened(Approximation so_far, int size, std::uint32_t seed, int samples);

}  // namespace queens
