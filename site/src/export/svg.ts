import { inLight, resolve } from "./colour";
import { copyLegends } from "./legend";
import { fontFamily, widthOf, wrap } from "./lettering";
import { type Block, node } from "./nodes";
import { copyPicture } from "./picture";

const margin = 16;
const gap = 8;
const titleSize = 15;
const titleLine = 20;

export interface Drawing {
  text: string;
  width: number;
  height: number;
}

/** Writes a figure as a file that stands alone: its title, its picture and its legend. */
export function toSvg(figure: Element, title: string): Drawing {
  const draw = () => compose(figure, title);
  // A canvas's pixels are already in the page's scheme, and all around them must match.
  return figure.querySelector("canvas") ? draw() : inLight(draw);
}

function compose(figure: Element, title: string): Drawing {
  const picture = copyPicture(figure);
  const blocks = [heading(title, picture.width), picture, copyLegends(figure, picture.width)];

  let y = margin;
  const placed = blocks
    .filter(({ height }) => height > 0)
    .map(({ nodes, height }) => {
      const group = node("g", { transform: `translate(${margin} ${y})` }, nodes);
      y += Math.ceil(height) + gap;
      return group;
    });
  const width = Math.ceil(Math.max(...blocks.map((block) => block.width))) + 2 * margin;
  const height = y - gap + margin;

  const svg = node(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "font-family": fontFamily,
      fill: resolve("var(--ink)"),
    },
    [node("rect", { width, height, fill: resolve("var(--page)") }), ...placed],
  );
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(svg)}\n`;
  return { text, width, height };
}

function heading(title: string, room: number): Block {
  const measure = (line: string) => widthOf(line, titleSize, "bold");
  const lines = wrap(title, (line) => measure(line) <= room);
  return {
    nodes: lines.map((line, i) =>
      node("text", { y: titleSize + i * titleLine, "font-size": titleSize, "font-weight": "bold" }, [line]),
    ),
    width: Math.max(...lines.map(measure)),
    height: lines.length * titleLine,
  };
}
