/** Below this size a new buffer costs next to nothing. */
const large = 32 << 10;

const mostBytes = 128 << 20;
const mostBuffers = 32;

/**
 * Large buffers that came with messages, kept to carry later ones. The system has to find and clear
 * the pages of a new buffer, which takes several times as long as filling it.
 */
export class Buffers {
  /** The oldest comes first. */
  private spare: ArrayBuffer[] = [];

  take(size: number): ArrayBuffer {
    if (size < large) return new ArrayBuffer(size);

    const [best] = this.fitting(size).sort((a, b) => a.byteLength - b.byteLength);
    this.spare = this.spare.filter((buffer) => buffer !== best);

    // Some slack lets a slightly longer message use the buffer next.
    return best ?? new ArrayBuffer(size + (size >> 5));
  }

  /** Reports whether a buffer is worth keeping, but would be of more use to its sender. */
  isSurplus({ byteLength }: ArrayBuffer): boolean {
    return byteLength >= large && this.spare.some((buffer) => buffer.byteLength === byteLength);
  }

  keep(buffer: ArrayBuffer): void {
    if (buffer.byteLength < large) return;
    this.spare.push(buffer);

    const held = () => this.spare.reduce((sum, { byteLength }) => sum + byteLength, 0);
    while (this.spare.length > mostBuffers || held() > mostBytes) this.spare.shift();
  }

  /** A much larger buffer is saved for a message that needs it. */
  private fitting(size: number): ArrayBuffer[] {
    return this.spare.filter(({ byteLength }) => size <= byteLength && byteLength < 1.9 * size);
  }
}
