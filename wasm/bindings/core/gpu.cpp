// Units as the shaders take them. The host code in web/worker/gpu/ only packs these into buffers.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bindings/plan_value.hpp"
#include "kernel/count/counter.hpp"
#include "kernel/count/estimate.hpp"
#include "kernel/count/matcher.hpp"
#include "kernel/count/units.hpp"

namespace queens {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Words);

// A unit, or a part of one. Its matches differ in ranks and weight alone; unused ones weigh 0.
// shaders/round.wgsl and web/worker/gpu/pieces.ts have the same layout.
struct Piece {
  struct Squares {
    Columns columns = 0;
    std::array<Columns, kMaxHalfRows> allowed{};
    std::uint32_t expected_keys = 0;
  };
  struct Ranks {
    RankRange top{0, 0};
    RankRange bottom{0, 0};
    int weight = 0;
  };

  Half half(Side side, RankRange ranks = {}) const {
    const Squares& squares = halves[static_cast<int>(side)];
    return {side, squares.columns, squares.allowed, ranks};
  }
  void set(Half half) {
    half.ranks = {};
    halves[static_cast<int>(half.side)] = {half.columns, half.allowed,
                                           static_cast<std::uint32_t>(expected_keys(half))};
  }

  std::array<Squares, 2> halves;
  std::array<Ranks, 5> matches;
};

Words to_words(const void* data, std::size_t bytes) {
  return Words(typed_array<std::uint32_t>(
      "Uint32Array", {static_cast<const std::uint32_t*>(data), bytes / sizeof(std::uint32_t)}));
}

Piece piece_of(const Words& words) {
  Piece piece;
  const auto view = emscripten::typed_memory_view(sizeof piece / sizeof(std::uint32_t),
                                                  reinterpret_cast<std::uint32_t*>(&piece));
  emscripten::val(view).call<void>("set", words);
  return piece;
}

// The part of struct Round in shaders/round.wgsl that comes before the pieces.
Words describe_board(int size) {
  struct {
    int stamp, rows, left_width, padding;
    Key square_keys[2][kMaxCountSize][kMaxHalfRows];
  } board{0, size / 2, std::popcount(left_columns(size)), 0, {}};
  for (const Side side : {Side::kTop, Side::kBottom}) {
    for (int column = 0; column < size; ++column) {
      for (int row = 0; row < board.rows; ++row) {
        board.square_keys[static_cast<int>(side)][column][row] =
            square_key(size, {board_row(size, side, row), column});
      }
    }
  }
  return to_words(&board, sizeof board);
}

// One piece for each unit.
Words describe_units(const PlanValue& spec, UnitIndex begin, UnitIndex end) {
  const Units units(require_plan(spec));
  std::vector<Piece> pieces(end - begin);
  for (Piece& piece : pieces) {
    const std::vector<Match> matches = units.matches(begin++);
    if (matches.empty()) continue;
    piece.set(matches[0].top);
    piece.set(matches[0].bottom);
    std::ranges::transform(matches, piece.matches.begin(), [](const Match& match) {
      return Piece::Ranks{match.top.ranks, match.bottom.ranks, match.weight};
    });
  }
  return to_words(pieces.data(), pieces.size() * sizeof(Piece));
}

// Two pieces that share out the larger half.
Words split_piece(const Words& words) {
  const Piece whole = piece_of(words);
  const bool top = whole.halves[0].expected_keys > whole.halves[1].expected_keys;
  const auto parts = split(whole.half(top ? Side::kTop : Side::kBottom));
  std::array pieces{whole, whole};
  for (const int i : {0, 1}) pieces[i].set(parts[i]);
  return to_words(&pieces, sizeof pieces);
}

// On the CPU.
Count count_piece(const PlanValue& spec, const Words& words) {
  const Plan plan = require_plan(spec);
  const Piece piece = piece_of(words);
  Matcher matcher(*available_simd().front(), plan, counter_memory(std::min(plan.size(), 22)));
  Count count = 0;
  for (const auto& [top, bottom, weight] : piece.matches) {
    if (weight == 0) break;
    count +=
        matcher.count({piece.half(Side::kTop, top), piece.half(Side::kBottom, bottom), weight});
  }
  return count;
}

struct KnownUnitValue {
  PlanValue plan{emscripten::val()};
  UnitIndex unit = 0;
  Count subtotal = 0;
};

KnownUnitValue known_unit() {
  return {write_plan(Plan::total(kKnownUnit.size, kKnownUnit.name)), kKnownUnit.unit,
          kKnownUnit.in_total};
}

}  // namespace

EMSCRIPTEN_BINDINGS(gpu) {
  emscripten::register_type<Words>("Uint32Array<ArrayBuffer>");
  emscripten::value_object<KnownUnitValue>("KnownUnit")
      .field("plan", &KnownUnitValue::plan)
      .field("unit", &KnownUnitValue::unit)
      .field("subtotal", &KnownUnitValue::subtotal);
  emscripten::function("describeBoard(size)", &describe_board);
  emscripten::function("describeUnits(plan, begin, end)", &describe_units);
  emscripten::function("splitPiece(piece)", &split_piece);
  emscripten::function("countPiece(plan, piece)", &count_piece);
  emscripten::function("knownUnit", &known_unit);
}

}  // namespace queens
