import "@build/wasm_exec.js";
import type { Bulk, Bytes } from "../core";
import type { Device } from "./gpu";

/** What Go calls. */
export interface Callbacks {
  progress(phase: string, done: number): void;
  finish(ending: string, bulk: Bulk): void;
  openGpu(): Promise<Device>;
  exit(code: number): void;
}

/** What wasm/main.go exports. */
export interface Core {
  desk(question: string, bytes: Bytes | undefined): [answer: string, bytes: Bytes];
  run(order: string, files: Bulk): void;
  arrived(): void;
  turn(): void;
}

/** Starts the Go program. It never returns from main, so its exports stay callable. */
export async function startCore(
  module: WebAssembly.Module,
  ports: WebAssembly.ModuleImports,
  callbacks: Callbacks,
): Promise<{ core: Core; memory: WebAssembly.Memory }> {
  // Go adds its exports to the same object that it finds the callbacks on.
  const core = { ...callbacks } as Callbacks & Core;
  Object.assign(globalThis, { ranklab: core });

  const go = new Go();
  go.exit = callbacks.exit;
  const instance = await WebAssembly.instantiate(module, { ...go.importObject, ports });
  go.run(instance).catch(reportError);

  return { core, memory: instance.exports.mem as WebAssembly.Memory };
}
