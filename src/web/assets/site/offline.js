// Has the site kept for use with no network, and offers each new release.

import { button, h } from "../dom.js";
import { post } from "../messages.js";

/** Milliseconds after the first screen, when what has not been needed yet is fetched too. */
const SETTLED = 10_000;
const LARGE_MODULES = ["jobs", "typesetter", "reader"];

export async function offlineStatus() {
  const addresses = LARGE_MODULES.map((name) => new URL(`../modules/${name}.wasm.xz`, import.meta.url));
  const kept = await Promise.all(addresses.map((address) => caches.match(address).catch(() => null)));
  return kept.every(Boolean) ? "Setwright is ready to work offline." : "Setwright is not yet ready to work offline.";
}

/** The browser asks before the reload, if something is unsaved. @param {ServiceWorker} waiting */
function offer(waiting) {
  const update = () => {
    if (waiting.state === "activated") return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  };
  const later = button("Later", () => remove(), { class: "link" });
  const remove = post(
    h("div", "notice row", "A new release is ready.", button("Update", update, { class: "link" }), later),
  );
}

export async function keepForOffline() {
  // Some private windows have none.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => null);
  if (!registration) return;
  const offerOnceInstalled = () => {
    const next = registration.active && (registration.waiting ?? registration.installing);
    if (next?.state === "installed") offer(next);
    else next?.addEventListener("statechange", () => next.state === "installed" && offer(next));
  };
  offerOnceInstalled();
  registration.addEventListener("updatefound", offerOnceInstalled);
  document.addEventListener("visibilitychange", () => !document.hidden && registration.update().catch(() => null));

  const keepAll = async () => (await navigator.serviceWorker.ready).active?.postMessage("keep all");
  setTimeout(keepAll, SETTLED);
  addEventListener("appinstalled", keepAll);
  addEventListener("online", keepAll);
}
