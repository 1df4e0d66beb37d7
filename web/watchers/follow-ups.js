// Sends the commands that the engine asks to be sent: the next move of "show me", the live verdict.

/** @param {import("../requests.js").Page} page */
export function sendFollowUps(page) {
  /** Each key that is still listed, with its timer. @type {Map<string, number>} */
  const timers = new Map();
  page.watch(({ situation, gesture, held, sheet, reviewing, condition }) => {
    // Cards do not move by themselves under a finger, or out of sight.
    const isBusy = gesture.length > 0 || held || sheet || reviewing;
    const due = situation.follow_ups.filter(
      ({ command }) => condition === "ok" && !(isBusy && command.command === "show-next"),
    );
    for (const [key, timer] of timers) {
      if (due.some((followUp) => followUp.key === key)) continue;
      clearTimeout(timer);
      timers.delete(key);
    }
    for (const { key, command, after_ms } of due) {
      if (!timers.has(key))
        timers.set(
          key,
          window.setTimeout(() => page.engine.quietly(command), after_ms),
        );
    }
  });
}
