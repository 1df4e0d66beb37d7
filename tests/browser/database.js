// Reaches into the static site's IndexedDB.

/** Adds records to version 1 of the database, from a page of the site that is not the game. */
export async function storeInBrowser({ page, address }, records) {
  await page.goto(`${address}icons/icon.svg`);
  await page.evaluate(async (text) => {
    const request = indexedDB.open("yukon", 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore("documents", { keyPath: "name" }).createIndex("revision", "revision");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("documents", "readwrite");
    for (const record of JSON.parse(text)) transaction.objectStore("documents").put(record);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    request.result.close();
  }, JSON.stringify(records));
}

/** Makes this tab's saves fail, as when the disk is full, until the function that it returns is called. */
export async function failSaves({ page }) {
  const worker = page.workers().at(-1);
  await worker.evaluate(() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
  });
  return () =>
    worker.evaluate(() => {
      IDBObjectStore.prototype.put = self.put;
    });
}

/** Keeps a transaction open from another tab, as a frozen one does, until the function that it returns is called. */
export async function hangStorage({ page, address }) {
  const other = await page.context().newPage();
  await other.goto(`${address}icons/icon.svg`);
  await other.evaluate(async () => {
    const request = indexedDB.open("yukon");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const store = request.result.transaction("documents", "readwrite").objectStore("documents");
    await new Promise(function keepBusy(resolve) {
      store.get("").onsuccess = () => resolve(keepBusy(resolve));
    });
  });
  await page.bringToFront();
  return () => other.close();
}
