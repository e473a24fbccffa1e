// queens count --approximate
#include <array>
#include <cstdio>
#include <random>

#include "cli/json.hpp"
#include "cli/subcommands.hpp"
#include "kernel/large/approximation.hpp"

namespace queens {
namespace {

std::string in_digits(double value, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, value);
  return text.data();
}

}  // namespace

Exit print_approximation(const CountOptions& options) {
  const int size = options.size.value_or(0);
  if (size < 1 || size > kMaxApproximatedSize) {
    return fail(Exit::kBadInput, "--approximate takes a size from 1 to " +
                                     std::to_string(kMaxApproximatedSize) + ".");
  }
  const std::uint32_t seed = options.seed.value_or(std::random_device()());
  const Approximation found =
      sharpened({}, size, seed, options.samples.value_or(usual_samples(size)));
  const std::string value = in_digits(found.value, 5);
  const std::string error = in_digits(found.error(), 3);
  if (options.run.json) {
    print(json_line({{"n", size},
                     {"kind", "approximation"},
                     {"value", std::stod(value)},
                     {"error", std::stod(error)},
                     {"samples", found.samples},
                     {"seed", seed}}));
  } else {
    note("An estimate and its standard error, from " + std::to_string(found.samples) +
         " samples with seed " + std::to_string(seed) + ". It is not a count.");
    print(value + ' ' + error + '\n');
  }
  return Exit::kDone;
}

}  // namespace queens
