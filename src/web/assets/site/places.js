// The places where work is kept, and which one is open. A tab stays with the one that it started on.

/**
 * @typedef {object} Place
 * @property {string} id In the browser's own storage, it is the name of its folder.
 * @property {string} label
 * @property {FileSystemDirectoryHandle} [handle] A real folder has one.
 * @property {number} [changedAt] These two are in milliseconds since 1970.
 * @property {number} [backedUpAt]
 *
 * @typedef {{current: string, all: Place[]}} Places
 * @typedef {{id: string, handle: FileSystemDirectoryHandle, isReal: boolean}} Folder What a job works in.
 */

/** @type {Place} */
const FIRST = { id: "setwright", label: "This browser" };

/** Tells this tab and the others that a place has changed. */
const CHANNEL = "setwright places";
const announcer = new BroadcastChannel(CHANNEL);
export const news = new BroadcastChannel(CHANNEL);

/** This tab's folder, once it may be used. */
export const opened = (() => {
  /** @type {(folder: Folder) => void} */
  let resolve = () => {};
  /** @type {Promise<Folder>} */
  const promise = new Promise((own) => (resolve = own));
  return { promise, resolve };
})();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function shelf(mode) {
  const open = () => {
    const request = indexedDB.open("setwright", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("settings");
    return result(request);
  };
  return (await (database ??= open())).transaction("settings", mode).objectStore("settings");
}

/** @param {IDBObjectStore} store @returns {Promise<Places>} */
async function placesIn(store) {
  return (await result(store.get("places"))) ?? { current: FIRST.id, all: [{ ...FIRST }] };
}

export async function readPlaces() {
  return placesIn(await shelf("readonly"));
}

/** As one step, whatever other tabs do. @param {(places: Places) => void} change */
export async function changePlaces(change) {
  const store = await shelf("readwrite");
  const places = await placesIn(store);
  change(places);
  store.put(places, "places");
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
  announcer.postMessage(null);
}

/** Of this tab's place. @param {Partial<Place>} facts */
export async function note(facts) {
  const { id } = await opened.promise;
  await changePlaces(({ all }) => Object.assign(all.find((place) => place.id === id) ?? {}, facts));
}

/** The work is saved by now, so a failure here costs only a reminder. */
export function noteChange() {
  return note({ changedAt: Date.now() }).catch(() => null);
}

/** @param {Place} place @returns {Promise<Folder>} */
export async function folderOf({ id, handle }) {
  if (handle) return { id, handle, isReal: true };
  const storage = await navigator.storage.getDirectory();
  return { id, handle: await storage.getDirectoryHandle(id, { create: true }), isReal: false };
}

/** It is kept in no list until it has been filled. @param {string} label @param {FileSystemDirectoryHandle} [handle] @returns {Place} */
export function newPlace(label, handle) {
  return { id: `setwright-${crypto.randomUUID()}`, label, handle };
}

/** Starts the app again on a place. @param {Place} place */
export async function openPlace(place) {
  await changePlaces((places) => {
    places.current = place.id;
    if (!places.all.some((own) => own.id === place.id)) places.all.push(place);
  });
  location.replace(location.pathname);
}

/** A real folder is only forgotten. @param {Place} place */
export async function removePlace({ id, handle }) {
  if (!handle) await (await navigator.storage.getDirectory()).removeEntry(id, { recursive: true }).catch(() => null);
  await changePlaces((places) => (places.all = places.all.filter((own) => own.id !== id)));
}
