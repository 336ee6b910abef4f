import { expect, test } from "@playwright/test";
import { arrows, clip, pathLines } from "./lines";
import { compute, eventsOf, frameOf, send, wait } from "./sample.js";

/** Rank 0 sends a message each second, which rank 1 takes half a second later. */
function stream(count) {
  const lane = (event) => Array.from({ length: count }, (_, i) => event(i));
  return eventsOf([lane((i) => [send, i, i, count + i]), lane((i) => [wait, i, i + 0.5, i])]);
}

test("a message that crosses the view has an arrow, though both its ends lie outside", () => {
  const frame = frameOf([1.1, 1.2], [0, 2], 1000, 100);
  expect(arrows(stream(3), frame).lines).toEqual([
    { x1: frame.x(1), y1: frame.middle(0), x2: frame.x(1.5), y2: frame.middle(1) },
  ]);
});

test("arrows thin out as they crowd, and then go", () => {
  const inView = (count) => arrows(stream(count), frameOf([0, count], [0, 2], 400, 150));
  expect(inView(100).lines).toHaveLength(100);
  expect(Math.abs(inView(800).lines.length - 100)).toBeLessThan(3);
  expect(inView(5000)).toMatchObject({ count: 5000, lines: [] });
});

test("the path runs along a lane, and crosses to the next with its message", () => {
  const lanes = [
    [
      [compute, 0, 1],
      [send, 1, 2],
    ],
    [
      [wait, 0, 3],
      [compute, 3, 4],
    ],
  ];
  const events = eventsOf(lanes, [
    [0, 0, 1],
    [1, 1, 2],
    [2, 2, 3],
    [3, 3, 4],
  ]);
  const frame = frameOf([0, 4], [0, 2], 400, 100);

  const line = (t1, r1, t2, r2) => ({
    x1: frame.x(t1),
    y1: frame.middle(r1),
    x2: frame.x(t2),
    y2: frame.middle(r2),
  });
  expect(pathLines(events, frame).lines).toEqual([line(0, 0, 2, 0), line(2, 0, 3, 1), line(3, 1, 4, 1)]);
});

test("a path that changes rank within every pixel takes no more than a mark for each", () => {
  const path = Array.from({ length: 1000 }, (_, i) => [i % 2, i, i + 1]);
  const events = eventsOf([[[compute, 0, 1000]], [[compute, 0, 1000]]], path);
  const { lines, joined } = pathLines(events, frameOf([0, 1000], [0, 2], 90, 100));
  expect(joined).toBe(false);
  expect(lines.reduce((sum, { x1, x2 }) => sum + x2 - x1, 0)).toBe(90);
});

test("a clipped line keeps its slope", () => {
  expect(clip({ x1: -100, y1: 0, x2: 300, y2: 40 }, 0, 100)).toEqual({ x1: 0, y1: 10, x2: 100, y2: 20 });
});
