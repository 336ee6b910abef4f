// The main journey, as a class meets it: from the unpacked archive, and in the other browser engine.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "./browser.js";
import { test as base, expect, LabPage } from "./fixtures.js";

// Its determinant is 18.
const matrix = "2,1,0\n1,3,1\n0,1,4\n";

const test = base.extend({
  /** The archive, unpacked outside the checkout and serving, with no other program on PATH. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  archive: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "ranklab-"));
    const name = `ranklab-${execFileSync("go", ["env", "GOOS", "GOARCH"], { encoding: "utf8" }).trim().replace("\n", "-")}`;
    execFileSync("tar", ["-xzf", resolve(`../dist/${name}.tar.gz`), "-C", folder]);
    await writeFile(join(folder, "a.csv"), matrix);

    const bare = { cwd: folder, env: { PATH: "" } };
    const server = spawn(join(folder, name, "serve"), ["-addr", "127.0.0.1:0"], bare);
    const [greeting] = await once(server.stdout, "data");
    const ranklab = (...args) =>
      execFileSync(join(folder, name, "bin/ranklab"), args, { ...bare, encoding: "utf8" });

    await use({ folder, ranklab, site: String(greeting).match(/http\S+/)[0] });
    server.kill();
    await rm(folder, { recursive: true });
  },
});

test("the archive serves a page that computes a determinant, on a fine clock", async ({ page, archive }) => {
  const lab = new LabPage(page, archive.site);
  await lab.open("power?k=1");
  await lab.upload("a.csv", matrix);
  await lab.run();

  await expect(lab.answer).toHaveText("det(A) = 18");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test("the main journey works in Firefox", async ({ archive }) => {
  test.skip(!firefoxPath && !process.env.CI, "there is no Firefox on PATH, and no $FIREFOX");

  const downloads = join(archive.folder, "downloads");
  await mkdir(downloads);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    defaultViewport: { width: 1440, height: 900 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });

  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));

    const text = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => "");
    const shows = (selector, words) => expect.poll(() => text(selector)).toContain(words);
    const reaches = (state) => page.waitForSelector(`main[data-state=${state}]`);
    const press = (name) => page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();

    // A bare lab runs its default.
    await page.goto(archive.site);
    await page.locator('main a[href^="#/power"]').click();
    await reaches("done");
    await shows(".answer", "✓ checked");

    await (await page.$("main input[type=file]")).uploadFile(join(archive.folder, "a.csv"));
    await shows("form", "3 × 3");
    await page.select('form [name="p"]', "9");
    await press("Run");
    await shows(".answer h2", "det(A²) = 324");
    await shows(".answer", "9 ranks on 9 workers");

    for (const [tab, picture] of Object.entries({
      Timeline: "canvas",
      Traffic: "svg rect",
      Theory: "math",
      Watch: "svg",
    })) {
      await press(tab);
      await page.waitForSelector(`[role=tabpanel] ${picture}`);
    }

    // The link carries the file, and gives the same bits here as natively.
    const link = await page.evaluate(() => location.href);
    await page.goto("about:blank");
    await page.goto(`${link}&run=1`);
    await reaches("done");
    await press("Download JSON");
    await expect.poll(() => readdir(downloads)).toEqual(["power-report.json"]);
    const saved = () => readFile(join(downloads, "power-report.json"), "utf8").then(JSON.parse);
    const native = JSON.parse(archive.ranklab("run", link, "--json"));
    await expect(async () => expect((await saved()).result).toEqual(native.result)).toPass();

    await page.goto(`${archive.site}#/power?n=2048&k=64&local=naive`);
    await shows(".status", "This will take");
    await press("Run");
    await reaches("running");
    await press("Cancel");
    await shows(".status", "Cancelled.");

    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
