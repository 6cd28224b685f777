// Takes in answer files, and grades them once the teacher has seen how they are read.

import { fileAddress, upload } from "../api.js";
import { button, counted, filePicker, fill, h } from "../dom.js";
import { ask, failure, message, notice } from "../messages.js";
import { Matching } from "./matching.js";

/** @import {Context, Tab} from "./packet.js" */
/** @import {Store} from "./store.js" */

/** The files that count, each of which can be taken back. @param {Store} store */
function received(store) {
  const files = [...new Map(store.packet.received.map(({ origin, name }) => [origin, name]))];
  const row = (/** @type {string[]} */ [origin, path]) => {
    const name = path.split("/").at(-1) ?? path;
    const paper =
      path.includes("/on-paper/") && name.replace(/^([^-]*)-(.*)-[^-]*$/, "$2 (version $1)").replaceAll("-", " ");
    const withdraw = async () => {
      const why = "Its answers will no longer count. A copy of it stays in the class set’s folder.";
      if (
        await ask(`Withdraw ${paper || name}?`, why, [
          ["", "Cancel"],
          ["yes", "Withdraw"],
        ])
      )
        await store.step("Marking", { withdraw: origin });
    };
    const named = h("div", "named", h("strong", {}, paper || name), paper && h("span", {}, "Marked on paper"));
    return h(
      "li",
      {},
      named,
      button("Withdraw", withdraw, { class: "button small", "aria-label": `Withdraw ${paper || name}` }),
    );
  };
  const advice = h(
    "p",
    "help",
    "A later answer takes the place of an earlier one. To match a file differently, withdraw it and add it again.",
  );
  return (
    files.length > 0 &&
    h("section", "stack tight", h("h2", {}, "Graded so far"), advice, h("ul", "listing", files.map(row)))
  );
}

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
  const grade = async (/** @type {MouseEvent} */ event) => {
    /** @type {HTMLButtonElement} */ (event.target).disabled = true;
    const sent = files;
    if (await store.step("Marking", { receive: sent })) {
      files = files.filter((file) => !sent.includes(file));
      sent.forEach((file) => file.element.remove());
      notice(`Graded ${counted(sent.length, "file")}.`);
      go(store.packet.grades?.review.length ? "review" : "marks");
    }
    update();
  };
  const update = () => {
    const isHeavy = files.reduce((sum, file) => sum + file.size, 0) > home.uploadMegabytes * 1e6;
    const [unread, unmatched] = [
      files.filter((file) => file.isUnread).length,
      files.reduce((sum, file) => sum + file.unmatched, 0),
    ];
    const status = isHeavy
      ? `These come to more than ${home.uploadMegabytes} MB. Remove some, and add them afterwards.`
      : unread
        ? `Mend or remove the ${unread === 1 ? "file" : "files"} that cannot be read.`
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
  const take = async (/** @type {File[]} */ chosen) => {
    fill(refused);
    for (const file of chosen) {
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
      } catch (error) {
        refused.append(message(failure(error).detail));
      }
    }
  };
  const picker = filePicker("Answer files", true, take);
  const grid = h("a", { href: fileAddress(`${store.path}/answers.csv`), download: true }, "the answer grid");
  const zone = h(
    "div",
    "drop",
    h("h2", {}, "Drop answer files here"),
    h(
      "p",
      {},
      "A form’s export, a spreadsheet, students’ own text files, a zip archive of them, or ",
      grid,
      " filled in.",
    ),
    button("Choose files", () => picker.click()),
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
  return { element, show: () => fill(earlier, received(store)), isUnsaved: () => files.length > 0 };
}
