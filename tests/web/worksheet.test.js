// The HTML worksheet as a student has it: a file, opened from disk.

import assert from "node:assert/strict";
import { download, flow, sees } from "./app.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "./app.js" */

const KEPT = "Your answers stay in this browser";
const SHEET = `problems:
  - {id: p, answer: 3/4}
  - {id: q, choices: [odd, even], answer: B, count: 2}`;

/** @param {App} app */
async function worksheet(app) {
  app.write("sheet.yaml", SHEET);
  app.run("build sheet.yaml --out out --format html");
  const page = await app.openFile("out/handouts/worksheets.html");
  await sees(page, KEPT);
  return page;
}

/** @param {Page} page @param {string} label @param {string} letter */
function choose(page, label, letter) {
  return page.locator(`[name="${label}"][value=${letter}]`).click();
}

/** @param {Page} page */
async function saved(page) {
  return String(await download(page, "Save my answers", "button"));
}

/**
 * Runs in the page, and acts as a busy Chromium does by chance: until the event `awake` it answers nothing, and a
 * page that touches `localStorage` before then has an empty store that keeps nothing.
 */
function busyBrowser() {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage")?.get;
  const dead = { getItem: () => null, setItem: () => {} };
  /** @type {Partial<Storage> | undefined} */
  let given;
  Object.defineProperty(window, "localStorage", { get: () => (given ??= dead) });
  const woken = new Promise((resolve) => addEventListener("awake", resolve));
  const answer = Promise.all([indexedDB.databases(), woken]).then(([databases]) => {
    given ??= real?.call(window);
    return databases;
  });
  indexedDB.databases = () => answer;
}

flow("typed answers survive a reload, and are graded", async (app) => {
  const page = await worksheet(app);
  await page.getByLabel("Name").fill("Zoë <b>");
  await page.getByLabel("Answer to 1").fill("3/4");
  await choose(page, "2", "B");
  await choose(page, "3", "A");
  await choose(page, "3", "A");
  await page.reload();
  await sees(page, KEPT);
  const text = await saved(page);
  assert.match(text, /\n1: 3\/4\n2: B\n3: \n$/);
  app.write("saved.txt", text);
  const [{ student, score }] = JSON.parse(app.run("grade out saved.txt --json")).students;
  assert.equal(student, "Zoë <b>");
  assert.equal(score, 2);

  await choose(page, "2", "B");
  assert.match(await saved(page), /\n2: \n/, "a choice from before the reload can be taken back");
});

flow("a browser that is slow to answer loses neither the kept answers nor those given meanwhile", async (app) => {
  const page = await worksheet(app);
  await page.getByLabel("Name").fill("Ana");
  await page.getByLabel("Answer to 1").fill("1/2");
  await choose(page, "2", "A");
  await choose(page, "3", "A");

  await page.addInitScript(busyBrowser);
  const wake = async () => {
    await page.evaluate(() => dispatchEvent(new Event("awake")));
    await sees(page, KEPT);
  };
  await page.reload();
  await page.getByLabel("Answer to 1").fill("3/4");
  await choose(page, "2", "B");
  await wake();
  await page.reload();
  await wake();
  assert.equal(await page.getByLabel("Name").inputValue(), "Ana");
  assert.match(await saved(page), /\n1: 3\/4\n2: B\n3: A\n$/);
});

flow("a browser that keeps nothing says so, and the answers can still be saved", async (app) => {
  const page = await worksheet(app);
  await page.addInitScript(() => {
    Storage.prototype.setItem = indexedDB.databases = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.reload();
  await sees(page, "This browser cannot keep your answers");
  await page.getByLabel("Name").fill("Ana");
  await page.getByLabel("Answer to 1").fill("3/4");
  assert.match(await saved(page), /\n1: 3\/4\n/);
});
