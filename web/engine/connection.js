// Carries requests to the engine, and tells the page when the engine stops answering.

/** @typedef {import("../protocol").Request} Request */
/** @typedef {import("../protocol").Reply} Reply */

/**
 * A way to the engine. Without a request, it only checks that the engine is there. `instance`
 * differs each time that the engine is started.
 * @typedef {(request?: Request) => Promise<{reply: Reply, instance: string | null}>} Link
 */

/**
 * While the engine is `frozen`, requests wait for it; while it is `stopped`, they fail. `restarted`
 * is `ok` from an engine that knows only what was stored.
 * @typedef {"ok" | "frozen" | "stopped" | "restarted"} Condition
 */

const CHECK_EVERY_MS = 1500;
/** The engine answers a check at once, even while it thinks. */
const FROZEN_AFTER_MS = 3000;

/**
 * @param {Link} link
 * @param {(condition: Condition) => void} [onCondition] hears of each change
 */
export function connect(link, onCondition = () => {}) {
  /** @type {Condition} */
  let condition = "ok";
  /** @type {string | null} */
  let instance = null;
  let unanswered = 0;
  let isWatching = false;

  /** @param {Condition} next */
  function report(next) {
    if (next === condition) return;
    condition = next === "restarted" ? "ok" : next;
    onCondition(next);
  }

  /** @param {Request} [request] */
  async function exchange(request) {
    const answer = await link(request).catch((cause) => {
      report("stopped");
      throw cause;
    });
    const hasRestarted = instance !== null && instance !== answer.instance;
    instance = answer.instance;
    report(hasRestarted ? "restarted" : "ok");
    return answer.reply;
  }

  async function watch() {
    isWatching = true;
    while (isWatching) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS));
      isWatching = unanswered > 0 || condition !== "ok";
      if (!isWatching) return;
      const alarm = setTimeout(() => report("frozen"), FROZEN_AFTER_MS);
      await exchange().catch(() => {});
      clearTimeout(alarm);
    }
  }

  return {
    /** Rejects if the engine cannot be reached. Several may be on their way at once. @param {Request} request */
    send(request) {
      unanswered += 1;
      if (!isWatching) watch();
      return exchange(request).finally(() => {
        unanswered -= 1;
      });
    },
  };
}
