// Turns events into pixels. Each pixel adds up all the events in it, so that a thousand short
// sends take as much colour as one that is a thousand times as long.

import { kinds } from "../core";
import type { Events } from "./events";
import type { Frame } from "./frame";
import { clamp, length, type Range } from "./range";

export type Colour = readonly [red: number, green: number, blue: number];

/** A picture of the lanes of `ranks`, to be stretched over them. */
export interface Raster {
  pixels: Uint8ClampedArray<ArrayBuffer>;
  columns: number;
  ranks: Range;
}

const kindCount = kinds.length;

/**
 * Sets `shares[column * 3 + kind]` to the share of each column's time that some ranks spent on each kind
 * of event. The array has room for one column more than is drawn.
 */
export function measure(events: Events, ranks: Range, time: Range, shares: Float64Array): void {
  const columns = shares.length / kindCount - 1;
  const scale = columns / length(time);
  const weight = 1 / length(ranks);

  // Only the changes from column to column are noted, so a long event costs no more than a short one.
  const change = (moment: number, kind: number, by: number) => {
    const x = clamp((moment - time.from) * scale, 0, columns);
    const column = Math.min(Math.floor(x), columns - 1);
    const [at, past] = [column * kindCount + kind, x - column];
    shares[at] = (shares[at] ?? 0) + by * (1 - past);
    shares[at + kindCount] = (shares[at + kindCount] ?? 0) + by * past;
  };

  shares.fill(0);
  for (let rank = ranks.from; rank < ranks.to; rank++) {
    const [first, stop] = events.during(rank, time.from, time.to);
    for (let event = first; event < stop; event++) {
      change(events.start(event), events.kind(event), weight);
      change(events.end(event), events.kind(event), -weight);
    }
  }
  for (let i = kindCount; i < shares.length; i++) shares[i] = (shares[i] ?? 0) + (shares[i - kindCount] ?? 0);
}

/**
 * Paints the lanes in view. Where kinds share a column they are stacked, since blue and orange mix to
 * the grey of waiting; only lanes too thin for that blend them. Lanes under a pixel share a row.
 */
export function rasterise(events: Events, frame: Frame, columns: number, colours: Colour[]): Raster {
  const group = Math.ceil(1 / frame.lane);
  const depth = clamp(Math.floor(frame.lane / 3), 1, 12);
  const [firstBand, stopBand] = [Math.floor(frame.firstRank / group), Math.ceil(frame.stopRank / group)];

  const pixels = new Uint32Array(columns * depth * (stopBand - firstBand));
  const shares = new Float64Array((columns + 1) * kindCount);
  const mix = mixer(colours);

  for (let band = firstBand; band < stopBand; band++) {
    const ranks = { from: band * group, to: Math.min(events.ranks, (band + 1) * group) };
    measure(events, ranks, frame.view.time, shares);

    const floor = ((band - firstBand + 1) * depth - 1) * columns;
    let [lastCompute, lastSend, lastWait] = [-1, -1, -1];
    for (let column = 0; column < columns; column++) {
      // The top of each kind in the stack, in rows from the floor.
      const compute = depth * (shares[column * kindCount] ?? 0);
      const send = compute + depth * (shares[column * kindCount + 1] ?? 0);
      const wait = send + depth * (shares[column * kindCount + 2] ?? 0);
      const same = compute === lastCompute && send === lastSend && wait === lastWait;

      // Stacking the one column where two long events meet would make their border look slanted.
      const blend = !same && isPlain(shares, column - 1) && isPlain(shares, column + 1);

      for (let row = 0, at = floor + column; row < depth; row++, at -= columns) {
        if (same) pixels[at] = pixels[at - 1] ?? 0;
        else if (blend) pixels[at] = mix(compute / depth, send / depth, wait / depth);
        else pixels[at] = mix(compute - row, send - row, wait - row);
      }
      lastCompute = compute;
      lastSend = send;
      lastWait = wait;
    }
  }

  const ranks = { from: firstBand * group, to: stopBand * group };
  return { pixels: new Uint8ClampedArray(pixels.buffer), columns, ranks };
}

/** Reports whether one kind fills a column. */
function isPlain(shares: Float64Array, column: number): boolean {
  const at = column * kindCount;
  return at >= 0 && Math.max(shares[at] ?? 0, shares[at + 1] ?? 0, shares[at + 2] ?? 0) > 0.999;
}

/** Makes a function from the tops of the three kinds, above a pixel's floor, to its little-endian RGBA. */
function mixer(colours: Colour[]): (compute: number, send: number, wait: number) => number {
  const [r0 = 0, g0 = 0, b0 = 0, r1 = 0, g1 = 0, b1 = 0, r2 = 0, g2 = 0, b2 = 0] = colours.flat();

  return (computeTop, sendTop, waitTop) => {
    const filled = clamp(waitTop, 0, 1);
    if (filled < 1 / 255) return 0;

    const compute = clamp(computeTop, 0, filled) / filled;
    const wait = 1 - clamp(sendTop, 0, filled) / filled;
    const send = 1 - compute - wait;

    const red = 0.5 + compute * r0 + send * r1 + wait * r2;
    const green = 0.5 + compute * g0 + send * g1 + wait * g2;
    const blue = 0.5 + compute * b0 + send * b1 + wait * b2;
    return red | (green << 8) | (blue << 16) | ((0.5 + 255 * filled) << 24);
  };
}
