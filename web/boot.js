// Starts the game, or says why it cannot. This is the one script that runs when it is loaded, and it
// is written for browsers far too old for the rest. The engine holds the translations, so it speaks English.

(() => {
  const root = document.documentElement;
  const SLOW_MS = 8000;
  const TOO_OLD =
    "This browser is too old for Yukon, which needs Safari or iOS 16.4, Chrome 111, Firefox 121, or a later one.";
  /** The smallest module that uses WebAssembly's SIMD, as the coach does. */
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

  function isModern() {
    const drawsPage = window.HTMLDialogElement && window.CSS && CSS.supports("selector(:has(a))");
    if (!drawsPage || typeof [].findLast !== "function") return false;
    if (root.getAttribute("data-engine") !== "worker") return true;
    return "DecompressionStream" in window && "WebAssembly" in window && WebAssembly.validate(new Uint8Array(SIMD));
  }

  /** @param {string} sentence @param {boolean} mayRetry */
  function say(sentence, mayRetry) {
    const [text, retry] = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("#startup > *")));
    text.textContent = sentence;
    text.className = "";
    retry.hidden = !mayRetry;
    retry.onclick = () => location.reload();
  }

  root.setAttribute("data-scheme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  say("Dealing…", false);
  if (!isModern()) return say(TOO_OLD, false);
  const timer = setTimeout(
    () => say("Yukon is slow to start. Wait, or close its other tabs and reload.", true),
    SLOW_MS,
  );
  import("./main.js")
    .then((main) => main.start())
    .catch((error) => {
      if (error instanceof Error && error.cause === "no-key") return say(error.message, true);
      const detail = error instanceof Error && error.message ? ` (${error.message})` : "";
      say(`Yukon could not start. Your games are untouched.${detail}`, true);
    })
    .then(() => clearTimeout(timer));
})();
