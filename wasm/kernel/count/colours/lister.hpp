// Lists the peaceful placements of a class, for one set of columns at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kernel/count/colours/keys.hpp"

namespace queens::colours {

// It tables the placements of the upper and the lower rows apart, and pairs those.
class Lister {
 public:
  enum class Form : std::uint8_t { kKeys, kProbes };

  void begin(const Class& listed, Form form);

  // Writes each placement on these columns, with the bits of `stamp` set. Returns how many, or
  // nothing if they do not fit.
  std::optional<std::size_t> list(Lines columns, std::uint64_t stamp,
                                  std::span<std::uint64_t> out) const;

 private:
  struct Partial {
    Key key;
    std::uint64_t word;  // Its bits of what is written.
  };

  // The placements of some consecutive queens, by the columns that they take.
  struct Part {
    int queens = 0;
    std::vector<Partial> placements;
    std::vector<std::uint32_t> starts;  // For each set of columns, and one more for the end.

    void fill(const Class& listed, Form form, int first_queen, int end_queen);
    std::span<const Partial> on(Lines columns) const {
      return {placements.data() + starts[columns], placements.data() + starts[columns + 1]};
    }
  };

  Part upper_;
  Part lower_;
};

}  // namespace queens::colours
