import { copyBox, copyLabel, copyPixels } from "./boxes";
import { type Block, node } from "./nodes";
import { copyVector } from "./vector";

/** Legends are laid out afresh, and a reading is a tooltip. */
const leftOut = ".legend, .reading, .unseen, button, select";

const drawings = "svg, canvas";

/** The children of a figure that hold its picture, as opposed to its controls and notes. */
export function pictureParts(figure: Element): Element[] {
  return [...figure.querySelectorAll(":scope > :not(figcaption)")].filter(
    (part) => part.matches(drawings) || part.querySelector(drawings),
  );
}

/** Copies a figure's picture as the page has laid it out, cropped to what is drawn. */
export function copyPicture(figure: Element): Block {
  const shapes: SVGElement[] = [];
  const filled: DOMRect[] = [];

  function visit(element: Element) {
    if (element.matches(leftOut) || element.getClientRects().length === 0) return;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    shapes.push(...copyBox(box, style));

    if (element instanceof SVGSVGElement) {
      shapes.push(copyVector(element));
      const labels = [...element.querySelectorAll('text:not([aria-label="tip"] *)')];
      filled.push(
        box,
        ...labels.map((label) => label.getBoundingClientRect()).filter(({ width }) => width > 0),
      );
    } else if (element instanceof HTMLCanvasElement) {
      if (element.width * element.height > 0) shapes.push(copyPixels(element, box, style));
      filled.push(box);
    } else if (element.childElementCount === 0 && element.textContent?.trim()) {
      const letters = style.textOverflow === "ellipsis" ? box : lettersOf(element);
      shapes.push(copyLabel(element, letters, style));
      filled.push(letters);
    } else {
      for (const child of element.children) visit(child);
    }
  }
  for (const part of pictureParts(figure)) visit(part);
  if (filled.length === 0) throw new Error("The picture is not drawn yet. Try again in a moment.");

  const left = Math.min(...filled.map((box) => box.left));
  const top = Math.min(...filled.map((box) => box.top));
  return {
    nodes: [node("g", { transform: `translate(${(-left).toFixed(2)} ${(-top).toFixed(2)})` }, shapes)],
    width: Math.max(...filled.map((box) => box.right)) - left,
    height: Math.max(...filled.map((box) => box.bottom)) - top,
  };
}

function lettersOf(element: Element): DOMRect {
  const range = new Range();
  range.selectNodeContents(element);
  return range.getBoundingClientRect();
}
