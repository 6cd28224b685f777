// A teacher's main loop on the site, with the work in the browser's own storage.

import assert from "node:assert/strict";
import { download, file, press, sees } from "../app.js";

/** @import {Page} from "playwright-core" */

/** From the first screen to a class set for Ana and Ben. @param {Page} page */
export async function makeClassSet(page) {
  await page.getByLabel("What is the lesson about?").fill("two-step equations");
  await page
    .getByRole("link", { name: /^Two-step equations/i })
    .first()
    .click();
  await page.getByAltText("Page 1 of the worksheet").waitFor();
  await page.getByLabel("Class list", { exact: true }).fill("Ana Díaz\nBen Okafor\n");
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
}

/** Ana hands in her key, and is marked. @param {Page} page */
export async function grade(page) {
  const [headings, anas] = (await download(page, "Key, CSV")).toString().split(/\r?\n/);
  await press(page, "Add answers", "tab");
  await page.getByLabel("Answer files").setInputFiles(file("answers.csv", `${headings}\n${anas}\n`));
  await press(page, "Grade 1 file");
  await page.getByRole("button", { name: "Ana Díaz, question 1: correct" }).waitFor();
}

/** @param {Page} page */
export async function mainLoop(page) {
  await makeClassSet(page);
  assert.equal((await download(page, "Worksheets, PDF")).subarray(0, 5).toString(), "%PDF-");
  await grade(page);
  await press(page, "Report", "tab");
  assert.equal((await download(page, "Feedback, PDF")).subarray(0, 5).toString(), "%PDF-");
  assert.match((await download(page, "Gradebook, CSV")).toString(), /^Ana Díaz,.*,(\d+),\1,/m);
  await page.reload();
  await press(page, "Progress", "link");
  await sees(page, "100%");
}
