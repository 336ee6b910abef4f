import { expect, test } from "@playwright/test";
import { logAxis } from "./logAxis";

const axis = (values, base, most) =>
  logAxis(
    values.map((x) => ({ x })),
    "x",
    base,
    most,
  );

test("a logarithmic axis ends on whole powers, and its ticks are round", () => {
  expect(axis([3, 1000], 10, 9)).toMatchObject({ domain: [1, 1000], ticks: [1, 10, 100, 1000] });
  expect(axis([4, 2 ** 26], 2, 4).ticks).toEqual([1024, 1024 ** 2]);
  expect(axis([8], 2, 9).domain).toEqual([4, 16]);
});
