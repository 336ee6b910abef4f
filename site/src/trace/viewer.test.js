import { expect, test } from "@playwright/test";
import { compute, eventsOf, frameOf, send, wait } from "./sample.js";
import { Viewer } from "./viewer";

test("steps stay in their lane, skip empty lanes, and bring the event into view", () => {
  const viewer = new Viewer(
    eventsOf([
      [
        [compute, 0, 8],
        [send, 8, 8, 3],
      ],
      [],
      [
        [compute, 0, 7],
        [wait, 7, 9, 1],
      ],
    ]),
    [],
  );
  viewer.zoom("time", 9, 0);

  const visited = [
    ["time", 1],
    ["time", 1],
    ["time", 1],
    ["ranks", 1],
    ["ranks", 1],
  ].map((step) => {
    viewer.step(...step);
    return viewer.selected.value;
  });
  expect(visited).toEqual([0, 1, 1, 3, 3]);
  expect(viewer.view.value.time).toEqual({ from: 7.5, to: 8.5 });
});

test("a phase far narrower than a pixel can be clicked, and then fills the view", () => {
  const edges = [0, 0.1, 0.100005, 0.2];
  const phases = ["a", "brief", "c"].map((name, i) => ({ name, start: edges[i], end: edges[i + 1] }));
  const viewer = new Viewer(eventsOf([[[compute, 0, 0.2]]]), phases);
  const frame = frameOf([0, 0.2], [0, 1], 1000, 40);

  const names = [-20, -2, 2, 20].map((offset) => viewer.phaseAt(frame, frame.x(0.1) + offset, 5).name);
  expect(names).toEqual(["a", "brief", "brief", "c"]);

  viewer.showPhase(phases[1]);
  expect(viewer.phaseShown).toBe(1);
  expect(viewer.view.value.time).toEqual({ from: expect.closeTo(0.1, 12), to: expect.closeTo(0.100005, 12) });
});
