// Gives each test a host and a player, and fails it on any error in the page.

import { test as base, expect } from "@playwright/test";
import { startFileHost, startProgram } from "./hosts.js";
import { Player } from "./player.js";

export { expect };

/** Runs in the page. Its requests for deals ahead of time become ones that the engine refuses. */
function skipPreparing() {
  const { stringify } = JSON;
  JSON.stringify = (value, ...rest) =>
    stringify(value?.seen && value.command === "prepare" ? { ...value, seen: 0 } : value, ...rest);
}

export const test = base.extend({
  hostKind: ["usual", { option: true }],
  // Finding fair deals in the background would keep a core busy through every test.
  preparesDeals: [false, { option: true }],
  host: async ({ hostKind }, use, { project }) => {
    const host = await (project.name.endsWith("site") ? startFileHost(hostKind) : startProgram());
    await use(host);
    await host.stop();
  },
  player: async ({ host, hostKind, preparesDeals, page, context }, use) => {
    if (!preparesDeals) await context.addInitScript(skipPreparing);
    const errors = [];
    // Without the slash, the browser asks for files in the wrong folder before the page can stop it.
    const harmless = hostKind === "adds no slash" ? /net::|404/ : /net::/;
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on(
      "console",
      (entry) => entry.type() === "error" && !harmless.test(entry.text()) && errors.push(entry.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(`:${new URL(host.address).port}`) || errors.push(request.url()),
    );
    await use(new Player(page, host.address, host.key));
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
