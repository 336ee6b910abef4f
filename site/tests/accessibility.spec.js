import { expect, expectSound, test } from "./fixtures.js";

const views = [
  "power?n=16,32&lu=1d,2d&engine=sim&run=1",
  "commstats?n=16&shuffle=on&run=1",
  "loggp?pattern=bcast&p=4&run=1",
  "power?n=24&k=16&run=1",
];

for (const [colorScheme, width] of Object.entries({ light: 1440, dark: 360 })) {
  test(`no view breaks an axe rule or overflows, ${colorScheme} at ${width} px`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });

    await page.goto(lab.site);
    await page.locator(".block").first().waitFor();
    await expectSound(page);

    for (const view of views) {
      await lab.open(view, "done");
      await page.locator("details").evaluateAll((all) => all.map((details) => (details.open = true)));
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await expect(page.locator(".chart:empty")).toHaveCount(0);
        await expectSound(page);
      }
    }

    await lab.upload("bad.csv", "1,2\n3\n");
    await lab.reaches("error");
    await expectSound(page);
  });
}

test("a run needs only the keyboard", async ({ lab, page }) => {
  await lab.open("power?n=10");
  await lab.field("k").focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("3\n");
  await expect(lab.answer).toContainText("det(A³)");

  await page.getByRole("tab").first().focus();
  await page.keyboard.press("End");
  await expect(page.getByRole("tab").last()).toBeFocused();
  await expect(page.getByRole("tab").last()).toHaveAttribute("aria-selected", "true");
});
