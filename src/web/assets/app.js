// Shows the screen that the address names, and keeps unsaved work from being left behind.

import { call } from "./api.js";
import { bankView } from "./bank.js";
import { classesView } from "./class/list.js";
import { classView } from "./class/members.js";
import { fill, h, readdress } from "./dom.js";
import { homeView, packetsView, problemsView, sheetsView } from "./home.js";
import { importView } from "./import/screen.js";
import { ask, failure, message } from "./messages.js";
import { packetView } from "./packet/packet.js";
import { writerView } from "./problem/writer.js";
import { progressView } from "./progress/progress.js";
import { composerView } from "./sheet/composer.js";
import { standingsView } from "./standings/standings.js";

/** @import {View} from "./dom.js" */
/** @import {Home} from "./types.js" */

/**
 * Each screen, and the link in the top bar that it belongs under.
 * @type {Record<string, [string, (home: Home, query: URLSearchParams) => View | Promise<View>]>}
 */
const ROUTES = {
  "": ["", homeView],
  bank: ["bank", bankView],
  sheets: ["sheets", sheetsView],
  sheet: ["sheets", composerView],
  classes: ["classes", classesView],
  class: ["classes", classView],
  packets: ["packets", packetsView],
  packet: ["packets", packetView],
  progress: ["progress", progressView],
  standings: ["standings", standingsView],
  problems: ["problems", problemsView],
  problem: ["problems", writerView],
  import: ["problems", importView],
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {View | undefined} */
let current;
let visits = 0;

/** @param {unknown} error @returns {View} */
function failedView(error) {
  const title = "This cannot be opened";
  const back = h("a", { class: "button", href: "#/" }, "Go home");
  return {
    title,
    element: h("div", "page narrow stack", h("h1", {}, title), message(failure(error).detail), h("div", {}, back)),
  };
}

async function mayLeave() {
  await current?.settled?.();
  if (!current?.isUnsaved?.()) return true;
  const answers = [
    ["leave", "Leave without saving"],
    ["", "Stay here"],
  ];
  return (await ask("Leave unsaved work?", "Some of what you entered here has not been saved.", answers)) === "leave";
}

/** @param {HashChangeEvent} [event] */
async function visit(event) {
  // A save that ends between a click and this event has changed the address again.
  const [own, { hash }] = [++visits, event ? new URL(event.newURL) : location];
  if (event && !(await mayLeave())) return readdress(event.oldURL);
  readdress(hash || "#/");
  const [name, query] = hash.slice(2).split("?");
  const [section, open] = Object.hasOwn(ROUTES, name) ? ROUTES[name] : ROUTES[""];
  main.setAttribute("aria-busy", "true");
  if (current) current.element.inert = true;
  const opened = call("home", {}).then((home) => {
    // The static site says itself where the work is.
    if (home.folder) document.getElementById("folder")?.replaceChildren(`Saving in ${home.folder}`);
    return open(home, new URLSearchParams(query));
  });
  const view = await opened.catch(failedView);
  if (own !== visits) return;
  current = view;
  document.title = `${view.title} · Setwright`;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  for (const link of document.querySelectorAll(".top nav a")) {
    link.setAttribute("aria-current", link.getAttribute("href") === `#/${section}` ? "page" : "false");
  }
  fill(main, view.element);
  main.setAttribute("aria-busy", "false");
  main.scrollTo(0, 0);
  if (event) main.focus();
  view.focus?.();
}

addEventListener("hashchange", visit);
addEventListener("beforeunload", (event) => {
  if (current?.isUnsaved?.()) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey) && current?.save) {
    event.preventDefault();
    current.save();
  }
});
// A file that is dropped beside its target must not replace the app.
for (const kind of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(kind, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
void visit();
