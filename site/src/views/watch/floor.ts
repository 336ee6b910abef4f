// Where ranks and their blocks lie in the picture, in the units of its view box.

import type { Layout } from "./frames";

export interface Point {
  x: number;
  y: number;
}

const pad = 6;
const gap = 14;
const layerGap = 30;
const heading = 22;

/** Text is too small to read below the first scale, and clumsy above the second. */
const [leastScale, mostScale] = [0.66, 1.45];

export class Floor {
  readonly block: { width: number; height: number };
  readonly card: { width: number; height: number };
  readonly width: number;
  readonly height: number;
  readonly scale: number;

  /** A product's card is a square of four: the rank's name, B above C, and A beside C. */
  readonly product: boolean;

  private layer: { width: number; height: number };
  private across: number;

  constructor(
    readonly layout: Layout,
    numbers: boolean,
    room: { width: number; height: number },
  ) {
    const { layers, rows, cols, slots } = layout;
    this.product = slots === 3;
    this.block = this.product
      ? { width: numbers ? 80 : 66, height: numbers ? 62 : 34 }
      : { width: 104, height: 24 };
    this.card = {
      width: (this.product ? 2 : 1) * (this.block.width + pad) + pad,
      height: this.product ? 2 * this.block.height + 3 * pad : 42 + slots * (this.block.height + pad),
    };
    this.layer = {
      width: cols * (this.card.width + gap) - gap + layerGap,
      height: rows * (this.card.height + gap) + (layers > 1 ? heading : 0),
    };

    const fitting = Math.max(1, Math.floor((room.width / leastScale + layerGap - gap) / this.layer.width));
    const down = Math.ceil(layers / fitting);
    this.across = Math.ceil(layers / down);
    this.width = this.across * this.layer.width - layerGap + gap;
    this.height = down * this.layer.height;

    const tallest = down > 1 ? 1 : room.height / this.height;
    this.scale = Math.max(leastScale, Math.min(mostScale, room.width / this.width, tallest));
  }

  layerCorner(layer: number): Point {
    return {
      x: (layer % this.across) * this.layer.width + gap / 2,
      y: Math.floor(layer / this.across) * this.layer.height + gap / 2,
    };
  }

  /** A ring winds back and forth, so that each rank lies beside the next. */
  corner(rank: number): Point {
    const { layers, rows, cols, ring } = this.layout;
    const origin = this.layerCorner(Math.floor(rank / (rows * cols)));
    const row = Math.floor(rank / cols) % rows;
    const col = ring && row % 2 === 1 ? cols - 1 - (rank % cols) : rank % cols;
    return {
      x: origin.x + col * (this.card.width + gap),
      y: origin.y + row * (this.card.height + gap) + (layers > 1 ? heading : 0),
    };
  }

  centre(rank: number): Point {
    const { x, y } = this.corner(rank);
    return { x: x + this.card.width / 2, y: y + this.card.height / 2 };
  }

  slot(rank: number, slot: number): Point {
    const { x, y } = this.corner(rank);
    const { width, height } = this.block;
    if (!this.product) return { x: x + pad, y: y + 42 + slot * (height + pad) };
    return { x: x + pad + (slot === 0 ? 0 : width + pad), y: y + pad + (slot === 1 ? 0 : height + pad) };
  }

  /** The path of a message, from the edge of one slot to the edge of another. A long one is bowed. */
  arrow(from: number, to: number, slot: number): string {
    const [a, b] = [this.slot(from, slot), this.slot(to, slot)];
    const [halfWidth, halfHeight] = [this.block.width / 2, this.block.height / 2];
    const [dx, dy] = [b.x - a.x, b.y - a.y];

    const near = Math.abs(dx) + Math.abs(dy) <= Math.max(this.card.width, this.card.height) + gap;
    const bow = near ? 0 : (this.block.height + 14) / Math.hypot(dx, dy);
    const bend = { x: a.x + dx / 2 + dy * bow, y: a.y + dy / 2 - dx * bow };

    const edge = ({ x, y }: Point) => {
      const share = Math.min((halfWidth + 2) / Math.abs(bend.x - x), (halfHeight + 2) / Math.abs(bend.y - y));
      return `${x + halfWidth + (bend.x - x) * share} ${y + halfHeight + (bend.y - y) * share}`;
    };
    return `M${edge(a)} Q${bend.x + halfWidth} ${bend.y + halfHeight} ${edge(b)}`;
  }
}
