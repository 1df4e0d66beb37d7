// Run these through scripts/test-browser, which builds what they play and finds the browsers.

import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/hosts.js";
import { AVAILABLE } from "./tests/browser/webdriver/browsers.js";

// A test runs on both unless it is tagged for one.
const HOSTS = [
  { name: "server", grepInvert: /@site/ },
  { name: "site", grepInvert: /@server/ },
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1200, height: 760 }, actionTimeout: 60_000 },
  projects: HOSTS.flatMap((host) => [
    ...AVAILABLE.map((browser) => ({
      ...host,
      name: `${browser}-${host.name}`,
      testMatch: "webdriver/*.spec.js",
      fullyParallel: false,
    })),
    { ...host, testIgnore: "webdriver/*" },
  ]),
});
