// The player's documents in IndexedDB. Each record is `{name, content, revision}`; a removed one
// has null content. Revisions count up over all tabs, so a tab reads only what is new to it.

/** @typedef {Record<string, string | null>} Changes */

const DATABASE = "yukon";
const VERSION = 1;
const STORE = "documents";

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let revision = 0;
/** Changes that could not be stored yet. @type {Changes} */
let unsaved = {};

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE, { keyPath: "name" }).createIndex("revision", "revision");
  };
  const opened = await result(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/** Starts a transaction, which keeps every other tab waiting until it ends. */
async function begin() {
  const start = async () => {
    database ??= open();
    return (await database).transaction(STORE, "readwrite");
  };
  // A browser may close the connection at any time, as Safari does to a tab in the background.
  const transaction = await start().catch(() => {
    database = undefined;
    return start();
  });
  const isStored = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const store = transaction.objectStore(STORE);
  const news = await result(store.index("revision").getAll(IDBKeyRange.lowerBound(revision, true)));
  return { store, news, isStored };
}

/**
 * Runs `work` on what other tabs have stored, and stores what it writes, with no tab in between.
 * If storage is full or forbidden, the work is done all the same, and stored when it can be.
 * @template {{written: Changes}} Outcome
 * @param {(stored: Changes) => Outcome} work
 */
export async function withDocuments(work) {
  const session = await begin().catch(() => undefined);
  /** @type {Changes} */
  const stored = {};
  for (const record of session?.news ?? []) {
    stored[record.name] = record.content;
    revision = record.revision;
    delete unsaved[record.name];
  }
  const outcome = work(stored);
  Object.assign(unsaved, outcome.written);
  try {
    for (const [name, content] of Object.entries(unsaved))
      session?.store.put({ name, content, revision: revision + 1 });
  } catch {
    session?.store.transaction.abort();
  }
  if (Object.keys(unsaved).length > 0 && (await session?.isStored)) {
    unsaved = {};
    revision += 1;
  }
  return { ...outcome, isUnsaved: Object.keys(unsaved).length > 0 };
}
