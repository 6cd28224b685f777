// Shows where the work is kept and how safe it is there: in the top bar, in a warning, and in the dialog Your work.

import { job, upload } from "../api.js";
import { button, counted, filePicker, fill, h } from "../dom.js";
import { ask, dialog, explain, notice } from "../messages.js";
import { HAS_FOLDERS, backUp, chooseFolder, restore } from "./keeping.js";
import { offlineStatus } from "./offline.js";
import { openPlace, readPlaces, removePlace } from "./places.js";

/** @import {Place} from "./places.js" */

/** In milliseconds. A backup that is older than this, and lacks some work, is warned of. */
const FRESH = 24 * 3_600_000;
/** For one font, picture or YAML file. */
const ADDED_MEGABYTES = 50;

const banner = h("div", {
  class: "keeping row spread",
  role: "region",
  "aria-label": "Keeping your work",
  hidden: true,
});

/** @param {number} time */
function day(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Place} place */
function lacksBackup({ handle, changedAt = 0, backedUpAt = 0 }) {
  return !handle && changedAt > backedUpAt;
}

/** @param {Place} place */
function backupStatus(place) {
  if (!place.changedAt) return "Nothing is saved yet.";
  if (!place.backedUpAt) return "It has no backup.";
  return `It was backed up on ${day(place.backedUpAt)}${lacksBackup(place) ? ", and has changed since" : ""}.`;
}

/** @param {string} label @param {string} failed @param {() => Promise<unknown>} act @param {string} [classes] */
function action(label, failed, act, classes = "button") {
  const press = async () => {
    element.disabled = true;
    await act().catch((error) => explain(failed, error));
    element.disabled = false;
  };
  const element = button(label, press, { class: classes });
  return element;
}

/** @param {string} folder */
async function mayLeaveWork(folder) {
  const why = `${folder} is not empty, so nothing is copied into it. The work in this browser stays here, under Your work.`;
  const answers = [
    ["", "Cancel"],
    ["open", "Open it as it is"],
  ];
  return (await ask("Open this folder?", why, answers)) === "open";
}

/** @param {Place} place @param {string} [classes] */
export function folderButton(place, classes) {
  const choose = () => chooseFolder(place, mayLeaveWork);
  return HAS_FOLDERS && action("Choose a folder", "The folder was not opened", choose, classes);
}

/** @param {File[]} chosen */
async function addFiles(chosen) {
  const files = await Promise.all(chosen.map((file) => upload(file, ADDED_MEGABYTES)));
  const paths = await job("Adding files", "add-files", { files });
  notice(`Added ${counted(paths.length, "file")}: ${paths.join(", ")}.`);
  // The screen is opened again, and so shows them.
  dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href, newURL: location.href }));
}

/** @param {Place} place */
function otherPlace(place) {
  const remove = async () => {
    const why = place.handle ? "Its files stay where they are." : `${backupStatus(place)} This cannot be undone.`;
    const answers = [
      ["remove", "Remove it"],
      ["", "Keep it"],
    ];
    if ((await ask(`Remove “${place.label}”?`, why, answers)) !== "remove") return;
    await removePlace(place);
    element.remove();
  };
  const about = place.handle ? "A folder" : `In this browser, last changed on ${day(place.changedAt ?? 0)}`;
  const buttons = [
    button("Open", () => openPlace(place), { class: "button small", "aria-label": `Open ${place.label}` }),
    button("Remove", remove, { class: "button small", "aria-label": `Remove ${place.label}` }),
  ];
  const named = h("div", "named", h("strong", {}, place.label), h("span", {}, about));
  const element = h("li", {}, named, h("div", "row tight", buttons));
  return element;
}

/** @param {Place} place */
async function whereabouts(place) {
  if (place.handle) return `It is in the folder ${place.label}, as the files that the command line reads too.`;
  const risk = (await navigator.storage.persisted())
    ? "Clearing the browser’s data erases it."
    : "Clearing the browser’s data erases it, and the browser may do so itself when space is short.";
  return `It is kept in this browser alone. ${risk} ${backupStatus(place)}`;
}

/** @param {string} id */
async function yourWork(id) {
  const { all } = await readPlaces();
  const place = all.find((own) => own.id === id) ?? { id, label: "" };
  const others = all.filter((own) => own.id !== id && (own.handle || own.changedAt));
  const where = await whereabouts(place);
  const offline = await offlineStatus();
  const backup = filePicker("Backup", false, ([file]) =>
    restore(file).catch((error) => explain("Nothing was restored", error)),
  );
  const added = filePicker("Files to add", true, (files) =>
    addFiles(files).catch((error) => explain("No file was added", error)),
  );
  const backUpHere = async (/** @type {() => void} */ close) => (await backUp(), close());
  await dialog("Your work", (close) => [
    h("p", {}, where),
    h(
      "div",
      "row",
      action("Back up", "No backup was made", () => backUpHere(close), "button primary"),
      button("Restore a backup", () => backup.click()),
      folderButton(place),
      backup,
    ),
    h(
      "p",
      "help",
      "A backup is a zip archive of the whole folder. Restoring one opens it, and keeps what is here too.",
    ),
    h(
      "p",
      "help",
      button("Add files", () => added.click(), { class: "link" }),
      " that you were sent or that a sheet names: problems, sheets, pictures and fonts.",
      added,
    ),
    others.length > 0 &&
      h("section", "stack tight", h("h3", {}, "Other work"), h("ul", "listing", others.map(otherPlace))),
    h(
      "p",
      "help",
      `No name, answer or mark leaves this computer. ${offline} `,
      h("a", { href: "NOTICE.txt", target: "_blank" }, "Notices"),
    ),
    h(
      "div",
      "row end",
      button("Close", () => close()),
    ),
  ]);
}

/** @param {Place} place */
function showBanner(place) {
  const isAtRisk = lacksBackup(place) && Date.now() - (place.backedUpAt ?? 0) > FRESH;
  const isNew = !place.handle && !place.changedAt && HAS_FOLDERS;
  const words = isAtRisk
    ? `Your work is kept in this browser alone. ${backupStatus(place)}`
    : "Your work stays on this computer: in a folder that you choose, or else in this browser.";
  banner.hidden = !isAtRisk && !isNew;
  banner.classList.toggle("at-risk", isAtRisk);
  // A button that is drawn again while it is held down would lose its click.
  if (banner.firstChild?.textContent === words) return;
  const backup = isAtRisk && action("Back up", "No backup was made", backUp, "button small");
  const buttons = h("div", "row tight", backup, folderButton(place, "button small"));
  fill(banner, h("span", {}, words), buttons);
}

/** Returns a function that brings it up to date. @param {string} id That of this tab's place. */
export function showWork(id) {
  const status = h("span");
  const open = button("Your work", () => yourWork(id), { class: "link" });
  fill(/** @type {HTMLElement} */ (document.getElementById("folder")), open, status);
  document.querySelector("main")?.before(banner);
  return async () => {
    const place = (await readPlaces()).all.find((own) => own.id === id);
    if (!place) return;
    const backup = lacksBackup(place) ? ", not backed up" : "";
    status.textContent = place.handle ? ` is in ${place.label}` : ` is in this browser${backup}`;
    showBanner(place);
    if (lacksBackup(place)) askToPersist();
  };
}

let hasAsked = false;

/** Some browsers put the question to the teacher, so it waits until there is something to lose. */
function askToPersist() {
  if (!hasAsked) void navigator.storage.persist();
  hasAsked = true;
}
