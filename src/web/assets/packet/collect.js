// Takes in answer files, and grades them once the teacher has seen how they are read.

import { fileAddress, upload } from "../api.js";
import { button, capitalized, counted, filePicker, fill, h } from "../dom.js";
import { failure, message, notice } from "../messages.js";
import { HAS_CAMERA, takePhotos } from "./camera.js";
import { Matching } from "./matching.js";
import { receivedFiles } from "./received.js";
import { looksLikeScan, readScans } from "./scans.js";

/** @import {Context, Tab} from "./packet.js" */

/** @param {Context} context @returns {Tab} */
export function collectTab({ store, home, go }) {
  /** @type {Matching[]} */
  let files = [];
  const [refused, list, foot, earlier] = [
    h("div", "stack tight optional"),
    h("div", "stack optional"),
    h("div", "optional sticky"),
    h("div", "optional"),
  ];
  const onward = () => go(store.packet.grades?.review.length || store.packet.grades?.pages.length ? "review" : "marks");
  const grade = async (/** @type {MouseEvent} */ event) => {
    /** @type {HTMLButtonElement} */ (event.target).disabled = true;
    const sent = files;
    if (await store.step("Marking", { receive: sent.map((file) => file.dropped) })) {
      files = files.filter((file) => !sent.includes(file));
      sent.forEach((file) => file.element.remove());
      notice(`Graded ${counted(sent.length, "file")}.`);
      onward();
    }
    update();
  };
  const update = () => {
    const isHeavy = files.reduce((sum, file) => sum + file.size, 0) > home.uploadMegabytes * 1e6;
    const [unread, unmatched] = [
      files.filter((file) => file.isFlawed).length,
      files.reduce((sum, file) => sum + file.unmatched, 0),
    ];
    const status = isHeavy
      ? `These come to more than ${home.uploadMegabytes} MB. Remove some, and add them afterwards.`
      : unread
        ? `Mend or remove the ${unread === 1 ? "file" : "files"} that cannot be graded.`
        : unmatched
          ? `${counted(unmatched, "row")} with no match will not be graded.`
          : "Nothing is saved until you grade.";
    const disabled = isHeavy || unread > 0 || files.some((file) => !file.matches);
    const start = button(`Grade ${counted(files.length, "file")}`, grade, {
      class: "button primary",
      disabled,
      "data-key": "grade",
    });
    fill(foot, files.length > 0 && h("div", "row end", h("span", "help", status), start));
    zone.classList.toggle("slim", files.length > 0);
  };
  const refuse = (/** @type {unknown} */ error) => refused.append(message(failure(error).detail));
  const take = async (/** @type {File[]} */ chosen) => {
    fill(refused);
    const scans = chosen.filter(looksLikeScan);
    for (const file of chosen.filter((file) => !looksLikeScan(file))) {
      try {
        const remove = () => (
          (files = files.filter((other) => other !== matching)),
          matching.element.remove(),
          update()
        );
        const matching = new Matching(store, await upload(file, home.uploadMegabytes), file.size, update, remove);
        files = [...files, matching];
        list.append(matching.element);
        await matching.read();
        if (matching.matches?.isScan) {
          remove();
          scans.push(file);
        }
      } catch (error) {
        refuse(error);
      }
    }
    const areRead = scans.length > 0 && (await readScans(store, scans, home.uploadMegabytes).catch(refuse));
    if (areRead && files.length === 0) {
      store.notes.forEach((note) => notice(`${capitalized(note)}.`));
      onward();
    }
  };
  const readPhoto = async (/** @type {File} */ photo) => {
    const issues = () => store.packet.grades?.pages.map((page) => page.text) ?? [];
    const before = issues();
    if (!(await readScans(store, [photo], home.uploadMegabytes))) return "The last was not saved.";
    const said = [...store.notes, ...issues().filter((issue) => !before.includes(issue))];
    return said.map((sentence) => `${capitalized(sentence)}.`).join(" ");
  };
  const photograph = async () => {
    fill(refused);
    const taken = await takePhotos(readPhoto).catch(refuse);
    if (taken && files.length === 0) onward();
  };
  const picker = filePicker("Answer files", true, take);
  const grid = h("a", { href: fileAddress(`${store.path}/answers.csv`), download: true }, "the answer grid");
  const zone = h(
    "div",
    "drop",
    h("h2", {}, store.packet.takesScans ? "Drop scans, photos or answer files here" : "Drop answer files here"),
    h(
      "p",
      {},
      "A form’s export, a spreadsheet, students’ own text files, a zip archive of them, or ",
      grid,
      " filled in.",
    ),
    h(
      "div",
      "row",
      button("Choose files", () => picker.click()),
      store.packet.takesScans && HAS_CAMERA && button("Use the camera", photograph),
    ),
    h("span", "help", `Up to ${home.uploadMegabytes} MB at a time`),
    picker,
  );
  const dragging = {
    ondragover: () => zone.classList.add("over"),
    ondragleave: () => zone.classList.remove("over"),
    ondrop: (/** @type {DragEvent} */ event) => (
      zone.classList.remove("over"),
      take([...(event.dataTransfer?.files ?? [])])
    ),
  };
  const element = h("div", { class: "stack", ...dragging }, zone, refused, list, foot, earlier);
  return { element, show: () => fill(earlier, receivedFiles(store)), isUnsaved: () => files.length > 0 };
}
