// A worker: the Go core, joined to the page and to the other workers.

import { type Core, startCore } from "./core";
import { openGpu } from "./gpu";
import type { FromWorker, ToWorker } from "./messages";
import { Ports } from "./ports";

let core: Core;
let memory: WebAssembly.Memory;

const ports = new Ports({
  memory: () => memory.buffer,
  arrived: () => core.arrived(),
  turn: () => core.turn(),
});

function tell(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

async function start(module: WebAssembly.Module, lock: string): Promise<void> {
  ({ core, memory } = await startCore(module, ports.imports, {
    progress: (phase, done) => tell({ type: "progress", phase, done }),
    finish: (ending, bulk) => {
      const buffers = Object.values(bulk).map((bytes) => bytes.buffer);
      tell({ type: "finish", ending, bulk, memory: memory.buffer.byteLength }, buffers);
    },
    openGpu,
    exit: () => tell({ type: "crash", cause: "its program ended, most likely for lack of memory" }),
  }));
  tell({ type: "ready", locked: await holdForLife(lock) });
}

/** No event tells a page that a worker has died, but its locks are released. Not every page has locks. */
function holdForLife(lock: string): Promise<boolean> {
  return new Promise<boolean>((held, refused) => {
    navigator.locks.request(lock, () => new Promise(() => held(true))).catch(refused);
  }).catch(() => false);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  switch (data.type) {
    case "start":
      start(data.module, data.lock).catch(reportError);
      break;
    case "peer":
      ports.connect(data.host, data.port);
      break;
    case "run":
      ports.enter(data.run);
      core.run(data.order, data.files);
      break;
    case "ask": {
      const [answer, bytes] = core.desk(data.question, data.bytes);
      tell({ type: "answer", answer, bytes }, [bytes.buffer]);
      break;
    }
  }
};
