// Stands in for main.js on the static site, where the page's modules and most of its styles are one packed file.

import { downloadPacked } from "./engine/download.js";
import { workerLink } from "./engine/worker-link.js";

export async function start() {
  // The engine takes longest, so it loads meanwhile.
  const link = workerLink();
  const script = await downloadPacked(new URL("page.js.gz", document.baseURI));
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  /** @type {typeof import("./main.js") & {styles: string}} */
  const page = await import(address).finally(() => URL.revokeObjectURL(address));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(page.styles);
  document.adoptedStyleSheets.push(sheet);
  await page.start(link);
}
