export type Attributes = Record<string, string | number>;

const svgSpace = "http://www.w3.org/2000/svg";

/** What XML 1.0 cannot hold. One such character in a label would make the whole file unreadable. */
const unwritable = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Makes an SVG element. Strings become text nodes, so that users' words are never read as markup. */
export function node(name: string, attributes: Attributes, children: (Node | string)[] = []): SVGElement {
  const element = document.createElementNS(svgSpace, name);
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttribute(key, typeof value === "number" ? String(Number(value.toFixed(4))) : value);
  }
  for (const child of children) {
    element.append(typeof child === "string" ? child.replace(unwritable, "\ufffd") : child);
  }
  return element;
}

/** Some elements, and the room that they take from the origin. */
export interface Block {
  nodes: SVGElement[];
  width: number;
  height: number;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}
