import { interleave } from "./measure.js";

const runs = {
  small: "power?engine=sim&compute=off&n=512&k=1&p=16&run=1",
  "few ranks": "power?engine=sim&compute=off&n=896&k=1&p=16&lu=2d&nb=1&run=1",
  "many ranks": "power?engine=sim&compute=off&n=8192&k=4&p=4096&algo=dns&lu=none&run=1",
};

/** In the page: zooms in, pans and zooms out, a turn of the wheel a frame. Returns the mean frame in ms. */
async function sweep(lanes) {
  const { x, y, width, height } = lanes.getBoundingClientRect();
  const pointer = { clientX: x + width / 2, clientY: y + height / 2, cancelable: true };
  const turns = [{ deltaY: -15, ctrlKey: true }, { deltaX: 30 }, { deltaY: 15, ctrlKey: true }].flatMap(
    (turn) => Array(30).fill(turn),
  );

  const start = await new Promise(requestAnimationFrame);
  let end = start;
  for (const turn of turns) {
    lanes.dispatchEvent(new WheelEvent("wheel", { ...pointer, ...turn }));
    end = await new Promise(requestAnimationFrame);
  }
  return (end - start) / turns.length;
}

export async function timeline({ page, server }) {
  const [pages, titles, contenders] = [[], {}, {}];

  for (const [name, link] of Object.entries(runs)) {
    const own = await page.context().browser().newPage({ viewport: page.viewportSize() });
    pages.push(own);
    await own.goto(`${server.site}#/${link}`);
    await own.getByRole("tab", { name: "Timeline" }).click({ timeout: 120_000 });

    const lanes = own.getByRole("application");
    titles[name] = (await lanes.getAttribute("aria-label")).replace("Timeline of ", "");
    contenders[name] = () => lanes.evaluate(sweep);
  }

  const median = await interleave(contenders, 5);
  for (const own of pages) await own.close();

  const frame = (name) => `${median((t) => t[name]).toFixed(1)} ms`;
  return ["few ranks", "many ranks"].map((name) => ({
    what: `frame time while zooming and panning ${titles[name]}, over that for ${titles.small}`,
    figure: median((t) => t[name] / t.small),
    target: "≤ 1.5",
    detail: `${frame(name)} against ${frame("small")}`,
  }));
}
