// y = A x in compressed sparse rows, with one thread for each row.

@group(0) @binding(0) var<storage, read> starts: array<u32>;
@group(0) @binding(1) var<storage, read> columns: array<u32>;
@group(0) @binding(2) var<storage, read> values: array<f32>;
@group(0) @binding(3) var<storage, read> x: array<f32>;
@group(0) @binding(4) var<storage, read_write> y: array<f32>;

@compute @workgroup_size(128)
fn main(@builtin(global_invocation_id) thread: vec3u) {
  let row = thread.x;
  if (row >= arrayLength(&y)) {
    return;
  }

  var sum = 0.0;
  let end = starts[row + 1];
  for (var k = starts[row]; k < end; k++) {
    sum += values[k] * x[columns[k]];
  }
  y[row] = sum;
}
