import { blankCanvas } from "./nodes";

/** Every system has one of these, and their letters are equally wide, so a layout holds in any viewer. */
export const fontFamily = "Helvetica, Arial, 'Liberation Sans', sans-serif";

let ruler: CanvasRenderingContext2D | undefined;

export function widthOf(text: string, size: number, weight = "normal"): number {
  ruler ??= blankCanvas(1, 1);
  ruler.font = `${weight} ${size}px ${fontFamily}`;
  return ruler.measureText(text).width;
}

/** Cuts text to fit some room, with an ellipsis. */
export function shorten(text: string, size: number, room: number): string {
  let kept = "";
  for (const letter of text) {
    if (widthOf(`${kept}${letter}…`, size) > room) return `${kept}…`;
    kept += letter;
  }
  return kept;
}

/** Breaks text into lines between words. A word that is too long overflows its own line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
