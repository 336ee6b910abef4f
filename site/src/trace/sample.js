// Made-up traces for the tests beside this file.

import { Events } from "./events";
import { Frame } from "./frame";

export const [compute, send, wait] = [0, 1, 2];

const bytes = (numbers) => new Uint8Array(new Float64Array(numbers).buffer);

/** Each lane lists [kind, start, end, partner], and the path [event, start, end]. */
export function eventsOf(lanes, path = []) {
  const firsts = [0];
  for (const lane of lanes) firsts.push(firsts.at(-1) + lane.length);

  const all = lanes.flat();
  const rows = all.flatMap(([kind, start, end]) => [kind, start, end, 0, 0, 0, 0, 0, -1, 0, 0, 0, 0]);
  const partners = all.map(([, , , partner = -1]) => partner);
  return new Events(
    { texts: [""], firsts },
    { events: bytes(rows), partners: bytes(partners), path: bytes(path.flat()) },
  );
}

/** A frame whose box has the given size. */
export function frameOf([from, to], [first, stop], width, height) {
  const view = { time: { from, to }, ranks: { from: first, to: stop } };
  const trial = new Frame(view, { width: 1000, height: 1000 });
  return new Frame(view, { width: width + 1000 - trial.width, height: height + 1000 - trial.height });
}

/** The same numbers from 0 to 1 on every run: Park and Miller's generator. */
export function seeded(state = 1) {
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Events of very different lengths, some of none, with gaps between some. */
export function randomLane(random, count) {
  let now = 0;
  const span = () => (random() < 0.3 ? 0 : random() ** 6);
  return Array.from({ length: count }, () => {
    const start = now + span() / 10;
    now = start + span();
    return [Math.floor(3 * random()), start, now];
  });
}
