import { execFileSync } from "node:child_process";
import { LabPage } from "../tests/fixtures.js";
import { soak } from "../tests/soak.js";
import { median } from "./measure.js";

/** Throws on a wrong answer. Memory is the resident size of the tab's process, workers included. */
export async function endurance({ page, server }) {
  const runs = 200;
  const browser = await page.context().browser().newBrowserCDPSession();

  const samples = [];
  await soak(new LabPage(page, server.site), runs, async () => {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    const kilobytes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join()])).match(/\d+/g);
    samples.push({ megabytes: Math.max(...kilobytes) / 1000, workers: page.workers().length });
  });

  const [early, late] = [samples.slice(runs / 4, runs / 2), samples.slice(-runs / 4)];
  const usual = (part) => median(part.map(({ megabytes }) => megabytes));
  const most = (part) => Math.max(...part.map(({ workers }) => workers));
  return [
    {
      what: `memory in the last quarter of ${runs} mixed runs, against the second`,
      figure: usual(late) / usual(early),
      target: "≈ 1",
      detail: `${usual(late).toFixed()} against ${usual(early).toFixed()} MB; at most ${most(late)} against ${most(early)} workers`,
    },
  ];
}
