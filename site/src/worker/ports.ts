// The channels from this worker straight to the others, and the imports through which Go uses them.
// wasm/link.go is the other end of each import.

import { Buffers } from "./buffers";

/** A message is one transferred buffer: the run's id and the frame's size, then the frame. */
const headerBytes = 8;

/** In place of a run's id, this marks a buffer that is being given back. Runs count from 1. */
const givenBack = 0;

interface Arrival {
  host: number;
  run: number;
  frame: Uint8Array<ArrayBuffer>;
}

export class Ports {
  private peers = new Map<number, MessagePort>();
  private buffers = new Buffers();
  private toSelf = new MessageChannel();

  private run = 0;
  private arrivals: Arrival[] = [];
  private outgoing = new Uint8Array();
  private written = 0;
  private incoming: Arrival | undefined;
  private consumed = 0;

  constructor(private go: { memory(): ArrayBuffer; arrived(): void; turn(): void }) {
    this.toSelf.port1.onmessage = () => go.turn();
  }

  connect(host: number, port: MessagePort): void {
    this.peers.set(host, port);
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      const header = new DataView(data);
      const run = header.getUint32(0);
      if (run === givenBack) return this.buffers.keep(data);

      // A quicker worker may already be in a run that this one has not heard of.
      if (run >= this.run) {
        this.arrivals.push({ host, run, frame: new Uint8Array(data, headerBytes, header.getUint32(4)) });
      }
      if (run === this.run) this.go.arrived();
    };
  }

  /** Moves on to a run, and drops whatever earlier ones left unread. */
  enter(run: number): void {
    this.run = run;
    this.arrivals = this.arrivals.filter((arrival) => arrival.run >= run);
  }

  /** Where blocks flow one way, their buffers must go back, or the sender would always need new ones. */
  private recycle({ host, frame: { buffer } }: Arrival): void {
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
      this.outgoing = new Uint8Array(this.buffers.take(headerBytes + size));
      const header = new DataView(this.outgoing.buffer);
      header.setUint32(0, this.run);
      header.setUint32(4, size);
      this.written = headerBytes;
    },

    write: (address: number, size: number) => {
      this.outgoing.set(new Uint8Array(this.go.memory(), address >>> 0, size), this.written);
      this.written += size;
    },

    post: (host: number) => {
      const { buffer } = this.outgoing;
      this.peers.get(host)?.postMessage(buffer, [buffer]);
    },

    next: () => {
      if (this.incoming) this.recycle(this.incoming);

      this.incoming = this.arrivals[0]?.run === this.run ? this.arrivals.shift() : undefined;
      this.consumed = 0;
      return this.incoming?.host ?? -1;
    },

    read: (address: number, size: number) => {
      const piece = this.incoming?.frame.subarray(this.consumed, this.consumed + size) ?? [];
      new Uint8Array(this.go.memory(), address >>> 0, piece.length).set(piece);
      this.consumed += piece.length;
      return piece.length;
    },

    requestTurn: () => this.toSelf.port2.postMessage(null),
  };
}
