// The static site's large files are shipped compressed, since not every host compresses.

const GZIP_MAGIC = 0x1f;

/** Some hosts unpack a file on the way. @param {URL} address */
export async function downloadPacked(address) {
  // Safari uses a preloaded file only for a request with these options.
  const response = await fetch(address, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const bytes = await response.arrayBuffer();
  if (new Uint8Array(bytes)[0] !== GZIP_MAGIC) return bytes;
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
