// The channels from this worker straight to the others, and the imports through which Go uses them.
// wasm/link.go is the other end of each import.

import { Buffers } from "./buffers";

/** A message is the run's id and the frame's size, then the frame. */
const headerBytes = 8;

/**
 * Up to this size a frame goes as a string, since transferring a buffer takes longer: a character
 * for each byte, after two for the run's id.
 */
const small = 256;

/** In place of a run's id, this marks a buffer that is being given back. Runs count from 1. */
const givenBack = 0;

interface Arrival {
  host: number;
  run: number;
  frame: Uint8Array<ArrayBuffer> | string;
}

export class Ports {
  private peers = new Map<number, MessagePort>();
  private buffers = new Buffers();
  private toSelf = new MessageChannel();

  private view: Uint8Array = new Uint8Array();

  private run = 0;
  private arrivals: Arrival[] = [];
  private outgoing: Uint8Array<ArrayBuffer> | string = "";
  private written = 0;
  private incoming: Arrival | undefined;
  private consumed = 0;

  constructor(private go: { memory(): ArrayBuffer; arrived(): void; turn(): void }) {
    this.toSelf.port1.onmessage = () => go.turn();
  }

  connect(host: number, port: MessagePort): void {
    this.peers.set(host, port);
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) => {
      if (typeof data === "string") {
        return this.admit(host, (data.charCodeAt(0) << 16) | data.charCodeAt(1), data.slice(2));
      }

      const header = new DataView(data);
      const run = header.getUint32(0);
      if (run === givenBack) this.buffers.keep(data);
      else this.admit(host, run, new Uint8Array(data, headerBytes, header.getUint32(4)));
    };
  }

  /** A quicker worker may already be in a run that this one has not heard of. */
  private admit(host: number, run: number, frame: Arrival["frame"]): void {
    if (run >= this.run) this.arrivals.push({ host, run, frame });
    if (run === this.run) this.go.arrived();
  }

  /** Growing the memory detaches any view of it. */
  private memory(): Uint8Array {
    if (this.view.length === 0) this.view = new Uint8Array(this.go.memory());
    return this.view;
  }

  /** Moves on to a run, and drops whatever earlier ones left unread. */
  enter(run: number): void {
    this.run = run;
    this.arrivals = this.arrivals.filter((arrival) => arrival.run >= run);
  }

  /** Where blocks flow one way, their buffers must go back, or the sender would always need new ones. */
  private recycle({ host, frame }: Arrival): void {
    if (typeof frame === "string") return;

    const { buffer } = frame;
    if (this.buffers.isSurplus(buffer)) {
      new DataView(buffer).setUint32(0, givenBack);
      this.peers.get(host)?.postMessage(buffer, [buffer]);
    } else {
      this.buffers.keep(buffer);
    }
  }

  // Wasm passes addresses as signed integers, and >>> undoes that.
  readonly imports = {
    begin: (size: number) => {
      if (size <= small) {
        this.outgoing = String.fromCharCode(this.run >>> 16, this.run);
        return;
      }
      this.outgoing = new Uint8Array(this.buffers.take(headerBytes + size));
      const header = new DataView(this.outgoing.buffer);
      header.setUint32(0, this.run);
      header.setUint32(4, size);
      this.written = headerBytes;
    },

    write: (address: number, size: number) => {
      const bytes = this.memory().subarray(address >>> 0, (address >>> 0) + size);
      if (typeof this.outgoing === "string") this.outgoing += Reflect.apply(String.fromCharCode, null, bytes);
      else this.outgoing.set(bytes, this.written);
      this.written += size;
    },

    post: (host: number) => {
      const [peer, frame] = [this.peers.get(host), this.outgoing];
      if (typeof frame === "string") peer?.postMessage(frame);
      else peer?.postMessage(frame.buffer, [frame.buffer]);
    },

    next: () => {
      if (this.incoming) this.recycle(this.incoming);

      this.incoming = this.arrivals[0]?.run === this.run ? this.arrivals.shift() : undefined;
      this.consumed = 0;
      return this.incoming?.host ?? -1;
    },

    read: (address: number, size: number) => {
      const [frame, memory, start] = [this.incoming?.frame ?? "", this.memory(), this.consumed];
      const count = Math.min(size, frame.length - start);
      if (typeof frame !== "string") memory.set(frame.subarray(start, start + count), address >>> 0);
      else for (let i = 0; i < count; i++) memory[(address >>> 0) + i] = frame.charCodeAt(start + i);

      this.consumed += count;
      return count;
    },

    requestTurn: () => this.toSelf.port2.postMessage(null),
  };
}
