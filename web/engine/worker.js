// Runs the engine off the page's thread. A request comes with a ticket, which its reply bears.

import { Database } from "./database.js";
import { loadModule } from "./module.js";

/** @typedef {import("./module.js").Call} Call */
/** @typedef {import("./module.js").Output} Output */

const [seed] = crypto.getRandomValues(new Uint32Array(1));
const loading = loadModule(new URL("yukon.wasm", location.href));
const database = new Database();

/** @type {Promise<unknown>} */
let queue = database.preload();
/** Why the last save failed, if it did. @type {string | null} */
let failure = null;
/** The language whose file could not be had. @type {string | undefined} */
let notFetched;

/**
 * Runs `work` on the latest documents, and stores what it writes. If storage fails, the work is done
 * all the same, and is stored with the first later call that can be.
 * @param {Call} call @param {() => Output} work
 */
async function withStorage(call, work) {
  /** @type {Output | undefined} */
  let output;
  const failedBefore = failure;
  const saving = database.update(({ isWhole, batches }) => {
    if (isWhole) call("doubt-everything");
    for (const batch of batches) call({ "catch-up": batch });
    output = work();
    return call("unsaved").unsaved;
  });
  const error = await saving.catch((cause) => cause ?? new Error("IndexedDB refused"));
  failure = error ? error.message || String(error) : null;
  call({ settle: { failure } });
  output ??= work();
  // The reply was written before the save ended, so its warning may be out of date.
  if (output.reply?.situation && failure !== failedBefore) {
    const later = call({ request: { ticket: 0, line: '{"command":"view"}', now: Date.now(), seed } }).reply;
    if (later?.situation) output.reply.situation = later.situation;
  }
  const warning = output.reply?.situation?.warning;
  if (warning && error?.name === "VersionError") warning.code = "later-storage";
  return output;
}

/** No call may come between another and its save. @param {() => Output | Promise<Output>} act */
function inTurn(act) {
  const output = queue.then(act);
  queue = output.catch(() => {});
  return output;
}

/** Lets waiting requests in. A timer would do, but browsers slow those down. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

/** @param {{ticket: number, line?: string}} message without a line, it only checks that the engine is there */
async function answer({ ticket, line }) {
  const call = await loading;
  if (line === undefined) return { ok: true };
  const saving = (/** @type {string} */ name, /** @type {object} */ fields) =>
    inTurn(() => withStorage(call, () => call({ [name]: { ...fields, ticket, now: Date.now() } })));
  let output = await saving("request", { line, seed });
  if (output.thinking) {
    do await breathe();
    while ((await inTurn(() => call({ think: { ticket } }))).thinking);
    output = await saving("conclude", {});
  }
  const { reply, lacking } = output;
  const isAsked = Boolean(reply?.words);
  if (!lacking || (lacking === notFetched && !isAsked) || !(await fetchLanguage(call, lacking))) return reply;
  // The reply is in English, so what stands in it is asked for again.
  const again = (await saving("request", { line: isAsked ? line : '{"command":"view"}', seed })).reply;
  const { words, game, situation } = again ?? {};
  return reply?.game?.stamp === game?.stamp ? { ...reply, words, game, situation } : reply;
}

/** Without it, the game goes on in English. @param {Call} call @param {string} code */
async function fetchLanguage(call, code) {
  const file = fetch(new URL(`../languages/${code}.txt`, location.href), { cache: "no-cache" });
  const source = await file.then((response) => (response.ok ? response.text() : "")).catch(() => "");
  notFetched = source ? undefined : code;
  return source && inTurn(() => call({ language: { code, source } }));
}

addEventListener("message", ({ data }) =>
  answer(data).then(
    (reply) => postMessage({ ticket: data.ticket, reply }),
    (cause) => postMessage({ failure: String(cause) }),
  ),
);
