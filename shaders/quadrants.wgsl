// Lists the placements of each quadrant, sorted by the rows that they leave to the left quadrant.
// It runs twice: to count them, then, with WRITING set, to write them. A thread backtracks column by
// column from one choice of rows for the first few.

const THREADS = 64u;

@group(0) @binding(2) var<storage> orders: array<Order>;
@group(0) @binding(3) var<storage, read_write> counters: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> quadrant_keys: array<Key>;

// Columns are counted from the quadrant's left edge.
var<workgroup> open_rows: array<u32, MAX_ROWS>;
var<workgroup> square_keys: array<Key, MAX_ROWS * MAX_ROWS>;

struct Placement { rows: u32, rising: u32, falling: u32, key: Key }

// Where a quadrant's placements go, and which are wanted.
struct Target { first: u32, to_pattern: u32, ranks_end: u32 }

fn reordered(piece: u32, square: vec2u) -> Key {
  var key = Key();
  for (var word = 0u; word < 2; word++) {
    for (var rest = square[word]; rest != 0; rest &= rest - 1) {
      let place = orders[piece].places[32 * word + firstTrailingBit(rest)];
      key |= select(Key(1, 0), Key(0, 1), place >= 32) << vec2(place % 32);
    }
  }
  return key;
}

// Puts a queen down, or takes her up again.
fn toggled(placed: Placement, column: u32, row: u32) -> Placement {
  let queen = 1u << row;
  var key = placed.key;
  if WRITING { key ^= square_keys[column * MAX_ROWS + row]; }
  return Placement(placed.rows ^ queen, placed.rising ^ (queen << column),
                   placed.falling ^ (queen << (MAX_ROWS - column)), key);
}

fn safe_rows(placed: Placement, column: u32) -> u32 {
  let attacked = placed.rows | (placed.rising >> column) | (placed.falling >> (MAX_ROWS - column));
  return open_rows[column] & ~attacked;
}

fn emit(placed: Placement, to: Target) {
  let pattern = placed.rows ^ to.to_pattern;
  if pattern_rank(pattern) >= to.ranks_end { return; }
  if WRITING {
    quadrant_keys[atomicSub(&counters[to.first + pattern], 1) - 1] = placed.key;
  } else {
    atomicAdd(&counters[to.first + pattern], 1);
  }
}

// The rows taken so far are a stack of four-bit numbers in `path`: an array would not stay in
// registers.
fn complete(start: Placement, columns: u32, to: Target) {
  let last = firstLeadingBit(columns);
  var placed = start;
  var path = vec2u();
  var column = firstTrailingBit(columns);
  var untried = safe_rows(placed, column);
  loop {
    if column == last {
      for (; untried != 0; untried &= untried - 1) {
        emit(toggled(placed, column, firstTrailingBit(untried)), to);
      }
    }
    if untried == 0 {
      let before = columns & low_bits(column);
      if before == 0 { return; }
      let row = path.x & 15;
      path = vec2((path.x >> 4) | (path.y << 28), path.y >> 4);
      column = firstLeadingBit(before);
      placed = toggled(placed, column, row);
      untried = safe_rows(placed, column) & (~1u << row);
    }
    if untried != 0 {
      let row = firstTrailingBit(untried);
      path = vec2((path.x << 4) | row, (path.y << 4) | (path.x >> 28));
      placed = toggled(placed, column, row);
      column = firstTrailingBit(columns & (~1u << column));
      untried = safe_rows(placed, column);
    }
  }
}

// `choice` holds the rows of the first columns, as digits: as many as there are threads for.
fn search(choice: u32, choices: u32, columns: u32, to: Target) {
  var placed = Placement();
  var digits = choice;
  var rest = columns;
  for (var needed = input.rows; needed <= choices && rest != 0; needed *= input.rows) {
    let column = firstTrailingBit(rest);
    let row = digits % input.rows;
    if ((safe_rows(placed, column) >> row) & 1) == 0 { return; }
    placed = toggled(placed, column, row);
    digits /= input.rows;
    rest &= rest - 1;
  }
  if digits != 0 { return; }
  if rest == 0 { emit(placed, to); } else { complete(placed, rest, to); }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u,
        @builtin(local_invocation_index) thread: u32) {
  let piece = group.z;
  let side = group.y / 2;
  let on_right = group.y % 2;
  let half = &input.pieces[piece].halves[side];
  let edge = on_right * input.left_width;

  if thread < MAX_ROWS {
    var rows = 0u;
    for (var row = 0u; row < input.rows; row++) {
      rows |= (((*half).allowed[row] >> (edge + thread)) & 1) << row;
    }
    open_rows[thread] = rows;
  }
  for (var square = thread; WRITING && square < input.left_width * MAX_ROWS; square += THREADS) {
    let key = input.square_keys[side][edge + square / MAX_ROWS][square % MAX_ROWS];
    square_keys[square] = reordered(piece, vec2(key[0], key[1]));
  }
  workgroupBarrier();

  var to = Target(input.pieces[piece].sorts[quadrant_sort(side, on_right)].first,
                  on_right * low_bits(input.rows), 0);
  for (var index = 0u; index < MATCHES; index++) {
    to.ranks_end = max(to.ranks_end, input.pieces[piece].matches[index].ranks[side].end);
  }
  if atomicLoad(&counters[OVERFLOWED]) == 0 {
    let columns = ((*half).columns >> edge) & low_bits(input.left_width);
    search(group.x * THREADS + thread, groups.x * THREADS, columns, to);
  }
  sign_off(thread);
}
