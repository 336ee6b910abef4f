import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { expect, expectSound, test } from "./fixtures.js";

const open = (page, file) => page.getByLabel("Open a saved report").setInputFiles(file);

test("a lab gives the command for its form, and the file that it needs", async ({ lab, page }) => {
  await lab.open("power?k=3&engine=sim&net=wifi");
  await page.getByText("Run this on a cluster").click();
  const command = page.locator(".cluster .command");
  await expect(command).toContainText("mpirun -n 4 bin/ranklab-mpi power --k 3 --engine mpi");

  await lab.upload("it's mine.csv", "1,2\n3,4\n");
  await lab.field("p").selectOption("9");
  const line = `mpirun -n 9 bin/ranklab-mpi power --file='it'"'"'s mine.csv' --k 3 --engine mpi --json --with-trace > power-report.json`;
  await expect(command).toHaveText(line);
  expect(await lab.download("Download it's mine.csv")).toBe("1,2\n3,4\n");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.button("Copy command").click();
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(line);

  await page.setViewportSize({ width: 390, height: 800 });
  await expectSound(page);
});

test("a program that was typed in is offered as a file", async ({ lab, page }) => {
  await lab.open("script?p=3");
  await page.getByText("Run this on a cluster").click();
  await page.locator(".cm-content").fill("print(comm.rank)");

  await expect(page.locator(".cluster .command")).toContainText(
    "-n 3 bin/ranklab-mpi script --file program.py",
  );
  expect(await lab.download("Download program.py")).toBe("print(comm.rank)");
});

test("a report that is chosen as the matrix opens as a report", async ({ lab }) => {
  const saved = await readFile("../core/lab/testdata/power-traced-v1.json", "utf8");
  await lab.open("power?n=8");
  await lab.upload("report.json", saved);
  await expect(lab.answer).toHaveText(JSON.parse(saved).trace.summary.answer);
});

test("engine=mpi is answered with what to do", async ({ lab, page }) => {
  await lab.open("power?engine=mpi&n=8192&p=1024&run=1", "error");
  await expect(lab.alert).toContainText("“Run this on a cluster” has the whole command");
  await expect(page.locator(".cluster .command")).toContainText("mpirun -n 1024");
});

test("each lab's report from a cluster opens with every picture", async ({ lab, page }) => {
  const tabs = {
    power: ["Watch", "Timeline", "Time", "Traffic", "Theory", "Matrix", "Source"],
    spmv: ["CSR", "Timeline", "Theory"],
    loggp: ["Network", "Timeline"],
    perceptron: ["Points", "Search", "Timeline"],
    commstats: ["Placement"],
    script: ["Output", "Timeline", "Source"],
  };

  await lab.open("loggp?p=3");
  for (const [name, expected] of Object.entries(tabs)) {
    const sample = `../core/lab/testdata/${name}-traced-v1.json`;
    const saved = await readFile(sample, "utf8");
    await open(page, sample);
    await expect(lab.answer).toHaveText(JSON.parse(saved).trace.summary.answer);
    await lab.reaches("done");

    expect(await page.getByRole("tab").allTextContents()).toEqual(expect.arrayContaining(expected));
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      await expect(
        page
          .getByRole("tabpanel")
          .locator("figure, canvas, table, pre, code")
          .filter({ visible: true })
          .first(),
      ).toBeVisible();
    }
    await lab.reaches("done");
    expect(await lab.download("Download JSON")).toBe(saved);
  }
});

test("a report is drawn without its input file, and a damaged one is refused", async ({
  lab,
  page,
}, info) => {
  // Too many points for a link to carry.
  const [points, report] = [info.outputPath("points.txt"), info.outputPath("report.json")];
  execFileSync("../bin/ranklab", ["perceptron", "--n", "5000", "--save-points", points]);
  const saved = execFileSync("../bin/ranklab", ["perceptron", points, "--with-trace"], { encoding: "utf8" });
  await writeFile(report, saved);

  await lab.open("power?k=3");
  await open(page, report);
  await expect(page.getByRole("tabpanel")).toContainText("of 5,000 points missed");
  await lab.reaches("done");

  await lab.run("error");
  await expect(lab.alert).toContainText("needs the file");

  await writeFile(report, saved.replace('"events":"', '"events":"AAAA'));
  await open(page, report);
  await expect(lab.alert).toContainText("report.json: its trace is damaged");
});
