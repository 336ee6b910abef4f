// These mirror core/lab/theory.go and theory_figures.go.

export type Machine = Record<Knob["name"], number>;

export interface Knob {
  name: "ts" | "tw" | "tc";
  label: string;
  value: number;
  least: number;
  most: number;
  source: string;
}

export interface Line {
  text: string;
  tex: string;
}

export interface Algorithm {
  title: string;
  design: { label: string; value: string }[];
  derivation: Line[];
  growth: Line[];
}

export interface Point {
  p: number;
  seconds: number;
  speedup: number;
  efficiency: number;
  cost: number;
}

export interface Figures {
  verdict: string;
  rows: { label: string; tex: string; formula: string; run: string }[];
  /** For each algorithm. */
  worked: Line[][];
  curve: Point[];
  /** A figure that is unknown is 0. */
  run: Point;
}

export interface Theory {
  timing: string;
  knobs: Knob[];
  algorithms: Algorithm[];
  caveats: string[];
  /** What the desk needs back, to work out the figures again. */
  subject: unknown;
  figures: Figures;
}
