// Runs in each page before the app does, to take chance out of a test or to put more in.

/** Makes the app draw the same numbers on every run. */
export function pinDraws() {
  let state = 20_011;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/**
 * Holds up at random all that a slow machine might: calls to the server, and the events that follow
 * a closed dialog, a link and a file's reading.
 * @param {number} most Milliseconds.
 */
export function shakeTiming(most) {
  const pause = () => new Promise((resolve) => setTimeout(resolve, Math.random() ** 2 * most));
  const { fetch } = window;
  window.fetch = async (...request) => {
    await pause();
    return fetch(...request).finally(pause);
  };
  const { readAsDataURL } = FileReader.prototype;
  FileReader.prototype.readAsDataURL = function (/** @type {Blob} */ file) {
    void pause().then(() => readAsDataURL.call(this, file));
  };
  const holdUp = (/** @type {Event} */ event, /** @type {Event} */ copy) => {
    if (!event.isTrusted) return;
    const { target } = event;
    event.stopImmediatePropagation();
    void pause().then(() => target?.dispatchEvent(copy));
  };
  addEventListener("close", (event) => holdUp(event, new Event("close")), true);
  addEventListener("hashchange", (event) => holdUp(event, new HashChangeEvent("hashchange", event)), true);
}
