// The way to `yukon web`, which keeps a player for each tab.

/** @returns {import("./connection.js").Link} */
export function serverLink() {
  const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const headers = { "content-type": "application/json", "yukon-tab": tab };
  return async (request) => {
    const response = await (request
      ? fetch("api", { method: "POST", headers, body: JSON.stringify(request) })
      : fetch("alive", { headers }));
    const instance = response.headers.get("yukon-instance");
    const isReply = response.headers.get("content-type") === "application/json";
    if (!isReply && !response.ok) throw new Error(await response.text());
    return { reply: isReply ? await response.json() : { ok: true }, instance };
  };
}
