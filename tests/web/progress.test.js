// A term's progress: its tables, its documents and its catch-up sheets.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { download, flow, gone, press, sees, usable } from "./app.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "./app.js" */

const HOSTILE = "<img src=x onerror=alert(1)>";
const PROBLEMS = `problems:
  - {id: halves, skills: [fractions], params: {a: 1..50}, ask: 'Halves {{ a }}', answer: 1}
  - {id: lines, skills: [linear-equations], params: {a: 1..50}, ask: 'Lines {{ a }}', answer: 2}
`;

/** A class set that was made on a day of 2024. @param {App} app @param {string} title @param {number} day @param {string} rows */
function graded(app, title, day, rows) {
  app.write(`${title}.yaml`, `title: ${title}\n${PROBLEMS}`);
  app.write("class.txt", `Ana Díaz\nBen Okafor\n${HOSTILE}\n`);
  app.write("given.csv", `student,1,2\n${rows}`);
  app.run(`build ${title}.yaml --seed ${day} --roster class.txt --format html`);
  app.run(`grade output/${title} given.csv --scores-only`);
  const made = new Date(2024, 0, day);
  fs.utimesSync(path.join(app.folder, "output", title, "packet.json"), made, made);
}

/** @param {Page} page @param {string} name */
function row(page, name) {
  return page.getByRole("row").filter({ hasText: name });
}

flow("progress shows skills, trends and needs, and makes its documents", async (app) => {
  const page = await app.open("#/progress");
  await sees(page, "No marks yet");

  graded(app, "Winter", 1, `Ana Díaz,1,0\nBen Okafor,0,2\n${HOSTILE},1,2\n`);
  graded(app, "Spring", 2, `Ana Díaz,1,2\n${HOSTILE},1,2 or 3\n`);
  await page.reload();
  await sees(page, "3 students · 2 class sets");
  await sees(page, "Spring has 1 answer to review");
  assert.doesNotMatch(await page.locator(".message").innerText(), /output/);
  await sees(row(page, "Ana Díaz"), "50%");
  await sees(page, HOSTILE);
  await usable(page);

  await press(page, "Totals and trends", "tab");
  assert.deepEqual((await page.getByRole("columnheader").allTextContents()).slice(3), ["Winter", "Spring"]);
  await sees(row(page, "Ana Díaz"), "Rising");
  await sees(row(page, "Ben Okafor"), "Absent");
  assert.match(String(await download(page, "Totals as CSV", "button")), /Ana Díaz,,3,4,75,0,0,rising,1,2,2,2/);
  assert.equal(String((await download(page, "Excel workbook", "button")).subarray(0, 2)), "PK");

  await press(page, "Who needs what", "tab");
  await press(page.getByRole("region", { name: "Linear equations" }), "Ana Díaz");
  await sees(page.getByRole("dialog"), "75%: 3 of 4 points");
  assert.match(String(await download(page, "Page for parents", "button")), /^%PDF[^]*\/Type\/Pages\/Count 1\//);
  await press(page, "Close");

  await page.getByText("Choose class sets").click();
  await page.getByRole("checkbox", { name: "Winter" }).uncheck();
  await sees(page, "Nobody is behind");
  await page.reload();
  await sees(page, "3 students · 1 class set");
  await press(page, "Make catch-up sheets");
  await sees(page.getByRole("dialog"), "Nobody has lost a point");
  await press(page, "Close");
  await page.getByText("Choose class sets").click();
  await page.getByRole("checkbox", { name: "Winter" }).check();
  await gone(page.getByText("Nobody is behind"));

  await page.getByRole("button", { name: "Make catch-up sheets" }).dblclick();
  await sees(page, "Ready to hand out");
  const first = app.read("output/catch-up/packet.json");
  assert.ok(!fs.existsSync(path.join(app.folder, "output/catch-up-2")));

  await press(page, "Progress", "link");
  await press(page, "Make catch-up sheets");
  await sees(page, "output/catch-up-2");
  assert.equal(app.read("output/catch-up/packet.json"), first);
});
