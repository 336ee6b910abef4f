import { interleave } from "./measure.js";

function edgeList(edges) {
  const rows = Array.from(
    { length: edges },
    (_, i) => `${i % 8192},${(i * 2654435761) % 8191},${1000 + (i % 977)}`,
  );
  return `source,target,bytes\n${rows.join("\n")}\n`;
}

/** Times the desk's reading of an edge list, and the memory of a fresh worker that runs the lab on it. */
export async function edges({ page, run }) {
  const [usual, large] = [edgeList(100_000), edgeList(1_000_000)];
  let fresh = 0;
  const memory = async (file) => (await run("commstats", {}, 1, fresh++, { file })).memory;
  const [none, some, much] = [await memory("0"), await memory(usual), await memory(large)];

  await page.evaluate((files) => Object.assign(window, files), { usual, large });
  const reading = (name) => () => page.evaluate((name) => timeReading("commstats", window[name]), name);
  const median = await interleave({ usual: reading("usual"), large: reading("large") }, 5);

  const ratio = `${(large.length / usual.length).toFixed(1)} times the file`;
  const mb = (bytes) => `${((bytes - none) / 1e6).toFixed(0)} MB`;
  return [
    {
      what: `time to read 1,000,000 edges over that for 100,000, on 8,192 ranks`,
      figure: median((t) => t.large / t.usual),
      target: "about 10",
      detail: `${ratio}; ${median((t) => t.large).toFixed(2)} s`,
    },
    {
      what: "growth of wasm memory in a whole run, likewise",
      figure: (much - none) / (some - none),
      target: "about 10",
      detail: `${mb(much)} against ${mb(some)}`,
    },
  ];
}
