// The two ways to serve the page, each on a free port, and the browser that visits them.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const programIn = (profile) => resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, "yukon");
/** A name for this computer that the browser does not trust as it does 127.0.0.1. */
export const INSECURE_NAME = "yukon.test";
const SUB_PATH = "/games/yukon/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const launchOptions = {
  executablePath: process.env.CHROMIUM || execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-quic", `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`],
};

/** `yukon web` with a home of its own. `ask` sends a request as a script does, and `run` is a subcommand. */
export async function startProgram(program = programIn("debug")) {
  const home = mkdtempSync(join(tmpdir(), "yukon-"));
  const env = { ...process.env, YUKON_HOME: home, LC_ALL: "C", LANGUAGE: "en" };
  let child;
  const start = async (port) => {
    child = spawn(program, ["web", "--port", port, "--no-open"], { env, stdio: ["ignore", "pipe", "ignore"] });
    return (await once(createInterface(child.stdout), "line"))[0];
  };
  const kill = async () => child.kill("SIGKILL") && once(child, "exit");
  const printed = new URL(await start("0"));
  const [address, key] = [`${printed.origin}/`, printed.searchParams.get("key")];
  const headers = { authorization: `Bearer ${key}` };
  return {
    address,
    key,
    ask: async (request) =>
      (await fetch(`${address}api`, { method: "POST", headers, body: JSON.stringify(request) })).json(),
    run: (args, input) => execFileSync(program, args, { env, input, encoding: "utf8" }),
    home,
    kill,
    freeze: () => child.kill("SIGSTOP"),
    thaw: () => child.kill("SIGCONT"),
    restart: () => start(printed.port),
    async stop() {
      await kill();
      rmSync(home, { recursive: true });
    },
  };
}

/** For each kind of file host, what it makes of a path: a file's name, a redirection, or nothing. */
const ROUTES = {
  usual: (path) => {
    if (`${path}/` === SUB_PATH) return { location: SUB_PATH };
    return path.startsWith(SUB_PATH) ? { name: path.slice(SUB_PATH.length) || "index.html" } : {};
  },
  "redirects to index.html": (path) => (path === SUB_PATH ? { location: `${path}index.html` } : ROUTES.usual(path)),
  "redirects from index.html": (path) => (path.endsWith("/index.html") ? { location: SUB_PATH } : ROUTES.usual(path)),
  "has no directory index": (path) => (path.endsWith("/") ? {} : ROUTES.usual(path)),
  "adds no slash": (path) => ROUTES.usual(`${path}/` === SUB_PATH ? SUB_PATH : path),
};

const digest = (content) => createHash("sha256").update(content).digest("base64");

/**
 * A built site under a sub-path. A test may change the `folder`, the `headers` of every response, and
 * `edits`, each of which gets a file's text and bytes as it goes out. `deliver` sends a response's body.
 */
export async function startFileHost(kind = "usual") {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, "http://host");
    const { name, location } = ROUTES[kind](pathname);
    if (location) return response.writeHead(301, { location: location + search }).end();
    const stored = name && (await readFile(join(host.folder, name)).catch(() => false));
    if (!stored) return response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    const content = Buffer.from(host.edits.get(name)?.(String(stored), stored) ?? stored);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    const headers = { etag: `"${digest(content)}"`, "content-type": type, ...host.headers };
    if (request.headers["if-none-match"] === headers.etag) return response.writeHead(304, host.headers).end();
    host.sent.push(name);
    host.deliver(response, headers, content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    folder: DIST,
    headers: {},
    edits: new Map(),
    sent: [],
    deliver: (response, headers, content) => response.writeHead(200, headers).end(content),
    /** From now on it serves another build, whose title is "Next Yukon". */
    publishNextBuild() {
      const page = readFileSync(join(host.folder, "index.html"), "utf8");
      const next = page.replace("<title>Yukon", "<title>Next Yukon");
      host.edits.set("index.html", () => next);
      host.edits.set("service-worker.js", (text) =>
        text.replace('VERSION = "', 'VERSION = "next-').replace(digest(page), digest(next)),
      );
    },
    stop: () => server.close().closeAllConnections(),
  };
  return host;
}
