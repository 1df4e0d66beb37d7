// Gives each test a host and a player, and fails it on any error in the page.

import { test as base, expect } from "@playwright/test";
import { startFileHost, startProgram } from "./hosts.js";
import { Player } from "./player.js";

export { expect };

export const test = base.extend({
  hostKind: ["usual", { option: true }],
  host: async ({ hostKind }, use, { project }) => {
    const host = await (project.name.endsWith("site") ? startFileHost(hostKind) : startProgram());
    await use(host);
    await host.stop();
  },
  player: async ({ host, page, context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on(
      "console",
      (entry) => entry.type() === "error" && !entry.text().includes("net::") && errors.push(entry.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(`:${new URL(host.address).port}`) || errors.push(request.url()),
    );
    await use(new Player(page, host.address));
    expect(errors).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
