// Runs the engine as WebAssembly, off the page's thread.

import { withDocuments } from "./database.js";

/** @typedef {{memory: WebAssembly.Memory, input(length: number): number, call(): number, output_length(): number}} Engine */
/** @typedef {{reply: import("../protocol").Reply | null, thinking: boolean, written: import("./database.js").Changes}} Outcome */

const GZIP_MAGIC = 0x1f;
const [seed] = crypto.getRandomValues(new Uint32Array(1));

/** The module is shipped compressed, since not every host compresses. Some unpack it on the way. */
async function load() {
  const response = await fetch(new URL("yukon.wasm.gz", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  let bytes = await response.arrayBuffer();
  if (new Uint8Array(bytes)[0] === GZIP_MAGIC) {
    bytes = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  const { instance } = await WebAssembly.instantiate(bytes);
  return /** @type {Engine} */ (/** @type {unknown} */ (instance.exports));
}

const loading = load();

/** @param {Engine} engine @param {object} message @returns {Outcome} */
function call(engine, message) {
  const bytes = new TextEncoder().encode(JSON.stringify(message));
  const input = engine.input(bytes.length) >>> 0;
  new Uint8Array(engine.memory.buffer, input).set(bytes);
  const output = engine.call() >>> 0;
  return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, output, engine.output_length())));
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Makes a call that reads and writes documents. @param {Engine} engine @param {string} name @param {object} fields */
function callInTurn(engine, name, fields) {
  const outcome = queue.then(() =>
    withDocuments((stored) => call(engine, { [name]: { ...fields, stored, now: Date.now() } })),
  );
  queue = outcome.catch(() => {});
  return outcome;
}

/** Lets waiting requests in. A timer would do, but browsers slow those down. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** @param {{ticket: number, line?: string, languages: string}} message */
async function answer({ ticket, line, languages }) {
  const engine = await loading;
  if (line === undefined) return { ok: true };
  let outcome = await callInTurn(engine, "request", { ticket, line, locale: languages.split(",")[0], seed });
  if (outcome.thinking) {
    do await queue.then(breathe);
    while (call(engine, { think: { ticket } }).thinking);
    outcome = await callInTurn(engine, "conclude", { ticket });
  }
  return { ...outcome.reply, unsaved: outcome.isUnsaved };
}

addEventListener("message", ({ data }) =>
  answer(data).then(
    (reply) => postMessage({ ticket: data.ticket, reply }),
    (cause) => postMessage({ failure: String(cause) }),
  ),
);
