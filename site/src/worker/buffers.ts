const smallest = 256;
const mostBytes = 128 << 20;
const mostOfOneSize = 64;

/**
 * Buffers that came with messages, kept to carry later ones. The system has to find and clear the
 * pages of a new buffer, which takes several times as long as filling it.
 */
export class Buffers {
  private spare = new Map<number, ArrayBuffer[]>();
  private bytes = 0;

  take(size: number): ArrayBuffer {
    const rounded = sizeClass(size);
    const buffer = this.spare.get(rounded)?.pop();
    if (!buffer) return new ArrayBuffer(rounded);
    this.bytes -= rounded;
    return buffer;
  }

  keep(buffer: ArrayBuffer): void {
    const size = buffer.byteLength;
    const alike = this.spare.get(size) ?? [];
    if (this.bytes + size <= mostBytes && alike.length < mostOfOneSize) {
      alike.push(buffer);
      this.spare.set(size, alike);
      this.bytes += size;
    }
  }
}

/** Rounds up by at most a quarter, so that messages of like sizes can share buffers. */
function sizeClass(size: number): number {
  const step = Math.max(smallest, 2 ** (29 - Math.clz32(size)));
  return Math.ceil(size / step) * step;
}
