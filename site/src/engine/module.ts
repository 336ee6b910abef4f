/** Fetches and compiles the core, which all workers then share. */
export async function compile(url: string): Promise<WebAssembly.Module> {
  // Not compileStreaming: that needs a content type which not every file server gives.
  const response = await fetch(url).catch(() => undefined);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!bytes) {
    throw new Error("ranklab's program did not load. Check the connection, then reload the page.");
  }

  return WebAssembly.compile(bytes).catch(() => {
    throw new Error(
      "This browser could not compile ranklab's program, which needs WebAssembly with SIMD. " +
        "Reload the page, or use a current Chrome, Edge, Firefox or Safari.",
    );
  });
}
