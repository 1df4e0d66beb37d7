// Run these through scripts/test-browser, which builds what they play.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/hosts.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1200, height: 760 }, actionTimeout: 60_000 },
  // A test runs on both unless it is tagged for one.
  projects: [
    { name: "server", grepInvert: /@site/ },
    { name: "site", grepInvert: /@server/ },
  ],
});
