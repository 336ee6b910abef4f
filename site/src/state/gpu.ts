import { signal } from "@preact/signals";
import { findAdapter } from "../engine/adapter";

/** Why `device=gpu` cannot be offered, or "". The browser is asked when a form first needs to know. */
export const gpuLack = signal("", {
  watched() {
    findAdapter().catch((error: Error) => (gpuLack.value = error.message));
  },
});
