// The middle step of a counting sort: takes room for the keys that were counted, and turns each
// bucket's size into its end. One workgroup a sort.
// The kernel sets THREADS, and HALVES: whether the sorts are the lists of halves or the quadrants.

const TEAM = 16u;

@group(0) @binding(2) var<storage, read_write> counters: array<u32>;
@group(0) @binding(3) var<storage> room: array<Key>;

var<workgroup> thread_keys: array<u32, THREADS>;
var<workgroup> team_keys: array<u32, TEAM>;
var<workgroup> start: u32;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
  let sort = input.pieces[group.y].sorts[select(0, list_sort(0, 0), HALVES) + group.x];
  let buckets = 1u << sort.bits;
  let share = (buckets + THREADS - 1) / THREADS;
  let begin = sort.first + min(thread * share, buckets);
  let end = sort.first + min((thread + 1) * share, buckets);

  var keys = 0u;
  for (var bucket = begin; bucket < end; bucket++) { keys += counters[bucket]; }
  thread_keys[thread] = keys;
  workgroupBarrier();

  var before = 0u;
  for (var other = thread - thread % TEAM; other < thread; other++) { before += thread_keys[other]; }
  if thread % TEAM == TEAM - 1 { team_keys[thread / TEAM] = before + keys; }
  workgroupBarrier();

  for (var team = 0u; team < thread / TEAM; team++) { before += team_keys[team]; }
  if thread == THREADS - 1 {
    let whole_strips = (before + keys + STRIP_KEYS - 1) / STRIP_KEYS * STRIP_KEYS;
    start = atomicAdd(&report.keys_needed[u32(HALVES)], whole_strips);
    if start + whole_strips > arrayLength(&room) { counters[OVERFLOWED] = 1; }
    counters[sort.first + buckets] = start + before + keys;
  }
  workgroupBarrier();

  var place = start + before;
  for (var bucket = begin; bucket < end; bucket++) {
    place += counters[bucket];
    counters[bucket] = place;
  }
  sign_off(thread);
}
