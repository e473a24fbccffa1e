// Counts the pairs of keys that share no diagonal. A workgroup turns a tile of one list into
// tables, skips every strip of the other list that has a diagonal in common with the whole tile,
// and tests each key of the remaining strips, a probe, with four look-ups.
//
// The shortest loops are written out. wgpu, in the command and in Firefox, adds a counter and an
// exit to every loop, which can keep a driver from unrolling it.

const THREADS = 256u;
const TILE_KEYS = 8 * STRIP_KEYS;
const TILE_WORDS = TILE_KEYS / 32;
const WINDOW_STRIPS = 4 * THREADS;  // Sifted at one time.
const STRIP_THREADS = 16u;
const LONG_LIST_KEYS = 32768u;

// One bit for each key of half a tile. Two threads share a probe.
alias KeySet = vec4u;

@group(0) @binding(2) var<storage> counters: array<u32>;
@group(0) @binding(3) var<storage> key_pairs: array<vec4u>;
@group(0) @binding(4) var<storage> strips: array<u32>;

// The keys that leave free all the diagonals in one value of one chunk, by value, chunk and half.
// A value's eight entries fill the memory banks once, and eight threads in a row start on different
// ones, so look-ups never collide.
var<workgroup> tables: array<KeySet, 8u << CHUNK_BITS>;
// For each diagonal, the keys that use it.
var<workgroup> users: array<u32, 64 * TILE_WORDS>;
var<workgroup> y_in_use: atomic<u32>;
// The strips that passed. Before that, the tile's keys on their way to `users`.
var<workgroup> queue: array<u32, WINDOW_STRIPS>;
var<workgroup> queued: atomic<u32>;
var<workgroup> total: Total;

// For the benchmark.
var<private> tiles_built: u32;
var<private> strips_tested: u32;

struct Span { begin: u32, end: u32 }

fn length_of(span: Span) -> u32 { return span.end - span.begin; }
fn groups_of(size: u32, items: u32) -> u32 { return (items + size - 1) / size; }

fn part_of(span: Span, size: u32, index: u32) -> Span {
  return Span(span.begin + index * size, min(span.begin + (index + 1) * size, span.end));
}

fn list_of(piece: u32, match_index: u32, side: u32) -> Span {
  let sort = input.pieces[piece].sorts[list_sort(match_index, side)];
  return Span(counters[sort.first], counters[sort.first + (1u << sort.bits)]);
}

fn users_of(diagonal: u32, half: u32) -> KeySet {
  let first = diagonal * TILE_WORDS + 4 * half;
  return KeySet(users[first], users[first + 1], users[first + 2], users[first + 3]);
}

// Of the keys from `k` on in one word, whether the next four use a diagonal, as four bits.
fn four_users(k: u32, diagonal: u32) -> u32 {
  let at = k + vec4u(0, 1, 2, 3) * TILE_WORDS;
  let keys = vec4(queue[at.x], queue[at.y], queue[at.z], queue[at.w]);
  return dot((keys >> vec4(diagonal)) & vec4(1), vec4u(1, 2, 4, 8));
}

// Key k of the tile is bit k / TILE_WORDS of word k % TILE_WORDS.
fn transpose_tile(tile: Span, thread: u32) {
  var key = Key();
  if thread < length_of(tile) {
    let pair = key_pairs[(tile.begin + thread) / 2];
    key = select(pair.xy, pair.zw, thread % 2 == 1);
  }
  queue[thread] = key.x;
  queue[TILE_KEYS + thread] = key.y;
  if thread == 0 { atomicStore(&y_in_use, 0); }
  workgroupBarrier();

  let diagonal = thread / TILE_WORDS;
  var words = vec2u();
  for (var bit = 0u; bit * TILE_WORDS < length_of(tile); bit += 4) {
    let k = bit * TILE_WORDS + thread % TILE_WORDS;
    words |= vec2(four_users(k, diagonal), four_users(TILE_KEYS + k, diagonal)) << vec2(bit);
  }
  users[thread] = words.x;
  users[THREADS + thread] = words.y;
  if words.y != 0 { atomicOr(&y_in_use, 1u << diagonal); }
  workgroupBarrier();
}

// A thread fills the entries of one chunk and half whose values end in the same five bits.
fn fill_tables(tile: Span, thread: u32) {
  let half = thread % 2;
  let first_diagonal = thread / 2 % 4 * CHUNK_BITS;
  let keys_in_word = (vec4(length_of(tile) + TILE_WORDS - 1 - 4 * half) - vec4u(0, 1, 2, 3)) / TILE_WORDS;
  var free = select((vec4(1u) << keys_in_word) - 1, ~KeySet(), keys_in_word == vec4(32));
  for (var bit = 0u; bit < 5; bit++) {
    if ((thread / 8) & (1u << bit)) != 0 { free &= ~users_of(first_diagonal + bit, half); }
  }
  let sixth = users_of(first_diagonal + 5, half);
  let seventh = users_of(first_diagonal + 6, half);
  let eighth = users_of(first_diagonal + 7, half);
  for (var high = 0u; high < (1u << (CHUNK_BITS - 6)); high++) {
    let taken = (seventh * (high & 1)) | (eighth * (high >> 1));
    tables[2 * high * THREADS + thread] = free & ~taken;
    tables[(2 * high + 1) * THREADS + thread] = free & ~(taken | sixth);
  }
}

// How many keys in this thread's half of the tile are at peace with the probe.
fn test(probe: Key, contested_y: u32, thread: u32) -> u32 {
  let half = thread % 2;
  let chunks = (thread / 2 + vec4u(0, 1, 2, 3)) & vec4(3);
  let values = (vec4(probe.x) >> (chunks * CHUNK_BITS)) & vec4(low_bits(CHUNK_BITS));
  let at = 8 * values + (2 * chunks + half);
  var free = tables[at.x] & tables[at.y] & tables[at.z] & tables[at.w];
  // Sorting leaves few of these.
  for (var rest = probe.y & contested_y; rest != 0; rest &= rest - 1) {
    free &= ~users_of(32 + firstTrailingBit(rest), half);
  }
  return dot(countOneBits(free), vec4(1));
}

