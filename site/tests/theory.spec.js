import { execFileSync } from "node:child_process";
import { expect, expectSound, test } from "./fixtures.js";

async function openTheory(lab, fragment) {
  await lab.open(`${fragment}&run=1`, "done");
  await lab.page.getByRole("tab", { name: "Theory" }).click();
}

const cells = (page, label) => page.locator(".comparison tr", { hasText: label }).locator("td");

/** A slider has twenty steps to a decade. */
const slide = (page, name, seconds) =>
  page.getByRole("slider", { name }).fill(`${Math.round(20 * Math.log10(seconds))}`);

test("the sliders recompute Cannon's formula, and leave the run's figures alone", async ({ lab, page }) => {
  await openTheory(
    lab,
    "power?engine=sim&compute=off&n=1000&k=2&p=4&lu=none&scatter=off&net=ideal&gflops=10",
  );
  const native = JSON.parse(execFileSync("../bin/ranklab", ["run", page.url(), "--json"]));
  expect((await lab.report()).formula).toEqual(native.formula);

  // T = tc·n³/4 + 4(ts + tw·n²/4)
  await expect(cells(page, "Time")).toHaveText(["50 ms", "50 ms"]);
  await slide(page, "multiply-add", 1e-10);
  await expect(cells(page, "Time")).toHaveText(["25 ms", "50 ms"]);
  await slide(page, "start a message", 1e-2);
  await expect(cells(page, "Time")).toHaveText(["65 ms", "50 ms"]);
  await slide(page, "send a word", 1e-8);
  await expect(cells(page, "Time")).toHaveText(["75 ms", "50 ms"]);
  await expect(cells(page, "Efficiency")).toHaveText(["33%", "100%"]);
  await expect(page.locator(".chapter")).toContainText("75 ms, 50% above the simulated 50 ms");

  await lab.button("Reset sliders").click();
  await expect(cells(page, "Time")).toHaveText(["50 ms", "50 ms"]);
});

for (const [colorScheme, width, fragment] of [
  ["light", 1440, "spmv?n=200&p=2"],
  ["dark", 360, "power?engine=sim&n=64&k=3&p=8&algo=dns&local=strassen&cutoff=16&lu=2d&pivots=broadcast"],
]) {
  test(`formulas are typeset, pass axe and fit, ${colorScheme} at ${width} px`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });

    await openTheory(lab, fragment);
    await page.locator(".theory .chart svg").waitFor();
    await expect(page.locator(".formula:not(:has(math))")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

    await expectSound(page);
  });
}
