// What every stage shares. A round is a list of pieces, each a unit or a part of a large one, that
// go through the stages together: order, quadrants, halves, strips, join. docs/gpu-internals.md explains them.

// The kernel puts the shared structures and constants before this text: see wasm/kernel/gpu/layout.hpp.
// A key is looked up in four chunks of CHUNK_BITS, TABLE_BITS in all: as wide as workgroup memory allows.

// The diagonals that a placement uses: those that are looked up in x, the others in y.
alias Key = vec2u;

fn quadrant_sort(side: u32, on_right: u32) -> u32 { return 2 * side + on_right; }
fn list_sort(match_index: u32, side: u32) -> u32 { return QUADRANTS + 2 * match_index + side; }

@group(0) @binding(0) var<storage> input: Input;
@group(0) @binding(1) var<storage, read_write> report: Report;

// Every workgroup ends with this, and the host knows how many it started.
fn sign_off(thread: u32) {
  if thread == 0 { atomicAdd(&report.groups_done, 1); }
}

fn low_bits(count: u32) -> u32 { return (1u << count) - 1; }

fn pattern_rank(pattern: u32) -> u32 {
  return select(pattern ^ low_bits(input.rows), pattern, (pattern & 1) != 0);
}

fn holds(range: Ranks, rank: u32) -> bool { return range.begin <= rank && rank < range.end; }
