import { srgb } from "./colour";
import { type Attributes, node } from "./nodes";

/** Tooltips, and the rules that the copy has as attributes. */
const leftOut = 'title, style, [aria-label="tip"]';

const geometry =
  /^(d|points|transform|[cdr]?[xy]|[xy][12]|r|width|height|id|clip-path|viewBox|orient|ref[XY]|marker.+)$/;

/** The inherited properties that are copied as they stand, and SVG's defaults for them. */
const inherited: Record<string, string> = {
  "stroke-dasharray": "none",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "paint-order": "normal",
  "shape-rendering": "auto",
  "text-anchor": "start",
  "font-size": "",
  "font-weight": "400",
};

/** Copies an svg element to where it lies in the window, with its style as plain attributes. */
export function copyVector(svg: SVGSVGElement): SVGElement {
  const { a, b, c, d, e, f } = svg.getScreenCTM() ?? new DOMMatrix();
  const transform = `matrix(${[a, b, c, d, e, f].map((term) => Number(term.toFixed(4))).join(" ")})`;
  return node("g", { transform }, copyChildren(svg, inherited, a));
}

function copyChildren(parent: Element, above: Attributes, scale: number): (SVGElement | string)[] {
  return [...parent.childNodes].flatMap((child): (SVGElement | string)[] => {
    if (child instanceof Text) return [child.data];
    return child instanceof SVGElement && !child.matches(leftOut) ? [copy(child, above, scale)] : [];
  });
}

function copy(element: SVGElement, above: Attributes, scale: number): SVGElement {
  const style = getComputedStyle(element);
  const look = lookOf(style, scale);
  const own: Attributes = Object.fromEntries([
    ...[...element.attributes]
      .filter(({ name }) => geometry.test(name))
      .map(({ name, value }) => [name, value]),
    ...Object.entries(look).filter(([name, value]) => value !== above[name]),
  ]);

  if (style.opacity !== "1") own.opacity = style.opacity;
  // Many converters ignore dominant-baseline.
  if (element.localName === "text" && /central|middle/.test(style.dominantBaseline)) {
    own.dy ??= 0.35 * Number.parseFloat(style.fontSize);
  }
  return node(element.localName, own, copyChildren(element, look, scale));
}

function lookOf(style: CSSStyleDeclaration, scale: number): Attributes {
  const look: Attributes = {};
  for (const name of Object.keys(inherited)) {
    look[name] = style.getPropertyValue(name).replaceAll("px", "").replace("crispedges", "crispEdges");
  }

  for (const name of ["fill", "stroke"]) {
    const paint = style.getPropertyValue(name).replace(/currentcolor/i, style.color);
    const { hex, alpha } = paint === "none" ? { hex: paint, alpha: 1 } : srgb(paint);
    look[name] = hex;
    look[`${name}-opacity`] = alpha * Number(style.getPropertyValue(`${name}-opacity`));
  }

  const fixed = style.getPropertyValue("vector-effect") === "non-scaling-stroke";
  look["stroke-width"] = Number.parseFloat(style.strokeWidth) / (fixed ? scale : 1);
  return look;
}
