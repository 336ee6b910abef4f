import { blankCanvas } from "./nodes";

let pixel: CanvasRenderingContext2D | undefined;
const known = new Map<string, { hex: string; alpha: number }>();

/** A computed colour in sRGB. A mix computes to oklab, which only browsers read, so it is painted and read back. */
export function srgb(colour: string): { hex: string; alpha: number } {
  let found = known.get(colour);
  if (!found) {
    pixel ??= blankCanvas(1, 1);
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);

    const bytes = [...pixel.getImageData(0, 0, 1, 1).data];
    const digits = bytes.slice(0, 3).map((byte) => byte.toString(16).padStart(2, "0"));
    found = { hex: `#${digits.join("")}`, alpha: (bytes[3] ?? 0) / 255 };
    known.set(colour, found);
  }
  return found;
}

/** The #rrggbb that an expression with variables stands for on the page. */
export function resolve(expression: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = expression;
  const { hex } = srgb(getComputedStyle(probe).color);
  probe.remove();
  return hex;
}

/** Reads the page in the light scheme. The work is synchronous, so the screen never shows the change. */
export function inLight<T>(read: () => T): T {
  const { classList } = document.documentElement;
  classList.add("light");
  try {
    return read();
  } finally {
    classList.remove("light");
  }
}
