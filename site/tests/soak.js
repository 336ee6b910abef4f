// Many mixed runs in one tab, some of them cut short. Each that finishes must give what the
// command line gives, and no two have the same seed, so a stray message would show.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect } from "./fixtures.js";

const ranklab = fileURLToPath(new URL("../../bin/ranklab", import.meta.url));

/** Each link, with the keys of its result that no engine or timing changes. */
const finishing = [
  ["power?n=150&k=3&p=4", "det_lu", "residual"],
  ["power?n=90&algo=dns&p=8&lu=2d&workers=3", "det_lu", "residual"],
  ["power?n=60&p=16&engine=sim&local=strassen&cutoff=8", "det_lu"],
  ["spmv?n=400&p=3&exchange=halo", "y_sum", "max_error"],
  ["perceptron?p=3", "alpha", "q", "w"],
  ["loggp?engine=sim&pattern=bcast&p=8&sizes=8,4096", "points"],
  ["commstats?shuffle=on", "ca", "placement"],
  ["script?program=pi&n=500&p=3", "ranks"],
];

/** These keep many messages in flight until they are stopped. */
const endless = ["power?n=64&k=1024&p=64&workers=4", "script?program=farm&n=50000&p=3"];

export async function soak(lab, runs, afterEach = async () => {}) {
  let state = 1;
  const random = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const open = async (link) => {
    await lab.page.evaluate((link) => location.assign(`#/${link}`), link);
    await expect(lab.field("seed")).toHaveValue(/seed=(\d+)/.exec(link)[1]);
  };

  await lab.open("power", "done");
  for (let seed = 2; seed < runs + 2; seed++) {
    if (random(4) === 0) {
      await open(`${endless[random(endless.length)]}&seed=${seed}`);
      await lab.run("running");
      await lab.page.waitForTimeout(random(600));

      // Otherwise the next link cuts it short.
      if (random(2) === 0) await lab.button("Cancel").click();
    } else {
      const [fragment, ...keys] = finishing[random(finishing.length)];
      const link = `${fragment}&seed=${seed}`;
      await open(`${link}&run=1`);
      await lab.reaches("done");

      const essence = ({ params, result }) => [params.seed, ...keys.map((key) => result[key])];
      const wanted = JSON.parse(execFileSync(ranklab, ["run", `#/${link}`, "--json"]));
      expect(essence(wanted), link).not.toContain(undefined);
      expect(essence(await lab.report()), link).toEqual(essence(wanted));
    }
    await afterEach();
  }
}
