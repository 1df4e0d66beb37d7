// Bundles the page into dist/, around the engine that scripts/build-site has built and names.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/**
 * Some hosts serve the folder without its last slash, which would misplace every other file, boot.js
 * included. The address is mended in place, since a host that strips slashes would undo a redirection.
 */
const ADD_SLASH = `/(\\/|\\.html?|\\/index)$/.test(location.pathname)||history.replaceState(history.state,"",location.pathname+"/"+location.search+location.hash)`;
const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(ADD_SLASH).digest("base64")}'`,
  ...["style", "img", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** The oldest browsers that web/boot.js lets in. */
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];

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
const output = { outdir: "dist", outbase: "web", minify: true, charset: "utf8", logLevel: "warning" };
await build({
  ...output,
  entryPoints: ["web/main.js", "web/engine/worker.js", "web/style.css"],
  bundle: true,
  format: "esm",
  target: BROWSERS,
  loader: { ".svg": "file" },
  assetNames: "[dir]/[name]",
});
await build({ ...output, entryPoints: ["web/boot.js"], target: "es2015", supported: { "dynamic-import": true } });
for (const name of ["icons", "manifest.webmanifest"]) cpSync(`web/${name}`, `dist/${name}`, { recursive: true });
writeFileSync("dist/engine/yukon.wasm.gz", gzipSync(readFileSync(process.argv[2]), { level: 9 }));
copyChanged("index.html", [
  ['data-engine="server"', 'data-engine="worker"'],
  ["<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${ADD_SLASH}</script><title>`],
]);

const files = readdirSync("dist", { recursive: true })
  .filter((name) => statSync(`dist/${name}`).isFile())
  .sort();
const contents = Buffer.concat(
  [...files.map((name) => `dist/${name}`), "web/service-worker.js"].map((path) => readFileSync(path)),
);
copyChanged("service-worker.js", [
  [/^const VERSION = .*/m, `const VERSION = "${createHash("sha256").update(contents).digest("hex").slice(0, 16)}";`],
  [/^const FILES = .*/m, `const FILES = ${JSON.stringify(files.filter((name) => !name.endsWith(".png")))};`],
]);
// Few will read these, so they are not kept for offline play.
cpSync("packaging/notices/site.txt", "dist/licences.txt");
console.log(`Built dist/: ${Math.round(contents.length / 1000)} KB`);
