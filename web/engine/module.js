// Loads the engine's WebAssembly, and makes the calls of crates/yukon-wasm.

/** @typedef {{memory: WebAssembly.Memory, input(length: number): number, call(): number, output_length(): number}} Exports */
/** @typedef {{reply: import("../protocol").Reply | null, thinking: boolean, lacking: string | null, unsaved: import("./database.js").Changes}} Output */
/** @typedef {(message: object | string) => Output} Call */

/** @param {URL} address @returns {Promise<Call>} */
export async function loadModule(address) {
  // The browser's cache may hold half a file from a visit during an upload, so the host is asked.
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Streaming would need the host to know WebAssembly's media type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  return (message) => {
    const text = new TextEncoder().encode(JSON.stringify(message));
    const input = engine.input(text.length) >>> 0;
    new Uint8Array(engine.memory.buffer, input).set(text);
    const output = engine.call() >>> 0;
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, output, engine.output_length())));
  };
}
