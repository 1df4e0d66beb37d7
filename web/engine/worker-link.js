// The way to the static site's Worker. One that fails is replaced at the next request.

/** @returns {import("./connection.js").Link} */
export function workerLink() {
  let starts = 0;
  /** @type {ReturnType<typeof start> | undefined} */
  let running = start();
  let isLeft = false;

  function start() {
    const worker = new Worker(new URL("engine/worker.js", document.baseURI), { type: "module" });
    /** @type {Map<number, {resolve(reply: import("./connection.js").Reply): void, reject(cause: Error): void}>} */
    const waiting = new Map();
    /** @param {string} cause */
    const fail = (cause) => {
      worker.terminate();
      if (running?.worker === worker) running = undefined;
      for (const { reject } of waiting.values()) reject(new Error(cause));
    };
    worker.onerror = (event) => fail(event.message ?? "engine/worker.js did not load");
    worker.onmessage = ({ data: { ticket, reply, failure } }) => {
      if (failure) return fail(failure);
      waiting.get(ticket)?.resolve(reply);
      waiting.delete(ticket);
    };
    return { worker, waiting, instance: String(++starts) };
  }

  // A browser freezes a page that it keeps for Back, and the Worker with it. WebKit and Firefox then
  // leave the Worker's transaction open, and every other page of the site waits for it for ever.
  addEventListener("pagehide", () => {
    isLeft = true;
    running?.worker.terminate();
  });
  addEventListener("pageshow", () => isLeft && location.reload());

  let tickets = 0;
  return async (request) => {
    running ??= start();
    const { worker, waiting, instance } = running;
    const ticket = ++tickets;
    worker.postMessage({ ticket, line: JSON.stringify(request) });
    return { reply: await new Promise((resolve, reject) => waiting.set(ticket, { resolve, reject })), instance };
  };
}
