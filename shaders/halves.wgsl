// Lists the keys of each half by putting its quadrants together, sorted on the most contested
// diagonals. It runs twice: to count them, then, with WRITING set, to write them.

const THREADS = 64u;

@group(0) @binding(2) var<storage> orders: array<Order>;
@group(0) @binding(3) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(4) var<storage> quadrant_keys: array<Key>;
@group(0) @binding(5) var<storage, read_write> keys: array<Key>;

// Buckets are in Gray code order, where neighbours differ in one diagonal. Keys that straddle two
// buckets then still have nearly as much in common, which saves a third of the join.
fn bucket_of(key: Key, leading: u32, bits: u32) -> u32 {
  var code = reverseBits((key.y & low_bits(leading)) | (key.x << leading));
  code ^= code >> 1;
  code ^= code >> 2;
  code ^= code >> 4;
  code ^= code >> 8;
  code ^= code >> 16;
  return (code >> 1) >> (31 - bits);
}

// The threads that share one pattern of rows. A small board has few placements for each.
fn team_size() -> u32 { return 1u << (2 * (clamp(input.rows, 7, 10) - 7)); }

// The begin and the end of the placements of one quadrant that fit the pattern.
fn placements(piece: u32, sort: u32, pattern: u32) -> vec2u {
  let bucket = input.pieces[piece].sorts[sort].first + pattern;
  return vec2(atomicLoad(&counters[bucket]), atomicLoad(&counters[bucket + 1]));
}

fn combine(many: vec2u, few: vec2u, sort: Sort, leading: u32, member: u32) {
  for (var i = many.x + member; i < many.y; i += team_size()) {
    let one = quadrant_keys[i];
    for (var j = few.x; j < few.y; j++) {
      let other = quadrant_keys[j];
      if any((one & other) != Key()) { continue; }
      let counter = &counters[sort.first + bucket_of(one | other, leading, sort.bits)];
      if WRITING { keys[atomicSub(counter, 1) - 1] = one | other; } else { atomicAdd(counter, 1); }
    }
  }
}

fn list(piece: u32, side: u32, pattern: u32, member: u32) {
  let left = placements(piece, quadrant_sort(side, 0), pattern);
  let right = placements(piece, quadrant_sort(side, 1), pattern);
  let more_left = left.y - left.x > right.y - right.x;
  for (var index = 0u; index < MATCHES; index++) {
    if holds(input.pieces[piece].matches[index].ranks[side], pattern_rank(pattern)) {
      combine(select(right, left, more_left), select(left, right, more_left),
              input.pieces[piece].sorts[list_sort(index, side)], orders[piece].leading, member);
    }
  }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_index) thread: u32) {
  let piece = group.z;
  let side = group.y;
  let on_left = countOneBits(input.pieces[piece].halves[side].columns & low_bits(input.left_width));
  if atomicLoad(&counters[OVERFLOWED]) == 0 {
    let teams = groups.x * THREADS / team_size();
    let team = (group.x * THREADS + thread) / team_size();
    for (var pattern = team; pattern < (1u << input.rows); pattern += teams) {
      if countOneBits(pattern) == on_left { list(piece, side, pattern, thread % team_size()); }
    }
  }
  sign_off(thread);
}
