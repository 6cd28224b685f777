// From a pile of scans to the marks. tests/printouts/README.md says what is written on the pages.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { download, flow, gone, press, pressTwice, sees, until, usable } from "./app.js";
import { results } from "./quiz.js";

/** @import {App} from "./app.js" */

const PRINTOUTS = fileURLToPath(new URL("../printouts", import.meta.url));

/** @param {App} app */
function copyPacket(app) {
  fs.cpSync(path.join(PRINTOUTS, "out"), path.join(app.folder, "output/quiz"), { recursive: true });
}

/** Opens the class set, and gives it some pictures. @param {App} app @param {string[]} names */
async function scan(app, names) {
  copyPacket(app);
  const page = await app.open("#/packet?path=output/quiz&tab=collect");
  await page.getByLabel("Answer files").setInputFiles(names.map((name) => path.join(PRINTOUTS, `${name}.png`)));
  await sees(page, "Or type what it says");
  return page;
}

/** @param {App} app */
function verdicts(app) {
  const row = (/** @type {any} */ marks) => Object.values(marks).map(({ verdict }) => verdict[0]);
  return Object.fromEntries(results(app).map(({ student, marks }) => [student, row(marks).join("")]));
}

flow("each crop takes one keystroke, and a slip is put right", async (app) => {
  const page = await scan(app, ["ana-1", "ana-2", "ben-1", "ben-2"]);
  const picture = page.getByAltText("What was written").first();
  await until(() => picture.evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth > 1000));
  await usable(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("-2.50\n");
  await page.keyboard.press("ArrowRight");
  await sees(page, "Every answer has its mark.");
  await gone(page.getByText("Saving…"));
  assert.deepEqual(verdicts(app), { "Ana Díaz": "ccccc", "Ben Okafor": "wwbcb" });

  await press(page, "Marks", "tab");
  await page.getByRole("button", { name: /^Ben Okafor.* 2\b/ }).click();
  await page.getByAltText("What was written").filter({ visible: true }).waitFor();
  await page.getByRole("textbox", { name: "What it says" }).fill("42");
  await page.keyboard.press("Enter");
  await until(() => verdicts(app)["Ben Okafor"] === "wcbcb");
});

flow("a double click marks one crop, and keys work after it and after a reload", async (app) => {
  const page = await scan(app, ["ana-1", "ana-2", "ben-1", "ben-2"]);
  await pressTwice(page, "Right", false);
  await page.keyboard.press("ArrowLeft");
  await until(() => verdicts(app)["Ben Okafor"] === "cwbwb");
  assert.equal(app.read("output/quiz/decisions.csv").trim().split("\n").length, 3);

  await page.reload();
  await sees(page, "Or type what it says");
  await page.keyboard.press("ArrowRight");
  await sees(page, "Every answer has its mark.");
  assert.deepEqual(verdicts(app), { "Ana Díaz": "ccccc", "Ben Okafor": "cwbwb" });
});

flow("a spare is given to a student, and a missing page is named", async (app) => {
  const page = await scan(app, ["ana-1", "spare-1", "spare-2"]);
  await sees(page, "page 2 of Ana Díaz's paper is missing");
  await usable(page);
  await page.getByLabel("Whose scan 2 is").selectOption({ label: "Ben Okafor" });
  await pressTwice(page, "Assign", false);
  await gone(page.getByText("has no printed name"));
  assert.deepEqual(verdicts(app), { "Ana Díaz": "cccrr", "Ben Okafor": "ccccr" });
  await press(page, "Undo");
  await press(page, "Go ahead");
  await sees(page, "has no printed name");
});

flow("the page of crops saves decisions that the command line takes", async (app) => {
  copyPacket(app);
  for (const name of ["ana-1.png", "ana-2.png", "ben-1.png", "ben-2.png"])
    fs.cpSync(path.join(PRINTOUTS, name), path.join(app.folder, "pile", name));
  app.run("grade output/quiz pile --scores-only");
  const page = await app.openFile("output/quiz/results/crops.html");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("-2.5\n");
  await page.keyboard.press("ArrowRight");
  fs.writeFileSync(path.join(app.folder, "reviewed.csv"), await download(page, "Save the decisions", "button"));
  app.run("grade output/quiz reviewed.csv --scores-only");
  assert.deepEqual(verdicts(app), { "Ana Díaz": "ccccc", "Ben Okafor": "wwbcb" });
});
