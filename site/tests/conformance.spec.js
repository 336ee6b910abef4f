import { expect, test } from "./fixtures.js";

for (const most of [16, 2]) {
  test(`up to ${most} workers pass the conformance suite`, async ({ page, server }) => {
    await page.goto(server.harness);
    const { report: cases } = await page.evaluate(() => run("conformance", {}, 1));
    expect(cases.length).toBeGreaterThan(30);

    for (const { name, ranks, fails } of cases) {
      const ending = await page.evaluate(
        ([name, workers]) => run("conformance", { case: name }, workers).then(() => "", String),
        [name, Math.min(ranks, most)],
      );
      if (fails) expect.soft(ending, name).toContain(fails);
      else expect.soft(ending, name).toBe("");
    }
  });
}

test("messages left over from one run never reach the next", async ({ page, server }) => {
  await page.goto(server.harness);
  for (let i = 0; i < 10; i++) {
    for (const name of ["a message may go unreceived", "wildcards ignore collectives"]) {
      await expect(
        page.evaluate((name) => run("conformance", { case: name }, 2), name),
      ).resolves.toBeTruthy();
    }
  }
});
