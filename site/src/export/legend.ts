import { shade } from "../views/heat";
import { resolve, srgb } from "./colour";
import { widthOf } from "./lettering";
import { type Block, node } from "./nodes";

const size = 12;
const lineHeight = 20;
const middle = lineHeight / 2;
const gap = 5;
const entryGap = 16;

/** Lays out the entries and ramps of a figure's legends, in rows of some width. */
export function copyLegends(figure: Element, room: number): Block {
  const entries = [...figure.querySelectorAll("ul.legend > li, p.legend")].map(copyEntry);
  let [x, y, width] = [0, 0, 0];

  const nodes = entries.map((entry) => {
    if (x > 0 && x + entry.width > room) [x, y] = [0, y + lineHeight];
    const placed = node("g", { transform: `translate(${x} ${y})`, "font-size": size }, entry.nodes);
    width = Math.max(width, x + entry.width);
    x += Math.ceil(entry.width) + entryGap;
    return placed;
  });
  return { nodes, width, height: entries.length > 0 ? y + lineHeight : 0 };
}

/** An entry is a row of words and keys. */
function copyEntry(entry: Element, index: number): Block {
  const nodes: SVGElement[] = [];
  let x = 0;

  for (const part of entry.childNodes) {
    if (part instanceof Element) {
      const { width } = part.getBoundingClientRect();
      const key = part.matches(".ramp") ? ramp(`ramp-${index}`, width) : swatch(part, width);
      nodes.push(node("g", { transform: `translate(${x.toFixed(2)} ${middle})` }, key));
      x += width + gap;
    } else if (part.textContent) {
      nodes.push(node("text", { x, y: middle + 0.35 * size }, [part.textContent]));
      x += widthOf(part.textContent, size) + gap;
    }
  }
  return { nodes, width: x - gap, height: lineHeight };
}

function swatch(key: Element, width: number): SVGElement[] {
  const colour = srgb(getComputedStyle(key).color).hex;
  const line = { x2: width, stroke: colour, "stroke-width": 2 };
  const cx = width / 2;

  if (key.matches(".line")) return [node("line", line)];
  if (key.matches(".dashed"))
    return [node("line", { ...line, "stroke-dasharray": `${width / 4} ${width / 8}` })];
  if (key.matches(".dot")) return [node("line", line), node("circle", { cx, r: 3.5, fill: colour })];
  if (key.matches(".ring")) {
    return [node("circle", { cx, r: cx - 0.75, fill: "none", stroke: colour, "stroke-width": 1.5 })];
  }
  return [node("rect", { y: -cx, width, height: width, rx: 2, fill: colour })];
}

/** SVG blends in sRGB and the page in oklab, so the ramp needs stops along the way. */
function ramp(id: string, width: number): SVGElement[] {
  const steps = 8;
  const stops = Array.from({ length: steps + 1 }, (_, i) =>
    node("stop", { offset: i / steps, "stop-color": resolve(shade(i / steps)) }),
  );
  return [
    node("defs", {}, [node("linearGradient", { id }, stops)]),
    node("rect", { y: -6, width, height: 12, rx: 2, fill: `url(#${id})` }),
  ];
}
