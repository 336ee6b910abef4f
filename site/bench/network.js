import { interleave } from "./measure.js";

const timingOnly = { engine: "sim", compute: "off", lu: "none" };

export async function simulator({ run }) {
  const cannon = (k) => async () => {
    const { report, seconds } = await run("power", { ...timingOnly, n: 4096, p: 256, k }, 1);
    return { seconds, messages: report.traffic.messages };
  };
  // Both runs are past the limit on a trace's events, so they differ only in length.
  const median = await interleave({ few: cannon(15), many: cannon(141) }, 3);

  const rows = [
    {
      what: "simulated messages a second, Cannon at p = 256",
      figure: median(({ many }) => many.messages / many.seconds),
      target: "",
      detail: `${median(({ many }) => many.messages)} messages`,
    },
    {
      what: "time for ten times the messages",
      figure: median(({ few, many }) => (many.seconds / few.seconds) * ((10 * few.messages) / many.messages)),
      target: "≤ 13",
      detail: `against ${median(({ few }) => few.messages)} messages`,
    },
  ];

  for (const algo of ["cannon", "dns"]) {
    const { report, seconds } = await run("power", { ...timingOnly, n: 65536, p: 4096, algo }, 1);
    const detail = `${report.traffic.messages} messages`;
    rows.push({ what: `seconds to simulate ${algo}, p = 4096`, figure: seconds, target: "seconds", detail });
  }
  return rows;
}

/** Each round measures the browser afresh, since the machine's speed drifts. */
export async function prediction({ page, run }) {
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  const rows = [];

  for (const p of [1, 4, 9, 16].filter((p) => p <= Math.max(4, cores))) {
    for (const n of [512, 1024, 2048]) {
      const values = { n, p, lu: "none" };
      const median = await interleave(
        {
          predicted: async () => {
            const { report, pictures } = await run("loggp", { engine: "real", pattern: "netgauge" }, 2);
            const gflops = report.result.gflops * Math.min(1, cores / p);
            const files = { table: pictures.texts[0].text };
            const model = { ...values, ...timingOnly, net: "browser", gflops };
            return (await run("power", model, 1, 0, files)).report.time.total;
          },
          real: async () => (await run("power", values, p)).report.time.total,
        },
        5,
      );

      const ms = (name) => `${(1000 * median((t) => t[name])).toFixed(0)} ms`;
      const shared = p > cores ? `; gflops scaled by ${cores}/${p}, as the ranks share cores` : "";
      rows.push({
        what: `error of net=browser in %, Cannon at n = ${n}, p = ${p}`,
        figure: median((t) => 100 * (t.predicted / t.real - 1)),
        target: p > cores ? "" : "within 20",
        detail: `${ms("predicted")} against ${ms("real")}${shared}`,
      });
    }
  }
  return rows;
}
