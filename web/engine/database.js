// The player's documents in IndexedDB. Each record is `{name, content, revision}`; a removed one
// has null content. Revisions count up over all tabs, so a tab reads only what is new to it.

/** @typedef {Record<string, string | null>} Changes */
/** @typedef {[name: string, content: string | null][]} Batch */
/** `isWhole` if the batches hold all that is stored. @typedef {{isWhole: boolean, batches: Batch[]}} News */

const NAME = "yukon";
const VERSION = 1;
const STORE = "documents";
const BATCH_LENGTH = 1000;
/** A browser's storage can hang for ever, and so can a tab that was frozen in the middle of its turn. */
const PATIENCE_MS = 5000;
const PATIENCE_PER_DOCUMENT_MS = 10;

class Timeout extends Error {}

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
function inTime(promise, documents = 0) {
  return new Promise((resolve, reject) => {
    const patience = PATIENCE_MS + documents * PATIENCE_PER_DOCUMENT_MS;
    const alarm = setTimeout(() => reject(new Timeout("IndexedDB does not answer")), patience);
    promise.then(resolve, reject).finally(() => clearTimeout(alarm));
  });
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE, { keyPath: "name" }).createIndex("revision", "revision");
  };
  const opening = resultOf(request).then((connection) => {
    connection.onversionchange = () => connection.close();
    return connection;
  });
  return inTime(opening);
}

/** @param {IDBTransaction} transaction */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @param {IDBTransaction} transaction */
function endOf(transaction) {
  return new Promise((resolve) => {
    for (const end of ["complete", "abort"]) transaction.addEventListener(end, resolve);
  });
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** The last revision read through this connection, if any has been. @type {number | undefined} */
  #revision;
  /** Read, but not yet handed on. @type {News} */
  #news = { isWhole: false, batches: [] };
  /** While this is set, nobody waits for the database. @type {Timeout | undefined} */
  #hang;
  /** When this connection's last transaction ends. @type {Promise<unknown> | undefined} */
  #lastEnd;

  /** Reads what is stored, so that the first update has little left to read. */
  preload() {
    return this.#inTurn(async () => {}).catch(() => {});
  }

  /**
   * Hands `change` what other tabs have stored, and stores what it returns, with no tab in between.
   * If this rejects, `change` may not have been called.
   * @param {(news: News) => Changes} change
   */
  update(change) {
    return this.#inTurn(async (store) => {
      const news = this.#news;
      this.#news = { isWhole: false, batches: [] };
      const changes = Object.entries(change(news));
      if (changes.length === 0) return;
      const revision = (this.#revision ?? 0) + 1;
      const { transaction } = store;
      for (const [name, content] of changes) store.put({ name, content, revision });
      const stored = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("IndexedDB refused"));
      });
      await inTime(stored, changes.length);
      this.#revision = revision;
    });
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} work */
  async #inTurn(work) {
    if (this.#hang) throw this.#hang;
    try {
      await this.#transact(work);
    } catch (cause) {
      if (cause instanceof Timeout) this.#outwait(cause);
      throw cause;
    }
  }

  /** @param {Timeout} hang */
  async #outwait(hang) {
    this.#hang = hang;
    while (this.#hang) {
      this.#disconnect();
      const failure = await this.#transact(async () => {}).catch((cause) => cause);
      if (!(failure instanceof Timeout)) this.#hang = undefined;
    }
  }

  /** @param {(store: IDBObjectStore) => Promise<void>} work */
  async #transact(work) {
    // A browser may close the connection at any time, as Safari does to a tab in the background.
    const store = await this.#begin().catch((cause) => {
      if (cause instanceof Timeout) throw cause;
      this.#disconnect();
      return this.#begin();
    });
    try {
      await work(store);
    } catch (cause) {
      abandon(store.transaction);
      throw cause;
    }
  }

  /** Starts a transaction, which keeps every other tab waiting until it ends, and reads the news. */
  async #begin() {
    // WebKit blocks a database for good if a Worker is ended with two transactions in flight (its bug 324094).
    if (this.#lastEnd) await inTime(this.#lastEnd);
    this.#connection ??= await open();
    const store = this.#connection.transaction(STORE, "readwrite", { durability: "strict" }).objectStore(STORE);
    this.#lastEnd = endOf(store.transaction);
    try {
      await (this.#revision === undefined ? this.#readAll(store) : this.#readSince(store, this.#revision));
      return store;
    } catch (cause) {
      abandon(store.transaction);
      throw cause;
    }
  }

  /** @param {IDBObjectStore} store */
  async #readAll(store) {
    const batches = [];
    for (let after = ""; ; ) {
      const batch = await inTime(resultOf(store.getAll(IDBKeyRange.lowerBound(after, true), BATCH_LENGTH)));
      batches.push(batch);
      if (batch.length < BATCH_LENGTH) break;
      after = batch[BATCH_LENGTH - 1].name;
    }
    this.#news = { isWhole: true, batches: [] };
    for (const batch of batches) this.#note(batch);
  }

  /** @param {IDBObjectStore} store @param {number} revision */
  async #readSince(store, revision) {
    const [index, range] = [store.index("revision"), IDBKeyRange.lowerBound(revision, true)];
    const count = await inTime(resultOf(index.count(range)));
    if (count > 0) this.#note(await inTime(resultOf(index.getAll(range)), count));
  }

  /** @param {{name: string, content: string | null, revision: number}[]} records */
  #note(records) {
    this.#news.batches.push(records.map(({ name, content }) => [name, content]));
    this.#revision = records.reduce((last, { revision }) => Math.max(last, revision), this.#revision ?? 0);
  }

  /** The next connection may find a database that was emptied meanwhile, so it reads everything. */
  #disconnect() {
    this.#connection?.close();
    this.#connection = this.#revision = this.#lastEnd = undefined;
  }
}
