import { expect, test } from "@playwright/test";
import { nobody } from "./events";
import { compute, eventsOf, randomLane, seeded } from "./sample.js";

test("searches find what a scan finds", () => {
  const random = seeded();
  const lane = randomLane(random, 200);
  const events = eventsOf([[], lane, [[compute, 0, 1]]]);

  for (let trial = 0; trial < 100; trial++) {
    const from = events.seconds * (1.2 * random() - 0.1);
    const to = from + random();
    const [first, stop] = events.during(1, from, to);
    expect(lane.slice(first, stop)).toEqual(lane.filter(([, start, end]) => end >= from && start <= to));

    const distance = ([, start, end]) => Math.max(0, start - from, from - end);
    expect(distance(lane[events.nearest(1, from)])).toBe(Math.min(...lane.map(distance)));
  }
});

test("nothing is near in an empty lane, or beyond reach", () => {
  const events = eventsOf([[], [[compute, 2, 3]]]);
  expect([events.nearest(0, 2), events.nearest(1, 1, 0.5), events.nearest(1, 1, 1)]).toEqual([
    nobody,
    nobody,
    0,
  ]);
});
