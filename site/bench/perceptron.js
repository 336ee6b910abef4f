import { interleave } from "./measure.js";

/** The peer: plain JavaScript, as a student would write it, in a worker. It answers in seconds. */
function peer() {
  let points;

  function read(text) {
    const lines = text.split("\n");
    const [n, k] = lines[0].split(" ").map(Number);
    const values = new Float64Array(n * (k + 1));
    for (let i = 0; i < n; i++) {
      const cells = lines[i + 1].split(" ");
      for (let j = 0; j <= k; j++) values[i * (k + 1) + j] = Number(cells[j]);
    }
    return { n, k, values };
  }

  function count({ n, k, values }, w) {
    let misses = 0;
    for (let i = 0; i < n; i++) {
      let f = 0;
      for (let j = 0; j < k; j++) f += w[j] * values[i * (k + 1) + j];
      misses += f + w[k] >= 0 !== values[i * (k + 1) + k] > 0;
    }
    return misses;
  }

  self.onmessage = ({ data: { bytes, w, repeats } }) => {
    const start = performance.now();
    let misses = 0;
    if (bytes) points = read(new TextDecoder().decode(bytes));
    else for (let i = 0; i < repeats; i++) misses += count(points, Float64Array.from(w));
    self.postMessage({ seconds: (performance.now() - start) / 1000, q: misses / repeats / points.n });
  };
}

/** Gives the page a course file of n points in the plane, and a way to ask the peer. */
function prepare(page, n) {
  return page.evaluate(
    ([n, source]) => {
      const lines = Array.from({ length: n }, (_, i) => {
        const [x, y] = [(i * 618.033989) % 1000, (i * 414.213562) % 1000];
        return `${x.toFixed(6)} ${y.toFixed(6)} ${x > y ? 1 : -1}\n`;
      });
      window.texts = { file: `${n} 2 1 1 0 1\n${lines.join("")}` };

      const worker = new Worker(URL.createObjectURL(new Blob([`(${source})()`])));
      window.askPeer = (question) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.postMessage(question ?? { bytes: new TextEncoder().encode(texts.file) });
        });
    },
    [n, String(peer)],
  );
}

export async function misses({ page }) {
  const [n, repeats, w] = [500_000, 50, [1, -1.1, 3]];
  await prepare(page, n);
  await page.evaluate(() => askPeer());

  // With no updates and no success, a search is one count for each alpha.
  const values = { p: 1, w0: w.join(), alphamax: repeats, qc: 0 };
  const median = await interleave({
    ours: async () => {
      const { report, pictures } = await page.evaluate(
        (values) => run("perceptron", values, 1, 0, texts),
        values,
      );
      return { seconds: report.time.phases.search, q: pictures.own.perceptron.trials[0].q };
    },
    loop: () => page.evaluate((question) => askPeer(question), { w, repeats }),
  });
  if (median((t) => t.ours.q) !== median((t) => t.loop.q)) throw new Error("The two counts differ.");

  const each = (name) => `${((1e9 * median((t) => t[name].seconds)) / repeats / n).toFixed(2)} ns`;
  return [
    {
      what: `speed of counting misses against a JavaScript loop, ${n} points`,
      figure: median((t) => t.loop.seconds / t.ours.seconds),
      target: "≥ 1",
      detail: `${each("ours")} a point against ${each("loop")}; the same q`,
    },
  ];
}

export async function points({ page }) {
  const n = 150_000;
  await prepare(page, n);

  const median = await interleave({
    ours: () => page.evaluate(async () => (await run("read-points", {}, 1, 0, texts)).report),
    split: () => page.evaluate(async () => (await askPeer()).seconds),
  });

  const ms = (name) => `${(1000 * median((t) => t[name])).toFixed(0)} ms`;
  return [
    {
      what: `time to read ${n} points against JavaScript's split and Number`,
      figure: median((t) => t.ours / t.split),
      target: "≤ 2",
      detail: `${ms("ours")} against ${ms("split")}`,
    },
  ];
}
