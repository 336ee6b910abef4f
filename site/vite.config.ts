import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

// The harness is a bare page from which the conformance tests and the benchmarks drive workers.
export default defineConfig(({ mode }) => ({
  base: "./",
  root: path(mode === "harness" ? "tests/harness" : "."),
  build: {
    outDir: path(mode === "harness" ? "../build/harness" : "dist"),
    emptyOutDir: true,
    target: "es2022",
  },
  resolve: { alias: { "@build": path("../build") } },
}));
