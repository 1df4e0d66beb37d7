// Firefox and WebKit as the system has them, each behind its own WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";

/** A browser is played in when scripts/test-browser has found its parts, and set these. */
const { FIREFOX, GECKODRIVER, WEBKIT, WEBKIT_DRIVER } = process.env;

export const AVAILABLE = [FIREFOX && GECKODRIVER && "firefox", WEBKIT && WEBKIT_DRIVER && "webkit"].filter(Boolean);

const OFFLINE_FIREFOX = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.proxy.type": 0,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "dom.push.connection.enabled": false,
  "media.gmp-manager.updateEnabled": false,
};

const DRIVERS = {
  async firefox(run, port) {
    run(GECKODRIVER, [`--port=${port}`, "--websocket-port=0"]);
    const prefs = { ...OFFLINE_FIREFOX, "intl.accept_languages": "en-GB" };
    return { "moz:firefoxOptions": { binary: FIREFOX, args: ["-headless"], prefs } };
  },
  async webkit(run, port) {
    const screen = run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]);
    const [display] = await once(createInterface(screen.stdout), "line");
    const withoutGpu = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };
    run(WEBKIT_DRIVER, [`--port=${port}`], { DISPLAY: `:${display}`, NO_AT_BRIDGE: "1", ...withoutGpu });
    return { "webkitgtk:browserOptions": { binary: WEBKIT, args: ["--automation"] } };
  },
};

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startBrowser(name) {
  const home = mkdtempSync(join(tmpdir(), "yukon-browser-"));
  const children = [];
  const run = (program, args, variables) => {
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", ...variables };
    children.unshift(spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] }));
    children[0].stdout.resume();
    return children[0];
  };
  const port = await freePort();
  const capabilities = await DRIVERS[name](run, port);
  const address = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
  await driver.manage().window().setRect({ width: 1200, height: 860 });
  async function stop() {
    await driver.quit().catch(() => {});
    for (const child of children) if (child.kill()) await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { driver, stop };
}
