// Bundles the page into dist/, around the engine. It reads Cargo's report of that build on standard input.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const hash = (content, encoding) => createHash("sha256").update(content).digest(encoding);
const digest = (content) => `sha256-${hash(content, "base64")}`;

/**
 * Some hosts serve the folder without its last slash, which would misplace every other file, boot.js
 * included. The address is mended in place, since a host that strips slashes would undo a redirection.
 */
const ADD_SLASH = `/(\\/|\\.html?|\\/index)$/.test(location.pathname)||history.replaceState(history.state,"",location.pathname+"/"+location.search+location.hash)`;
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' '${digest(ADD_SLASH)}'`,
  ...["style", "img", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** The oldest browsers that web/boot.js lets in. */
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];
/** Most programs that show a pasted link's picture need its whole address. */
const SITE = process.env.SITE_URL?.replace(/\/*$/, "/");
const PREVIEW = "icons/preview.png";
const OUTPUT = { outdir: "dist", outbase: "web", minify: true, charset: "utf8", logLevel: "warning" };

/** Copies a text file with changes, and fails if one finds nothing to change. */
function copyChanged(name, changes) {
  let text = readFileSync(`web/${name}`, "utf8");
  for (const [old, fresh] of changes) {
    const changed = text.replace(old, () => fresh);
    if (changed === text) throw new Error(`web/${name} no longer has ${old}`);
    text = changed;
  }
  writeFileSync(`dist/${name}`, text);
}

rmSync("dist", { recursive: true, force: true });
await build({
  ...OUTPUT,
  entryPoints: ["web/main.js", "web/engine/worker.js", "web/style.css"],
  bundle: true,
  format: "esm",
  target: BROWSERS,
  loader: { ".svg": "file" },
  assetNames: "[dir]/[name]",
});
await build({ ...OUTPUT, entryPoints: ["web/boot.js"], target: "es2015", supported: { "dynamic-import": true } });
const lines = readFileSync(0, "utf8").trim().split("\n");
const built = lines.map((line) => JSON.parse(line));
const engine = built.flatMap(({ filenames = [] }) => filenames).find((name) => name.endsWith(".wasm"));
writeFileSync("dist/engine/yukon.wasm", readFileSync(engine));
const { out_dir } = built.find((step) => step.out_dir && step.package_id.includes("yukon-session"));
cpSync(`${out_dir}/languages`, "dist/languages", { recursive: true, filter: (name) => !name.endsWith("/en.txt") });
for (const name of ["icons", "manifest.webmanifest"]) cpSync(`web/${name}`, `dist/${name}`, { recursive: true });
copyChanged("index.html", [
  ['data-engine="server"', 'data-engine="worker"'],
  ...(process.env.SITE_URL ? [[PREVIEW, new URL(PREVIEW, SITE).href]] : []),
  ["<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${ADD_SLASH}</script><title>`],
]);

// The licences and the pictures for installing and for links are not needed to play offline.
const offline = readdirSync("dist", { recursive: true })
  .filter((name) => statSync(`dist/${name}`).isFile() && !name.endsWith(".png"))
  .sort();
const digests = JSON.stringify(Object.fromEntries(offline.map((name) => [name, digest(readFileSync(`dist/${name}`))])));
const version = hash(digests + readFileSync("web/service-worker.js"), "hex").slice(0, 16);
copyChanged("service-worker.js", [
  [/^const VERSION = .*/m, `const VERSION = "${version}";`],
  [/^const DIGESTS = .*/m, `const DIGESTS = ${digests};`],
]);
cpSync("packaging/notices/site.txt", "dist/licences.txt");
console.log(`Built dist/, version ${version}`);
