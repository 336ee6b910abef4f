/** Finds the browser's WebGPU adapter, or throws a clause that says why there is none. */
export async function findAdapter(): Promise<GPUAdapter> {
  if (!isSecureContext) throw new Error("WebGPU needs a page served over https or from localhost");
  if (!navigator.gpu) throw new Error("this browser has no WebGPU");

  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("this browser offers no WebGPU adapter");
  return adapter;
}
