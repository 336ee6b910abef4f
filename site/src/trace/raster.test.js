import { expect, test } from "@playwright/test";
import { measure, rasterise } from "./raster";
import { compute, eventsOf, frameOf, randomLane, seeded, send, wait } from "./sample.js";

const colours = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

test("each column holds each kind's true share of its time", () => {
  const random = seeded();
  const lanes = [300, 0, 200].map((count) => randomLane(random, count));
  const [from, to, columns] = [3.3, 29.1, 37];
  const changes = new Float64Array(3 * (columns + 1));
  measure(eventsOf(lanes), { from: 0, to: 3 }, { from, to }, changes);

  let shares = [0, 0, 0];
  const width = (to - from) / columns;
  for (let column = 0; column < columns; column++) {
    const left = from + column * width;
    const want = [0, 0, 0];
    for (const [kind, start, end] of lanes.flat()) {
      want[kind] += Math.max(0, Math.min(end, left + width) - Math.max(start, left)) / width / lanes.length;
    }
    shares = shares.map((share, kind) => share + changes[3 * column + kind]);
    expect(shares).toEqual(want.map((w) => expect.closeTo(w, 9)));
  }
});

test("a tall lane stacks the kinds that share a column, and leaves untraced time clear", () => {
  const lane = [
    [wait, 0, 1],
    [send, 1, 2],
    [compute, 2, 3],
  ];
  const { pixels } = rasterise(eventsOf([lane]), frameOf([0, 4], [0, 1], 1, 12), 1, colours);
  expect([...pixels]).toEqual([0, 0, 0, 0, 0, 0, 255, 255, 0, 255, 0, 255, 255, 0, 0, 255]);
});

test("lanes thinner than a pixel are blended", () => {
  const lanes = Array.from({ length: 4096 }, (_, rank) => [[rank % 4 ? wait : compute, 0, 1]]);
  const { pixels, ranks } = rasterise(eventsOf(lanes), frameOf([0, 1], [0, 4096], 1, 256), 1, colours);
  expect(ranks).toEqual({ from: 0, to: 4096 });
  expect([...pixels]).toEqual(Array(256).fill([64, 0, 191, 255]).flat());
});
