import { interleave, manyRounds } from "./measure.js";

const rate = (n, seconds) => `${((2 * n ** 3) / seconds / 1e9).toFixed(1)} GFLOP/s`;

export async function kernel({ page, run }) {
  const n = 960;
  let residual;

  const median = await interleave(
    {
      ours: async () => {
        const { report } = await run("power", { n, p: 1, lu: "none" }, 1);
        residual = report.result.residual;
        return report.time.phases.multiply;
      },
      ceiling: async () => (await run("ceiling", {}, 1)).report,
      eigen: () => page.evaluate((n) => eigenProduct(n), n),
    },
    manyRounds,
  );

  const [ours, theirs] = [median((t) => t.ours), median((t) => t.eigen)];
  return [
    {
      what: `one worker's product against npm eigen, n = ${n}`,
      figure: median((t) => t.eigen / t.ours),
      target: "≥ 2.2",
      detail: `${rate(n, ours)} against ${rate(n, theirs)}; residual ${residual.toPrecision(2)}`,
    },
    {
      what: "the same, as a share of the f64x2 multiply-and-add ceiling",
      figure: median((t) => (2 * n ** 3) / t.ours / 1e9 / t.ceiling),
      target: "≥ 0.55",
      detail: `the ceiling is ${median((t) => t.ceiling).toFixed(1)} GFLOP/s`,
    },
  ];
}

export async function lu({ run }) {
  const n = 2048;
  const power = (lu) => async () => (await run("power", { n, p: 1, lu }, 1)).report;
  const median = await interleave({ "1d": power("1d"), "2d": power("2d") });

  // LU makes a third of the product's flops.
  return ["1d", "2d"].map((lu) => ({
    what: `one rank's ${lu} LU, as a share of the product's GFLOP/s, n = ${n}`,
    figure: median((t) => t[lu].time.phases.multiply / 3 / t[lu].time.phases.lu),
    target: "≥ 0.55",
    detail: `${rate(
      n,
      median((t) => 3 * t[lu].time.phases.lu),
    )}; residual ${median((t) => t[lu].result.lu_residual).toPrecision(2)}`,
  }));
}

export async function strassen({ run }) {
  const n = 4096;
  const power = (local) => async () => (await run("power", { n, p: 1, lu: "none", local }, 1)).report;
  const median = await interleave({ blocked: power("blocked"), strassen: power("strassen") }, 5);

  const seconds = (report) => report.time.phases.multiply;
  const spell = (local) =>
    `${median((t) => seconds(t[local])).toFixed(1)} s, residual ${median((t) => t[local].result.residual).toPrecision(2)}`;
  return [
    {
      what: `Strassen's speed against the blocked product's, n = ${n}`,
      figure: median((t) => seconds(t.blocked) / seconds(t.strassen)),
      target: "≥ 1.1",
      detail: `${spell("strassen")} against ${spell("blocked")}`,
    },
  ];
}

export async function scaling({ run }) {
  const n = 2048;
  const power = async (p, pool) => {
    const { time } = (await run("power", { n, p }, p, pool)).report;
    return { whole: time.total, product: time.total - time.phases.lu, multiply: time.phases.multiply };
  };

  const median = await interleave(
    {
      one: () => power(1, 0),
      apart: async () => (await run("independent", { n, q: 2 }, 4, 2)).report,
      four: () => power(4, 1),
    },
    manyRounds,
  );

  const reach = (t) => t.one.multiply / t.apart;
  return Object.entries({ product: "Cannon with scatter and gather", whole: "the same, then 1D LU" }).map(
    ([part, name]) => {
      const speedup = (t) => t.one[part] / t.four[part];
      return {
        what: `${name}: share of independent workers' speedup, n = ${n}, p = 4`,
        figure: median((t) => speedup(t) / reach(t)),
        target: part === "product" ? "≥ 0.85" : "",
        detail: `speedup ${median(speedup).toFixed(2)} against ${median(reach).toFixed(2)}`,
      };
    },
  );
}

export async function memory({ run }) {
  const { report, memory } = await run("power", { n: 4096, k: 2, p: 4 }, 4);
  return [
    {
      what: "wasm memory in GB, n = 4096, k = 2, p = 4",
      figure: memory / 1e9,
      target: "< 2",
      detail: `${report.time.total.toFixed(1)} s; residual ${report.result.residual.toPrecision(2)}`,
    },
  ];
}

/** Compares the values of one parameter with its default. */
async function tune(run, name, values, fixed) {
  const time = (given) => async () => (await run("power", { ...fixed, ...given }, fixed.p)).report.time.total;
  const contenders = Object.fromEntries(values.map((value) => [value, time({ [name]: value })]));
  const median = await interleave({ usual: time({}), ...contenders }, 5);

  const ratios = values.map((value) => median((t) => t[value] / t.usual));
  return {
    what: `best ${name}'s time over the default's, ${new URLSearchParams(fixed)}`,
    figure: Math.min(...ratios),
    target: "",
    detail: values.map((value, i) => `${value}: ${ratios[i].toFixed(2)}`).join(", "),
  };
}

export async function defaults({ run }) {
  const blocks = [8, 16, 32, 64, 128];
  return [
    await tune(run, "nb", blocks, { n: 1200, k: 1, p: 4, lu: "1d" }),
    await tune(run, "nb", blocks, { n: 1200, k: 1, p: 4, lu: "2d" }),
    await tune(run, "cutoff", [64, 128, 256, 512, 1024, 2048], {
      n: 2048,
      p: 1,
      local: "strassen",
      lu: "none",
    }),
  ];
}
