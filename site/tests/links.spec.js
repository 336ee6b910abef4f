import { expect, LabPage, test } from "./fixtures.js";

async function inFreshProfile(browser, link, state) {
  const page = await (await browser.newContext()).newPage();
  const lab = new LabPage(page);
  await page.goto(link);
  await lab.reaches(state);
  return lab;
}

test("a copied link reproduces the run in a fresh profile, upload included", async ({ lab, browser }) => {
  await lab.open("power?lu=2d");
  await lab.upload("my matrix & co.csv", "a,b,c\n2,0,1\n1,3,2\n1,1,4.5\n");
  await lab.field("k").fill("5");
  await lab.field("p").selectOption("9");
  await lab.run();
  const { params, result } = await lab.report();

  const fresh = await inFreshProfile(browser, await lab.copyLink(), "done");
  expect(await fresh.report()).toMatchObject({ params, result });
  expect(params).toMatchObject({ k: 5, p: 9, lu: "2d", file: "my matrix & co.csv" });
  await fresh.page.close();
});

test("a link asks for a file that is too large to carry, and knows it by its hash", async ({
  lab,
  browser,
}) => {
  const entry = (i, j) => Math.sin(i * i + 3 * i * j + j * j * j);
  const large = Array.from({ length: 70 }, (_, i) => Array.from({ length: 70 }, (_, j) => entry(i, j))).join(
    "\n",
  );

  await lab.open("power?k=1");
  await lab.upload("large.csv", large);
  await lab.run();
  const link = await lab.copyLink();
  expect(link.length).toBeLessThan(200);
  await expect(lab.main).toContainText("large.csv is too large for a link");

  const fresh = await inFreshProfile(browser, link, "error");
  await expect(fresh.alert).toContainText('needs the file "large.csv"');
  await fresh.upload("large.csv", "1");
  await expect(fresh.alert).toContainText("contents differ");
  await fresh.upload("renamed.csv", large);
  await fresh.run();
  await expect(fresh.answer).toHaveText(await lab.answer.textContent());
  await fresh.page.close();
});

test("the address follows the form, Back undoes, and an old result is marked stale", async ({
  lab,
  page,
}) => {
  await lab.open("power?n=20&run=1", "done");
  await lab.field("p").selectOption("9");
  await expect(page).toHaveURL(/#\/power\?n=20&p=9$/);
  await expect(lab.main).toContainText("stale");

  await lab.field("algo").selectOption("dns");
  await expect(page).toHaveURL(/#\/power\?n=20&algo=dns$/);
  await expect(lab.field("p")).toHaveValue("8");

  await page.goBack();
  await expect(lab.field("algo")).toHaveValue("cannon");
  await expect(lab.field("p")).toHaveValue("9");
});

test("a link to a long run shows an estimate and waits", async ({ lab }) => {
  await lab.open("power?n=4096&k=16&local=naive&run=1");
  await expect(lab.main).toContainText("This will take about");
  await lab.reaches("idle");
});

test("a faulty link names its fault, and can be mended", async ({ lab, page }) => {
  await lab.open("power?n=10&alg=dns&run=1", "error");
  await expect(lab.alert).toHaveText('There is no parameter "alg". The nearest name is algo.');
  await lab.button("Remove it").click();
  await lab.run();

  await lab.open("power?n=10&file=a.csv&file.data=eJwz&run=1", "error");
  await expect(lab.alert).toContainText("cut off");

  await page.goto(`${lab.site}#/powr`);
  await expect(lab.alert).toContainText("The nearest name is power");
});
