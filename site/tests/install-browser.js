// Installs a Chromium if the machine has none.

import { execSync } from "node:child_process";
import { launchOptions } from "./browser.js";

if (!launchOptions.executablePath) {
  const debianRoot = process.getuid?.() === 0 && execSync("command -v apt-get || true").length > 0;
  const command = debianRoot
    ? "apt-get update && apt-get install -y chromium"
    : "npx playwright install chromium";
  execSync(command, { stdio: "inherit" });
}
