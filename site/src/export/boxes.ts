import { srgb } from "./colour";
import { shorten } from "./lettering";
import { blankCanvas, node } from "./nodes";

// What the page draws with HTML around a picture, as SVG in the window's coordinates.

/** An element's background, borders and outline, and a rule drawn above it as a sharp shadow. */
export function copyBox({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const shapes: SVGElement[] = [];
  const fill = (colour: string, x: number, y: number, width: number, height: number) => {
    const { hex, alpha } = srgb(colour);
    if (alpha * width * height > 0) {
      shapes.push(node("rect", { x, y, width, height, fill: hex, "fill-opacity": alpha }));
    }
  };
  const border = (side: string) => Number.parseFloat(style.getPropertyValue(`border-${side}-width`));

  fill(style.backgroundColor, x, y, width, height);
  fill(style.borderTopColor, x, y, width, border("top"));
  fill(style.borderBottomColor, x, y + height - border("bottom"), width, border("bottom"));
  fill(style.borderLeftColor, x, y, border("left"), height);
  fill(style.borderRightColor, x + width - border("right"), y, border("right"), height);

  const [, colour, rise] = style.boxShadow.match(/^(.+\)) 0px -(\d+)px 0px 0px$/) ?? [];
  if (colour) fill(colour, x, y - Number(rise), width, Number(rise));

  if (style.outlineStyle === "solid") {
    shapes.push(node("rect", { x, y, width, height, fill: "none", stroke: srgb(style.outlineColor).hex }));
  }
  return shapes;
}

/** An element's text as one line, across or down, in the middle of the box that the text fills. */
export function copyLabel(element: Element, box: DOMRect, style: CSSStyleDeclaration): SVGElement {
  const size = Number.parseFloat(style.fontSize);
  const down = style.writingMode.startsWith("vertical");
  const cut = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  const whole = element.textContent ?? "";
  const text =
    cut && style.textOverflow === "ellipsis" ? shorten(whole, size, down ? box.height : box.width) : whole;

  const middle = [box.x + box.width / 2, box.y + box.height / 2].map((at) => at.toFixed(2)).join(" ");
  const attributes = {
    transform: `translate(${middle})${down ? " rotate(90)" : ""}`,
    y: 0.35 * size,
    "text-anchor": "middle",
    "font-size": size,
    fill: srgb(style.color).hex,
  };
  return node("text", attributes, [text]);
}

export function copyPixels(canvas: HTMLCanvasElement, box: DOMRect, style: CSSStyleDeclaration): SVGElement {
  let source = canvas;

  // Viewers blur an image that they enlarge, so coarse pixels are enlarged here.
  if (style.imageRendering === "pixelated") {
    const factor = Math.ceil((2 * box.width) / canvas.width);
    const pen = blankCanvas(
      canvas.width * factor,
      canvas.height * Math.ceil((2 * box.height) / canvas.height),
    );
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, pen.canvas.width, pen.canvas.height);
    source = pen.canvas;
  }

  const { x, y, width, height } = box;
  const image = node("image", { x, y, width, height, preserveAspectRatio: "none" });
  image.setAttributeNS("http://www.w3.org/1999/xlink", "xlink:href", source.toDataURL());
  return image;
}
