import { expect, test } from "@playwright/test";
import { frameOf } from "./sample.js";

test("ticks are round, and differ however deep the zoom", () => {
  const labels = (from, to) =>
    frameOf([from, to], [0, 1], 400, 40)
      .timeTicks()
      .map(({ label }) => label);
  expect(labels(0, 0.37)).toEqual(["0", "100", "200", "300"]);
  expect(labels(0.8120001, 0.8120069)).toEqual(["812.002", "812.004", "812.006"]);
});

test("ranks are labelled where there is room", () => {
  expect(frameOf([0, 1], [0, 3], 400, 132).rankTicks()).toEqual([0, 1, 2]);
  expect(frameOf([0, 1], [1000, 4096], 400, 64).rankTicks()).toEqual([1024, 2048, 3072]);
});

test("a point leads back to its time and rank", () => {
  const frame = frameOf([2, 4], [10.5, 20.5], 400, 300);
  expect([frame.timeAt(frame.x(3)), frame.rankAt(frame.middle(17))]).toEqual([3, 17]);
  expect([frame.firstRank, frame.stopRank]).toEqual([10, 21]);
});
