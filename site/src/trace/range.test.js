import { expect, test } from "@playwright/test";
import { pan, reveal, zoom } from "./range";

const axis = { size: 100, least: 2 };
const range = (from, to) => ({ from, to });

test("a zoom keeps its point still, and stops at the axis's limits", () => {
  expect(zoom(range(20, 60), axis, 2, 0.25)).toEqual(range(25, 45));
  expect(zoom(range(20, 60), axis, 1000)).toEqual(range(39, 41));
  expect(zoom(range(80, 100), axis, 0.5)).toEqual(range(60, 100));
  expect(zoom(range(20, 60), axis, 0)).toEqual(range(0, 100));
});

test("a pan keeps its length at either end", () => {
  expect(pan(range(20, 60), axis, -1)).toEqual(range(0, 40));
  expect(pan(range(20, 60), axis, 5)).toEqual(range(60, 100));
});

test("only what is out of view is revealed", () => {
  expect(reveal(range(20, 40), axis, range(35, 90))).toEqual(range(20, 40));
  expect(reveal(range(20, 40), axis, range(70, 70))).toEqual(range(60, 80));
});