// A thread's four probes of one strip: two from `first` on, and two from half a strip later.
struct Probes { first: u32, a: vec4u, b: vec4u }

fn fetch(entry: u32, thread: u32) -> Probes {
  let first = queue[entry] * STRIP_KEYS + ((thread % STRIP_THREADS) & ~1u);
  return Probes(first, key_pairs[first / 2], key_pairs[(first + STRIP_THREADS) / 2]);
}

fn test_queue(probes: Span, thread: u32) -> u32 {
  let count = atomicLoad(&queued);
  let contested_y = atomicLoad(&y_in_use);
  strips_tested += count;
  var pairs = 0u;
  var entry = thread / STRIP_THREADS;
  var next: Probes;
  if entry < count { next = fetch(entry, thread); }
  while entry < count {
    let first = next.first;
    let second = first + STRIP_THREADS;
    let a = next.a;
    let b = next.b;
    // The next strip is on its way while this one is tested.
    entry += THREADS / STRIP_THREADS;
    if entry < count { next = fetch(entry, thread); }
    let found = vec4(test(a.xy, contested_y, thread), test(a.zw, contested_y, thread),
                     test(b.xy, contested_y, thread), test(b.zw, contested_y, thread));
    let in_list = vec4(first, first + 1, second, second + 1) < vec4(probes.end);
    pairs += dot(select(vec4u(), found, in_list), vec4(1));
  }
  return pairs;
}

// The notes of four strips. The last of the list stands in for any that lie past it.
fn notes_of(four: vec4u, list: Span) -> vec4u {
  let at = min(four, vec4((list.end - 1) / STRIP_KEYS));
  return vec4(strips[at.x], strips[at.y], strips[at.z], strips[at.w]);
}

fn enqueue(strip: u32) { queue[atomicAdd(&queued, 1)] = strip; }

// This thread's share of the pairs, which is at most the number of probes and a strip or two.
fn count_pairs(tile: Span, probes: Span, thread: u32) -> u32 {
  transpose_tile(tile, thread);
  fill_tables(tile, thread);
  tiles_built++;
  let own = tile.begin / STRIP_KEYS + vec4u(0, 1, 2, 3);
  let notes = notes_of(own, tile) & notes_of(own + 4, tile);
  let shared_by_tile = notes.x & notes.y & notes.z & notes.w;

  var pairs = 0u;
  let end = groups_of(STRIP_KEYS, probes.end);
  for (var first = probes.begin / STRIP_KEYS; first < end; first += WINDOW_STRIPS) {
    if thread == 0 { atomicStore(&queued, 0); }
    let four = first + thread + vec4u(0, 1, 2, 3) * THREADS;
    let passed = ((notes_of(four, probes) & vec4(shared_by_tile)) == vec4(0)) & (four < vec4(end));
    workgroupBarrier();
    if passed.x { enqueue(four.x); }
    if passed.y { enqueue(four.y); }
    if passed.z { enqueue(four.z); }
    if passed.w { enqueue(four.w); }
    workgroupBarrier();
    pairs += test_queue(probes, thread);
    workgroupBarrier();
  }
  return pairs;
}

fn carry(before: u32, added: u32) -> u32 { return u32(before + added < added); }

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_index) thread: u32) {
  let piece = group.y;
  // Outside a browser, workgroup memory may not start at zero.
  if thread == 0 {
    atomicStore(&total.low, 0);
    atomicStore(&total.high, 0);
  }
  workgroupBarrier();
  var sum = vec2u();
  // The tasks of all the matches are dealt out in turn to the piece's workgroups.
  var task = group.x;
  for (var index = MATCHES; index > 0 && counters[OVERFLOWED] == 0;) {
    index--;
    var tiles = list_of(piece, index, 0);
    var probes = list_of(piece, index, 1);
    // Tiles of the longer list filter better, but there are more of them to set up.
    let both_long = min(length_of(tiles), length_of(probes)) > LONG_LIST_KEYS;
    if (length_of(tiles) > length_of(probes)) != both_long {
      let other = tiles;
      tiles = probes;
      probes = other;
    }
    // The tiles of a short list filter poorly, so each meets the probes in several slices.
    let tile_count = groups_of(TILE_KEYS, length_of(tiles));
    let slice_keys = (1 + tile_count / 16) * WINDOW_STRIPS * STRIP_KEYS;
    let tasks = tile_count * groups_of(slice_keys, length_of(probes));
    for (; task < tasks; task += groups.x) {
      let pairs = count_pairs(part_of(tiles, TILE_KEYS, task % tile_count),
                              part_of(probes, slice_keys, task / tile_count), thread);
      let solutions = pairs * input.pieces[piece].matches[index].weight;
      sum += vec2(solutions, carry(sum.x, solutions));
    }
    task -= tasks;
  }

  if sum.x != 0 { sum.y += carry(atomicAdd(&total.low, sum.x), sum.x); }
  if sum.y != 0 { atomicAdd(&total.high, sum.y); }
  workgroupBarrier();
  if thread == 0 {
    let low = atomicLoad(&total.low);
    let high = atomicLoad(&total.high) + carry(atomicAdd(&report.totals[piece].low, low), low);
    atomicAdd(&report.totals[piece].high, high);
    atomicAdd(&report.tiles_built, tiles_built);
    atomicAdd(&report.strips_tested, strips_tested);
  }
  sign_off(thread);
}
