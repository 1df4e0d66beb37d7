// Loads the engine's WebAssembly, and makes the calls of crates/yukon-wasm.

/** @typedef {{memory: WebAssembly.Memory, input(length: number): number, call(): number, output_length(): number}} Exports */
/** @typedef {{reply: import("../protocol").Reply | null, thinking: boolean, unsaved: import("./database.js").Changes}} Output */
/** @typedef {(message: object | string) => Output} Call */

const GZIP_MAGIC = 0x1f;

/**
 * The module is shipped compressed, since not every host compresses. Some unpack it on the way.
 * @param {URL} address
 * @returns {Promise<Call>}
 */
export async function loadModule(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  let bytes = await response.arrayBuffer();
  if (new Uint8Array(bytes)[0] === GZIP_MAGIC) {
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    bytes = await new Response(unpacked).arrayBuffer();
  }
  const { instance } = await WebAssembly.instantiate(bytes);
  const engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  return (message) => {
    const text = new TextEncoder().encode(JSON.stringify(message));
    const input = engine.input(text.length) >>> 0;
    new Uint8Array(engine.memory.buffer, input).set(text);
    const output = engine.call() >>> 0;
    return JSON.parse(new TextDecoder().decode(new Uint8Array(engine.memory.buffer, output, engine.output_length())));
  };
}
