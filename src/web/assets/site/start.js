// Opens the teacher's work, before the app's first screen can show.

import { button, empty, fill, h } from "../dom.js";
import { followFileLink } from "./face.js";
import { loaded } from "./modules.js";
import { keepForOffline } from "./offline.js";
import { folderOf, news, openPlace, opened, readPlaces } from "./places.js";
import { isChanging } from "./pool.js";
import { folderButton, showWork } from "./work.js";

/** @import {Child} from "../dom.js" */
/** @import {Place} from "./places.js" */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const WRITING = { mode: "readwrite" };

/** @param {string} heading @param {string} text @param {Child[]} actions */
function showInstead(heading, text, ...actions) {
  main.setAttribute("aria-busy", "false");
  fill(main, h("div", "page narrow", empty(heading, text, ...actions)));
}

/** A browser may ask again on each visit, and only after a click. @param {Place} place @param {Place[]} all */
async function admitted(place, all) {
  const { handle } = place;
  if (!handle || (await handle.queryPermission(WRITING)) === "granted") return;
  await new Promise((resolve) => {
    const allow = async () => (await handle.requestPermission(WRITING)) === "granted" && resolve(null);
    const inBrowser = all.findLast((own) => !own.handle);
    showInstead(
      "Welcome back",
      `Your work is in the folder ${place.label}. The browser will ask whether Setwright may use it.`,
      button(`Open ${place.label}`, allow, { class: "button primary" }),
      folderButton(place),
      inBrowser && button("Work in this browser instead", () => openPlace(inBrowser)),
    );
  });
}

async function open() {
  if (!("createWritable" in FileSystemFileHandle.prototype)) throw new Error("files cannot be written");
  const { current, all } = await readPlaces();
  const place = all.find((own) => own.id === current) ?? all[0];
  await admitted(place, all);
  const folder = await folderOf(place);
  news.onmessage = showWork(place.id);
  await news.onmessage(new MessageEvent("message"));
  opened.resolve(folder);
}

addEventListener("click", followFileLink);
addEventListener("auxclick", followFileLink);
addEventListener("beforeunload", (event) => isChanging() && event.preventDefault());
// The first job says so, if this fails.
loaded("early").then(keepForOffline, () => null);
open().catch(() => {
  const why = isSecureContext
    ? "Open it in an ordinary window, not a private one, of a current Chrome, Edge, Firefox or Safari, and let the site keep data."
    : "Browsers keep files only for an address that starts with https.";
  showInstead("Setwright cannot keep your work here", why);
});
