import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { serve } from "./browser.js";
import { expect, LabPage, test } from "./fixtures.js";

test("an embedded lab runs in another origin's frame", async ({ page, server }) => {
  const frame = `<iframe title="Lab" width="1000" height="700" src="${server.site}#/power?n=3&k=1&embed=1&run=1"></iframe>`;
  const course = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(frame));
  await new Promise((listening) => course.listen(0, "127.0.0.1", listening));

  try {
    await page.goto(`http://localhost:${course.address().port}/`);
    const lab = new LabPage(page.frameLocator("iframe"));
    await lab.reaches("done");

    await lab.field("k").fill("2");
    await lab.run();
    await expect(lab.answer).toContainText("det(A²)");
    await expect(lab.page.getByRole("navigation")).toHaveCount(0);

    const [alone] = await Promise.all([
      page.context().waitForEvent("page"),
      lab.button("Open in a new tab").click(),
    ]);
    await expect(alone.getByRole("navigation")).toBeVisible();
    expect(alone.url()).toBe(`${server.site}#/power?n=3`);
  } finally {
    course.close().closeAllConnections();
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a new version waits until it is asked for, and then works with no server", async ({ page }, info) => {
    const dist = info.outputPath("dist");
    await cp("dist", dist, { recursive: true });
    const server = await serve(dist);
    const lab = new LabPage(page, server.site);

    await lab.open("loggp?p=3");
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    // Publish a version with another page. The core has not changed, so it must not be fetched again.
    const worker = await readFile(`${dist}/sw.js`, "utf8");
    const [core] = worker.match(/assets\/ranklab-[\w-]+\.wasm/);
    const html = await readFile(`${dist}/index.html`, "utf8");
    await writeFile(`${dist}/index.html`, html.replace('lang="en"', 'lang="en" data-version="next"'));
    await writeFile(`${dist}/sw.js`, worker.replace(/(url:"index.html",revision:")/, "$1next"));
    await rm(`${dist}/${core}`);

    await page.reload();
    const reload = lab.button("Reload for the new version");
    await reload.waitFor();
    await expect(page.locator("html")).not.toHaveAttribute("data-version");

    server.close();
    await reload.click();
    await expect(page.locator("html")).toHaveAttribute("data-version", "next");

    // None of this was loaded while the server was up.
    await lab.open("power?n=8&engine=sim&run=1", "done");
    await page.reload();
    await page.getByRole("tab", { name: "Theory" }).click();
    await expect(page.locator("math").first()).toBeVisible();
  });

  test("one visit to the script lab keeps its editor and interpreter", async ({ page }) => {
    const server = await serve();
    const lab = new LabPage(page, server.site);
    await lab.open("script?p=1&run=1", "done");
    const kept = () => page.evaluate(async () => (await (await caches.open("ranklab-script")).keys()).length);
    await expect.poll(kept).toBe(2);

    server.close();
    await page.reload();
    await lab.reaches("done");
    await expect(page.locator(".cm-content")).toContainText("Hello from rank");
  });
});
