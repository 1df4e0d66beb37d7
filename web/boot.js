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
    return "WebAssembly" in window && WebAssembly.validate(new Uint8Array(SIMD));
  }

  const reload = () => location.reload();

  /** A reload alone would take a script from the browser's cache, even half of one that came during an upload. */
  function reloadAfresh() {
    const renew = (/** @type {string} */ file) => fetch(file, { cache: "reload" }).then((response) => response.blob());
    Promise.all(["main.js", "engine/worker.js", "style.css"].map(renew)).then(reload, reload);
  }

  /** @param {string} sentence @param {() => void} [retry] */
  function say(sentence, retry) {
    const [text, button] = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll("#startup > *")));
    text.textContent = sentence;
    text.className = "";
    button.hidden = !retry;
    button.onclick = retry || null;
  }

  root.setAttribute("data-scheme", matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  say("Dealing…");
  if (!isModern()) return say(TOO_OLD);
  const timer = setTimeout(
    () => say("Yukon is slow to start. Wait, or close its other tabs and reload.", reload),
    SLOW_MS,
  );
  import("./main.js")
    .then((main) => main.start())
    .catch((error) => {
      if (error instanceof Error && error.cause === "no-key") return say(error.message, reload);
      const detail = error instanceof Error && error.message ? ` (${error.message})` : "";
      say(`Yukon could not start. Your games are untouched.${detail}`, reloadAfresh);
    })
    .then(() => clearTimeout(timer));
})();
