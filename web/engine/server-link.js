// The way to `yukon web`, which keeps a player for each tab and answers only those who have its key.

import { keepServerKey, keptServerKey, takeServerKey } from "../tab.js";

/** @returns {import("./connection.js").Link} */
export function serverLink() {
  const tab = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const given = takeServerKey();

  /** @param {import("../protocol").Request | undefined} request @param {string | null} key */
  function send(request, key) {
    const headers = { "content-type": "application/json", "yukon-tab": tab, authorization: `Bearer ${key}` };
    return request
      ? fetch("api", { method: "POST", headers, body: JSON.stringify(request) })
      : fetch("alive", { headers });
  }

  return async (request) => {
    // The kept key goes first, so that an old bookmark cannot replace one that works.
    const kept = keptServerKey();
    let key = kept ?? given;
    let response = await send(request, key);
    if (response.status === 401 && given && key !== given) {
      key = given;
      response = await send(request, key);
    }
    if (response.ok && key && key !== kept) keepServerKey(key);
    const instance = response.headers.get("yukon-instance");
    const isReply = response.headers.get("content-type") === "application/json";
    if (!isReply && !response.ok) throw new Error(await response.text());
    return { reply: isReply ? await response.json() : { ok: true }, instance };
  };
}
