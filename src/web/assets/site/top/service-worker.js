// Keeps one release of the site for use with no network. It never sees a teacher's work.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The site's build fills these two in. @type {{first: string[], later: string[]}} */
const FILES = { first: [], later: [] };
const FOLDER = "assets/";
const PAGES = ["./", "practice/"];

/** Other sites may share this one's origin. */
const PREFIX = `setwright ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;

/** @type {Map<string, Promise<void>>} */
const fetching = new Map();

/** A file of this release never changes, so any copy of it will do, and none is fetched twice. @param {string} name */
function keep(name) {
  const add = async () => {
    const cache = await caches.open(CACHE);
    if (!(await cache.match(FOLDER + name))) await cache.add(new Request(FOLDER + name, { cache: "force-cache" }));
  };
  const kept = fetching.get(name) ?? add().finally(() => fetching.delete(name));
  fetching.set(name, kept);
  return kept;
}

async function install() {
  const cache = await caches.open(CACHE);
  for (const page of PAGES) {
    const response = await fetch(page, { cache: "reload" });
    if (!(await response.clone().text()).includes(FOLDER)) throw new Error("the host still has an earlier release");
    await cache.put(page, response);
  }
  await cache.addAll(["manifest.json", "NOTICE.txt"].map((name) => new Request(name, { cache: "reload" })));
  // An update must not cost the use of anything offline.
  await Promise.all([...FILES.first, ...(worker.registration.active ? FILES.later : [])].map(keep));
}

/** The release before stays, for tabs that are still open on it. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = await Promise.all(earlier.map(async (name) => (await (await caches.open(name)).match("./")) && name));
  await Promise.all(earlier.filter((name) => name !== whole.findLast(Boolean)).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const folder = worker.registration.scope + FOLDER;
  // With no room to keep it, it is still fetched.
  if (address.startsWith(folder)) await keep(address.slice(folder.length)).catch(() => null);
  return (await caches.match(address, { cacheName: CACHE })) ?? (await caches.match(address)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data === "keep all") event.waitUntil(Promise.allSettled(FILES.later.map(keep)));
});
