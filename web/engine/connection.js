// Carries requests to the engine: over HTTP to `yukon web`, or to a Worker on the static site.
// The page loads this first, so that the Worker starts while the rest is on its way.

/** @typedef {import("../protocol").Request} Request */
/** @typedef {import("../protocol").Reply & {unsaved?: boolean}} Reply */

/** @param {Request} request @returns {Promise<Reply>} */
async function overHttp(request) {
  const headers = { "content-type": "application/json" };
  const response = await fetch("api", { method: "POST", headers, body: JSON.stringify(request) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {(request: Request) => Promise<Reply>} */
function throughWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const failure = new Promise((_, reject) => worker.addEventListener("error", reject));
  return (request) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(JSON.stringify(request), [port2]);
    const answer = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        if (data instanceof Error) reject(data);
        else resolve(data);
      };
    });
    return Promise.race([answer, failure]);
  };
}

export const isStaticSite = document.documentElement.dataset.engine === "worker";

/** Rejects if the engine cannot be reached. Several requests may be on their way at once. */
export const send = isStaticSite ? throughWorker() : overHttp;
