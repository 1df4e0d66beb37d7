// Bundles the page into dist/, around the engine that scripts/build-site has built and names.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import zopfli from "@gfx/zopfli";
import { build } from "esbuild";
import { shrink } from "./shrink-wasm.mjs";

/** For all that a visit may download from a host that compresses nothing. */
const LIMIT_KB = 700;

/**
 * Some hosts serve the folder without its last slash, which would misplace every other file, boot.js
 * included. The address is mended in place, since a host that strips slashes would undo a redirection.
 */
const ADD_SLASH = `/(\\/|\\.html?|\\/index)$/.test(location.pathname)||history.replaceState(history.state,"",location.pathname+"/"+location.search+location.hash)`;
const POLICY = [
  "default-src 'none'",
  `script-src 'self' blob: 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(ADD_SLASH).digest("base64")}'`,
  ...["style", "img", "connect", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** The oldest browsers that web/boot.js lets in. */
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];
/** This and the styles before it dress the page while it loads, or when it cannot. The rest are packed. */
const LAST_EARLY_STYLE = '@import "styles/frame.css";';
const OUTPUT = { outdir: "dist", outbase: "web", minify: true, charset: "utf8", logLevel: "warning" };
const BUNDLED = { ...OUTPUT, bundle: true, format: "esm", target: BROWSERS };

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

/** Bundles a text as if it were a file in web/, and returns the result. Pictures are copied to dist/. */
async function bundled(contents, loader) {
  const { outputFiles } = await build({
    ...BUNDLED,
    stdin: { contents, loader, resolveDir: "web" },
    loader: { ".svg": "file" },
    assetNames: "[dir]/[name]",
    write: false,
  });
  const isPicture = ({ path }) => path.endsWith(".svg");
  for (const picture of outputFiles.filter(isPicture)) {
    mkdirSync(dirname(picture.path), { recursive: true });
    writeFileSync(picture.path, picture.contents);
  }
  return outputFiles.find((file) => !isPicture(file)).text;
}

/** Zopfli writes ordinary gzip, but smaller. */
async function writePacked(name, content) {
  const options = { numiterations: 5, blocksplitting: true, blocksplittingmax: 0 };
  writeFileSync(`dist/${name}.gz`, await zopfli.gzipAsync(Buffer.from(content), options));
}

rmSync("dist", { recursive: true, force: true });
await build({ ...BUNDLED, entryPoints: { main: "web/packed-main.js", "engine/worker": "web/engine/worker.js" } });
await build({ ...OUTPUT, entryPoints: ["web/boot.js"], target: "es2015", supported: { "dynamic-import": true } });
const [earlyStyles, lateStyles] = readFileSync("web/style.css", "utf8").split(LAST_EARLY_STYLE);
if (lateStyles === undefined) throw new Error(`web/style.css no longer has ${LAST_EARLY_STYLE}`);
writeFileSync("dist/style.css", await bundled(earlyStyles + LAST_EARLY_STYLE, "css"));
const styles = JSON.stringify(await bundled(lateStyles, "css"));
await writePacked("page.js", await bundled(`export * from "./main.js"; export const styles = ${styles};`, "js"));
await writePacked("engine/yukon.wasm", shrink(readFileSync(process.argv[2])));
for (const name of ["icons", "manifest.webmanifest"]) cpSync(`web/${name}`, `dist/${name}`, { recursive: true });
copyChanged("index.html", [
  ['data-engine="server"', 'data-engine="worker"'],
  ["<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${ADD_SLASH}</script><title>`],
  ['<link rel="modulepreload"', '<link rel="preload" as="fetch" href="page.js.gz"><link rel="modulepreload"'],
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
const size = Math.ceil(contents.length / 1000);
console.log(`Built dist/: ${size} KB`);
if (size > LIMIT_KB) {
  console.error(`That is over the limit of ${LIMIT_KB} KB. docs/browser.md tells how to keep the site small.`);
  process.exitCode = 1;
}
