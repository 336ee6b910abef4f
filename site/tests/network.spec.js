import { execFileSync } from "node:child_process";
import { expect, test } from "./fixtures.js";

test("a simulated run is the command line's, bit for bit, every time", async ({ lab, page }) => {
  for (const fragment of [
    "power?engine=sim&n=130&k=3&p=16&lu=2d&nb=5&cores=4&net=10gbe&packet=900&overheads=on&gflops=3.3",
    "loggp?pattern=bcast&p=13&cores=2&L=6.8&G=0.0005",
  ]) {
    await lab.open(`${fragment}&run=1`, "done");
    await expect(lab.main).toContainText("simulated");
    const { time, result, traffic } = JSON.parse(
      execFileSync("../bin/ranklab", ["run", page.url(), "--json"]),
    );

    for (let i = 0; i < 2; i++) {
      const report = await lab.report();
      expect([report.time, report.traffic]).toEqual([time, traffic]);
      expect([report.result.points, report.result.speedup]).toEqual([result.points, result.speedup]);
      await lab.run();
    }
  }
});

test("an uploaded Netgauge table is the model, drawn over its measurements", async ({ lab }) => {
  await lab.open("loggp?sizes=1001");
  await lab.upload("net.out", "1 10 4 9 9 2 0 0 -nan -nan -nan\n2000 10 8 9 9 2 0 0 0.25 0.001 -nan\n");
  await expect(lab.main).toContainText("1 row, up to 1.95 KiB");
  await lab.run();

  await expect(lab.main).toContainText("measured by Netgauge");
  expect(await lab.download("Download mpptest table")).toContain("0\t1\t1\t1001\t3.000000\t3.336667e+08\n");
});

test("a measured browser becomes net=browser, and its link carries the table", async ({ lab, page }) => {
  await lab.open("loggp?sizes=4");
  await lab.button("Measure this browser").click();
  await lab.reaches("done");
  const table = await lab.download("Download Netgauge table");
  const gflops = Number(table.match(/^# gflops (\S+)$/m)[1]);

  await page.getByRole("link", { name: "Predict a Cannon run on it" }).click();
  await expect(lab.answer).toContainText("A²");
  const { params, time } = await lab.report();
  expect(params).toMatchObject({ net: "browser", gflops });
  expect(JSON.parse(execFileSync("../bin/ranklab", ["run", page.url(), "--json"])).time).toEqual(time);

  await lab.field("net").selectOption("wifi");
  await expect(page).toHaveURL(/net=wifi$/);
});

test("a link with net=browser measures the browser first", async ({ lab, page }) => {
  await lab.open("loggp?net=browser&engine=real&sizes=8,64KiB&run=1", "done");
  const { points, model } = (await lab.report()).result;
  expect([points, model].map((curve) => curve.map(({ bytes }) => bytes))).toEqual([
    [8, 65536],
    [8, 65536],
  ]);
  expect(page.url()).toContain("file.data=");
});
