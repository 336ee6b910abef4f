/** Go's runtime support, which the Makefile copies from the toolchain. It defines the global Go. */
declare module "@build/wasm_exec.js";

declare class Go {
  importObject: WebAssembly.Imports & { gojs: { "runtime.resetMemoryDataView": (stack: number) => void } };
  exited: boolean;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
  /** Runs whatever goroutines are ready, until none is. */
  _resume(): void;
}
