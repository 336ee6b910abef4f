// Where times and ranks fall on the canvas, in CSS pixels.

import { timeUnit } from "../format";
import { length, multiples, type Range, roundStep, shareOf, valueAt } from "./range";

/** What is in view. The lane of rank r runs from r to r + 1. */
export interface View {
  time: Range;
  ranks: Range;
}

export const stripHeight = 22;
const margin = { top: stripHeight + 6, bottom: 22 };
const tallestLane = 44;

/** The height of a canvas whose lanes may take up to `room`. */
export function canvasHeight(ranks: number, room: number): number {
  return margin.top + Math.min(ranks * tallestLane, Math.round(room)) + margin.bottom;
}

/** The box that holds the lanes, with the phases above it, ranks to its left and times below. */
export class Frame {
  readonly left = 44;
  readonly top = margin.top;
  readonly width: number;
  readonly height: number;
  readonly lane: number;

  /** The ranks in view run from `firstRank` up to, but without, `stopRank`. */
  readonly firstRank: number;
  readonly stopRank: number;

  constructor(
    readonly view: View,
    readonly canvas: { width: number; height: number },
  ) {
    this.width = Math.max(1, canvas.width - this.left);
    this.height = canvas.height - margin.top - margin.bottom;
    this.lane = this.height / length(view.ranks);

    const rounding = 1e-9;
    this.firstRank = Math.floor(view.ranks.from + rounding);
    this.stopRank = Math.ceil(view.ranks.to - rounding);
  }

  x(time: number): number {
    return this.left + this.width * shareOf(this.view.time, time);
  }

  /** The top of a rank's lane. */
  y(rank: number): number {
    return this.top + this.height * shareOf(this.view.ranks, rank);
  }

  middle(rank: number): number {
    return this.y(rank + 0.5);
  }

  /** How far a point is across and down the box, each from 0 to 1. */
  shares(x: number, y: number): { across: number; down: number } {
    return { across: (x - this.left) / this.width, down: (y - this.top) / this.height };
  }

  timeAt(x: number): number {
    return valueAt(this.view.time, this.shares(x, 0).across);
  }

  rankAt(y: number): number {
    return Math.floor(valueAt(this.view.ranks, this.shares(0, y).down));
  }

  /** The time that one pixel stands for. */
  get pixel(): number {
    return length(this.view.time) / this.width;
  }

  get unit() {
    return timeUnit(this.view.time.to);
  }

  /** Spells a time in the axis's unit, with the digits to tell it from one that is a step away. */
  spell(time: number, step = this.pixel): string {
    const { size } = this.unit;
    const decimals = Math.ceil(-Math.log10(step / size) - 1e-9);
    return (time / size).toFixed(Math.max(0, decimals));
  }

  timeTicks(): { time: number; label: string }[] {
    const room = Math.max(56, 12 * this.spell(this.view.time.to).length);
    const step = roundStep(room * this.pixel);
    return multiples(this.view.time, step).map((time) => ({ time, label: this.spell(time, step) }));
  }

  /** The ranks to label. The step is a power of two, as the sides of large grids are. */
  rankTicks(): number[] {
    const step = 2 ** Math.max(0, Math.ceil(Math.log2(16 / this.lane)));
    const { from, to } = this.view.ranks;
    return multiples({ from: from - 0.5, to: to - 0.5 }, step);
  }
}
