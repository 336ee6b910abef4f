import { interleave, manyRounds } from "./measure.js";

const density = 0.1;
const timing = { warmup: 5, repeat: 20 };
const ms = (seconds) => `${(1000 * seconds).toFixed(2)} ms`;

/** The peer, run as a worker: a plain loop over typed arrays, on a matrix drawn like ours. */
function plainLoop() {
  function draw(n, density) {
    const starts = new Int32Array(n + 1);
    const columns = [];
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < n; j++) if (Math.random() < density) columns.push(j);
      starts[i + 1] = columns.length;
    }
    return [starts, Int32Array.from(columns), Float64Array.from(columns, () => Math.random())];
  }

  function multiply(starts, columns, values, x, y) {
    for (let i = 0; i < y.length; i++) {
      let sum = 0;
      for (let k = starts[i], end = starts[i + 1]; k < end; k++) sum += values[k] * x[columns[k]];
      y[i] = sum;
    }
  }

  let operands;
  self.onmessage = ({ data: { n, density, warmup, repeat } }) => {
    operands ??= [...draw(n, density), new Float64Array(n).fill(1), new Float64Array(n)];
    for (let i = 0; i < warmup; i++) multiply(...operands);

    const start = performance.now();
    for (let i = 0; i < repeat; i++) multiply(...operands);
    self.postMessage((performance.now() - start) / 1000 / repeat);
  };
}

function timePlainLoop(page, job) {
  return page.evaluate(
    ([source, job]) =>
      new Promise((resolve, reject) => {
        window.plain ??= new Worker(URL.createObjectURL(new Blob([`(${source})()`])));
        window.plain.onmessage = ({ data }) => resolve(data);
        window.plain.onerror = reject;
        window.plain.postMessage(job);
      }),
    [String(plainLoop), job],
  );
}

const product = async (run, n, p) => (await run("spmv", { n, p, density, ...timing }, p)).report.result;

export async function csr({ page, run }) {
  const n = 5000;
  const median = await interleave({
    ours: () => product(run, n, 1),
    plain: () => timePlainLoop(page, { n, density, ...timing }),
  });

  const [ours, theirs] = [median((t) => t.ours.parallel_seconds), median((t) => t.plain)];
  return [
    {
      what: `one worker's CSR product against a JavaScript loop, n = ${n}`,
      figure: median((t) => t.plain / t.ours.parallel_seconds),
      target: "≥ 1.3",
      detail: `${ms(ours)} against ${ms(theirs)}; error ${median((t) => t.ours.max_error)}`,
    },
  ];
}

/** A run times one worker, with the other at rest, just after it times the two. */
export async function csrScaling({ run }) {
  const n = 10000;
  const median = await interleave({ two: () => product(run, n, 2) }, manyRounds);

  const [one, two, exchanged] = ["serial", "parallel", "exchange"].map((kind) =>
    ms(median((t) => t.two[`${kind}_seconds`])),
  );
  return [
    {
      what: `two workers' CSR product against one's, data resident, n = ${n}`,
      figure: median((t) => t.two.speedup),
      target: "≥ 1.43",
      detail: `${two} against ${one}, and ${exchanged} with the exchange; error ${median((t) => t.two.max_error)}`,
    },
  ];
}
