// The part of an axis that is in view, and the ways to move it.

export interface Range {
  from: number;
  to: number;
}

/** An axis runs from 0 to `size`, and no less of it than `least` is ever in view. */
export interface Axis {
  size: number;
  least: number;
}

export function length({ from, to }: Range): number {
  return to - from;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The value that lies a share of the way through a range. */
export function valueAt(range: Range, share: number): number {
  return range.from + share * length(range);
}

export function shareOf(range: Range, value: number): number {
  return (value - range.from) / length(range);
}

/** Magnifies a range. The point a share of the way through stays put, unless an end of the axis forbids. */
export function zoom(range: Range, axis: Axis, factor: number, share = 0.5): Range {
  const span = Math.min(axis.size, Math.max(axis.least, length(range) / factor));
  return place(valueAt(range, share) - share * span, span, axis);
}

/** Moves a range on by a share of its length. */
export function pan(range: Range, axis: Axis, share: number): Range {
  return place(valueAt(range, share), length(range), axis);
}

/** Centres a range on a part of the axis, unless some of that is already in view. */
export function reveal(range: Range, axis: Axis, part: Range): Range {
  if (part.to > range.from && part.from < range.to) return range;
  return pan(range, axis, shareOf(range, valueAt(part, 0.5)) - 0.5);
}

function place(start: number, span: number, { size }: Axis): Range {
  const from = clamp(start, 0, size - span);
  return { from, to: from + span };
}

/** The least of 1, 2, 5, 10, 20… and their tenths that is no less than `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((digit) => digit * power >= least) ?? 10);
}

/** The multiples of a step that lie in a range. */
export function multiples({ from, to }: Range, step: number): number[] {
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, i) => (first + i) * step);
}
