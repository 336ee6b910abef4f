import { blankCanvas } from "./nodes";
import type { Drawing } from "./svg";

const scale = 2;

export async function toPng({ text, width, height }: Drawing): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();

  const pen = blankCanvas(scale * width, scale * height);
  pen.drawImage(image, 0, 0, scale * width, scale * height);

  const png = await new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve));
  if (!png) throw new Error("The picture is too large for a PNG. Save it as SVG.");
  return png;
}
