#include "kernel/gpu/layout.hpp"

#include <cstddef>
#include <utility>

namespace queens::gpu {
namespace {

template <typename T>
struct Type {};

std::string name_of(Type<Word>) { return "u32"; }
std::string name_of(Type<Atomic>) { return "atomic<u32>"; }
std::string name_of(Type<HalfSquares>) { return "HalfSquares"; }
std::string name_of(Type<Ranks>) { return "Ranks"; }
std::string name_of(Type<MatchRanks>) { return "MatchRanks"; }
std::string name_of(Type<Sort>) { return "Sort"; }
std::string name_of(Type<Piece>) { return "Piece"; }
std::string name_of(Type<Input>) { return "Input"; }
std::string name_of(Type<Order>) { return "Order"; }
std::string name_of(Type<Total>) { return "Total"; }
std::string name_of(Type<Report>) { return "Report"; }

template <typename T, std::size_t kLength>
std::string name_of(Type<std::array<T, kLength>>) {
  return "array<" + name_of(Type<T>{}) + ", " + std::to_string(kLength) + ">";
}

template <typename T, std::size_t kOffset>
struct Field {
  const char* name;
};

#define QUEENS_FIELD(Struct, member) \
  Field<decltype(Struct::member), offsetof(Struct, member)> { #member }

// `rest` declares an array that runs on to the end of the buffer.
template <typename Struct, typename... Types, std::size_t... kOffsets>
std::string declare(const char* rest, Field<Types, kOffsets>... fields) {
  static_assert(
      [] {
        std::size_t end = 0;
        return ((kOffsets == std::exchange(end, end + sizeof(Types))) && ...) &&
               end == sizeof(Struct);
      }(),
      "WGSL lays the fields end to end, so each must be listed, in order");
  std::string text = "struct " + name_of(Type<Struct>{}) + " { ";
  ((text += std::string(fields.name) + ": " + name_of(Type<Types>{}) + ", "), ...);
  return text + rest + " }\n";
}

}  // namespace

std::string wgsl_constant(const char* name, int value) {
  return std::string("const ") + name + " = " + std::to_string(value) + "u;\n";
}

std::string layout_in_wgsl() {
  return wgsl_constant("MAX_ROWS", kMaxHalfRows) + wgsl_constant("MATCHES", kMatches) +
         wgsl_constant("QUADRANTS", kQuadrants) + wgsl_constant("STRIP_KEYS", kStripKeys) +
         wgsl_constant("OVERFLOWED", kOverflowed) +
         declare<HalfSquares>("", QUEENS_FIELD(HalfSquares, columns),
                              QUEENS_FIELD(HalfSquares, allowed),
                              QUEENS_FIELD(HalfSquares, expected_keys)) +
         declare<Ranks>("", QUEENS_FIELD(Ranks, begin), QUEENS_FIELD(Ranks, end)) +
         declare<MatchRanks>("", QUEENS_FIELD(MatchRanks, ranks),
                             QUEENS_FIELD(MatchRanks, weight)) +
         declare<Sort>("", QUEENS_FIELD(Sort, first), QUEENS_FIELD(Sort, bits)) +
         declare<Piece>("", QUEENS_FIELD(Piece, halves), QUEENS_FIELD(Piece, matches),
                        QUEENS_FIELD(Piece, sorts)) +
         declare<Input>("pieces: array<Piece>", QUEENS_FIELD(Input, stamp),
                        QUEENS_FIELD(Input, rows), QUEENS_FIELD(Input, left_width),
                        QUEENS_FIELD(Input, square_keys)) +
         declare<Order>("", QUEENS_FIELD(Order, leading), QUEENS_FIELD(Order, places)) +
         declare<Total>("", QUEENS_FIELD(Total, low), QUEENS_FIELD(Total, high)) +
         declare<Report>("totals: array<Total>", QUEENS_FIELD(Report, stamp),
                         QUEENS_FIELD(Report, groups_done), QUEENS_FIELD(Report, keys_needed),
                         QUEENS_FIELD(Report, tiles_built), QUEENS_FIELD(Report, strips_tested));
}

}  // namespace queens::gpu
