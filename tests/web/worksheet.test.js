// The HTML worksheet as a student has it: a file, opened from disk.

import assert from "node:assert/strict";
import { download, flowWithServer, sees, until } from "./app.js";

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

flowWithServer("typed answers survive a reload, and are graded", async (app) => {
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

flowWithServer(
  "a browser that is slow to answer loses neither the kept answers nor those given meanwhile",
  async (app) => {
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
  },
);

flowWithServer("a browser that keeps nothing says so, and the answers can still be saved", async (app) => {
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

flowWithServer("no paper is shown until one is chosen, and all together cannot be answered", async (app) => {
  app.write("sheet.yaml", SHEET);
  app.write("class.txt", "Ana\nBen\n");
  app.run("build sheet.yaml --out out --format html --roster class.txt");
  const page = await app.openFile("out/handouts/worksheets.html");
  const shown = (/** @type {string} */ selector) => page.locator(selector).filter({ visible: true }).count();
  assert.equal(await shown("article"), 0);
  const printed = (await page.pdf()).toString("latin1");
  assert.ok(Number(printed.match(/\/Count (\d+)/)?.[1]) >= 2, "printing gives every paper");

  await page.getByRole("combobox").selectOption({ label: "All papers" });
  await until(async () => (await shown("article")) === 2);
  assert.equal(await shown("button"), 0);
  await page.getByRole("combobox").selectOption("2");
  await page.reload();
  await page.getByRole("textbox").fill("3/4");
  assert.match(await saved(page), /^Name: Ben\n.*\n1: 3\/4\n/);
});

flowWithServer("two tabs keep each other's answers, and a change after saving says so", async (app) => {
  await worksheet(app);
  const phone = await app.newPhone();
  const first = await app.openFile("out/handouts/worksheets.html", phone);
  const second = await app.openFile("out/handouts/worksheets.html", phone);
  await Promise.all([sees(first, KEPT), sees(second, KEPT)]);
  await first.getByLabel("Name").fill("Ana");
  await until(async () => (await second.getByLabel("Name").inputValue()) === "Ana");
  await choose(second, "2", "B");
  await until(() => first.locator('[name="2"][value=B]').isChecked());
  await first.getByLabel("Answer to 1").fill("3/4");
  assert.match(await saved(first), /^Name: Ana\n.*\n1: 3\/4\n2: B\n/);
  await sees(first, "Saved as Ana-");

  await choose(second, "2", "B");
  await sees(first, "You have changed an answer since you saved");
  await sees(second, "You have changed an answer since you saved");
  await first.reload();
  await sees(first, "You have changed an answer since you saved");
  assert.match(await saved(first), /\n1: 3\/4\n2: \n/);
});
