// Counts the points that W misses. A point too near the boundary for float32 to tell its side is
// not counted but listed, for the CPU to settle. gpu.go derives the margin.

struct Question {
  n: u32,
  k: u32,
  relative: f32,
  absolute: f32,
  w: array<f32>,
}

struct Tally {
  misses: atomic<u32>,
  doubts: atomic<u32>,
}

@group(0) @binding(0) var<storage, read> question: Question;
@group(0) @binding(1) var<storage, read> points: array<f32>; // k rows of coordinates, then the labels
@group(0) @binding(2) var<storage, read_write> tally: Tally;
@group(0) @binding(3) var<storage, read_write> doubtful: array<u32>;

const threads = 128u;
var<workgroup> partial: array<u32, threads>;

@compute @workgroup_size(threads)
fn main(
  @builtin(global_invocation_id) id: vec3u,
  @builtin(local_invocation_index) thread: u32,
  @builtin(num_workgroups) groups: vec3u,
) {
  let n = question.n;
  let k = question.k;

  // Neighbouring threads read neighbouring points, so their loads coalesce.
  var misses = 0u;
  for (var i = id.x; i < n; i += groups.x * threads) {
    var f = question.w[k];
    var magnitude = abs(f);
    for (var j = 0u; j < k; j++) {
      let term = question.w[j] * points[j * n + i];
      f += term;
      magnitude += abs(term);
    }

    if (abs(f) <= question.relative * magnitude + question.absolute) {
      doubtful[atomicAdd(&tally.doubts, 1u)] = i;
    } else if ((f > 0.0) != (points[k * n + i] > 0.0)) {
      misses++;
    }
  }

  // Add up the workgroup's counts down a tree, so that only one of its threads touches the total.
  partial[thread] = misses;
  for (var half = threads / 2u; half > 0u; half /= 2u) {
    workgroupBarrier();
    if (thread < half) {
      partial[thread] += partial[thread + half];
    }
  }
  if (thread == 0u) {
    atomicAdd(&tally.misses, partial[0]);
  }
}
