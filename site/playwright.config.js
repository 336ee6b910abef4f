import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser.js";

export default defineConfig({
  testMatch: ["tests/*.spec.js", "src/**/*.test.js"],
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, serviceWorkers: "block", viewport: { width: 1440, height: 900 } },
});
