// After one visit the site works offline. A service worker holds one whole version, whose files are
// named by their contents. A newer version waits beside it until the user asks, or every tab is closed.

import { registerSW } from "virtual:pwa-register";
import { signal } from "@preact/signals";
import { extras } from "./extras";

/** Once a newer version is ready, the way to reload into it. */
export const update = signal<(() => void) | null>(null);

/** Where service workers are not allowed, as on plain http, the site just stays online-only. */
export function keepOffline(): void {
  const reload = registerSW({ onNeedRefresh: () => (update.value = () => reload()) });
  navigator.serviceWorker?.addEventListener("controllerchange", keepExtras, { once: true });
}

/** On a first visit the extras may have loaded before the service worker could see them, so they are asked for again. */
function keepExtras(): void {
  const asked = new Set<string>();
  new PerformanceObserver((loaded) => {
    for (const { name } of loaded.getEntries()) {
      if (!extras.test(name) || asked.has(name)) continue;
      asked.add(name);
      fetch(name)
        .then((response) => response.blob())
        .catch(() => {});
    }
  }).observe({ type: "resource", buffered: true });
}
