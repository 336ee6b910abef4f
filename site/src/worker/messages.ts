// The messages between the page and a worker. Blocks are not among them: see ports.ts.

import type { Bulk, Bytes } from "../core";

export type ToWorker =
  /** The first message. The worker holds the named lock for as long as it lives. */
  | { type: "start"; module: WebAssembly.Module; lock: string }
  /** A channel straight to another worker. */
  | { type: "peer"; host: number; port: MessagePort }
  /** An order, as in wasm/run.go, with the contents of its files. */
  | { type: "run"; run: number; order: string; files: Bulk }
  /** A question for the desk, as in wasm/desk.go. */
  | { type: "ask"; question: string; bytes: Bytes | undefined };

export type FromWorker =
  | { type: "ready"; locked: boolean }
  | { type: "progress"; phase: string; done: number }
  | { type: "print"; rank: number; text: string }
  /** A student's program has started. The page stops the worker unless it finishes or answers in time. */
  | { type: "confine"; seconds: number }
  /** The program has broken a limit, and the worker is of no more use. */
  | { type: "overrun"; message: string }
  | { type: "finish"; ending: string; bulk: Bulk; memory: number }
  | { type: "answer"; answer: string; bytes: Bytes }
  | { type: "crash"; cause: string };
