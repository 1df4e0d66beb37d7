// Loads the engine's WebAssembly, and makes the calls of crates/yukon-wasm.

import { downloadPacked } from "./download.js";

/** @typedef {{memory: WebAssembly.Memory, input(length: number): number, call(): number, output_length(): number}} Exports */
/** @typedef {{reply: import("../protocol").Reply | null, thinking: boolean, unsaved: import("./database.js").Changes}} Output */
/** @typedef {(message: object | string) => Output} Call */

/** @param {URL} address @returns {Promise<Call>} */
export async function loadModule(address) {
  const { instance } = await WebAssembly.instantiate(await downloadPacked(address));
  const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  return (message) => {
    const text = new TextEncoder().encode(JSON.stringify(message));
    const input = engine.input(text.length) >>> 0;
    new Uint8Array(engine.memory.buffer, input).set(text);
    const output = engine.call() >>> 0;
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, output, engine.output_length())));
  };
}
