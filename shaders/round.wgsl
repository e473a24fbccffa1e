// What every stage shares. A round is a list of pieces, each a unit or a part of a large one, that
// go through the stages together: order, quadrants, halves, strips, join. docs/gpu.md explains them.

const MAX_ROWS = 14u;  // Of a half, and the most columns of a quadrant.
const MATCHES = 5u;
const STRIP_KEYS = 32u;

// A key is looked up in four chunks of this many bits: as wide as workgroup memory allows.
override CHUNK_BITS: u32;
override TABLE_BITS = 4 * CHUNK_BITS;

// The diagonals that a placement uses: those that are looked up in x, the others in y.
alias Key = vec2u;

// Half, Match and the start of Piece mirror wasm/bindings/core/gpu.cpp.
struct Half {
  columns: u32,
  allowed: array<u32, MAX_ROWS>,
  expected_keys: u32,
}

struct RankRange { begin: u32, end: u32 }

struct Match {
  ranks: array<RankRange, 2>,
  weight: u32,
}

// The counters of one counting sort, with one more after the last bucket. They hold the buckets'
// sizes after counting, their ends after allotting, and their starts after writing.
struct Sort { first: u32, bits: u32 }

struct Piece {
  halves: array<Half, 2>,
  matches: array<Match, MATCHES>,
  sorts: array<Sort, 4 + 2 * MATCHES>,
}

fn quadrant_sort(side: u32, on_right: u32) -> u32 { return 2 * side + on_right; }
fn list_sort(match_index: u32, side: u32) -> u32 { return 4 + 2 * match_index + side; }

struct Round {
  stamp: u32,
  rows: u32,
  left_width: u32,
  // The kernel's key of each square, by side, column and row.
  square_keys: array<array<array<vec2u, MAX_ROWS>, 2 * MAX_ROWS>, 2>,
  pieces: array<Piece>,
}

// Where each diagonal of the kernel's keys goes in one piece's keys.
struct Order {
  leading: u32,  // So many of the most contested are in y. The next most contested start x.
  places: array<u32, 64>,
}

struct Total { low: atomic<u32>, high: atomic<u32> }

// What the host reads back.
struct Report {
  stamp: u32,
  groups_done: atomic<u32>,
  keys_needed: array<atomic<u32>, 2>,  // For quadrants, and for halves.
  tiles_built: atomic<u32>,
  strips_tested: atomic<u32>,
  totals: array<Total>,
}

// The first counter belongs to no sort. Once it is set the later stages do nothing.
const OVERFLOWED = 0u;

@group(0) @binding(0) var<storage> input: Round;
@group(0) @binding(1) var<storage, read_write> report: Report;

// Every workgroup ends with this, and the host knows how many it started.
fn sign_off(thread: u32) {
  if thread == 0 { atomicAdd(&report.groups_done, 1); }
}

fn low_bits(count: u32) -> u32 { return (1u << count) - 1; }

fn pattern_rank(pattern: u32) -> u32 {
  return select(pattern ^ low_bits(input.rows), pattern, (pattern & 1) != 0);
}

fn holds(range: RankRange, rank: u32) -> bool { return range.begin <= rank && rank < range.end; }
