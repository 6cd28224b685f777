// The main loop and a practice link in Firefox, which has no real folders. Playwright drives only a Firefox of its
// own making, so this is Puppeteer.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { until } from "../app.js";
import { Host, installed } from "../host.js";

/** @import {ElementHandle, Page} from "puppeteer-core" */

/** The parts of the page that a teacher uses, by their words. @param {Page} page @param {string} downloads */
function teacher(page, downloads) {
  const named = (/** @type {string} */ name) =>
    page.locator(`xpath/(//a|//button)[normalize-space(.)="${name}" or @aria-label="${name}" or strong="${name}"]`);
  const press = (/** @type {string} */ name) => named(name).click();
  const sees = (/** @type {string} */ text) =>
    page.waitForFunction((own) => document.body.innerText.includes(own), {}, text);
  const download = async (/** @type {string} */ name, /** @type {string} */ ending) => {
    const saved = () => fs.readdirSync(downloads).map((own) => path.join(downloads, own));
    const find = () => saved().find((own) => own.endsWith(ending) && fs.statSync(own).size > 0);
    await press(name);
    await until(() => find() !== undefined && !saved().some((own) => own.endsWith(".part")));
    await page.bringToFront();
    return fs.readFileSync(find() ?? "", "latin1");
  };
  return { press, sees, download };
}

test("the main loop, a backup and a practice link work in Firefox", async (context) => {
  const host = new Host();
  await host.start();
  const downloads = fs.mkdtempSync(path.join(os.tmpdir(), "setwright-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: installed("firefox-esr", "FIREFOX"),
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  context.after(async () => (await browser.close(), host.stop(), fs.rmSync(downloads, { recursive: true })));
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => void errors.push(String(error)));
  const { press, sees, download } = teacher(page, downloads);

  await page.goto(host.link);
  await page.locator("input[type=search]").fill("two-step equations");
  await page.locator('a[href*="from=two-step-equations"]').click();
  await page.waitForSelector('img[alt="Page 1 of the worksheet"]');
  await press("Practice link");
  const link = await (await page.waitForSelector("dialog textarea"))?.evaluate((box) => box.value);
  await press("Close");
  await page.type("textarea", "Ana Díaz\nBen Okafor\n");
  await press("Make the class set");
  assert.match(await download("Worksheets, PDF", "worksheets.pdf"), /^%PDF-/);

  const answers = path.join(downloads, "answers.csv");
  fs.writeFileSync(answers, (await download("Key, CSV", "key.csv")).split("\n", 2).join("\n"), "latin1");
  await press("Add answers");
  const picker = /** @type {ElementHandle<HTMLInputElement>} */ (
    await page.waitForSelector('[aria-label="Answer files"]')
  );
  await picker.uploadFile(answers);
  await press("Grade 1 file");
  await page.waitForSelector('[aria-label="Ana Díaz, question 1: correct"]');
  await press("Report");
  assert.match(await download("Feedback, PDF", "feedback.pdf"), /^%PDF-/);

  await page.reload();
  await press("Progress");
  await sees("100%");
  await sees("It has no backup");
  assert.doesNotMatch(await page.evaluate(() => document.body.innerText), /Choose a folder/);
  assert.match(await download("Back up", ".zip"), /ledger\.jsonl/);

  await page.goto(link ?? "");
  await press("Show the solution");
  await page.waitForSelector(".working");
  assert.deepEqual(errors, []);
});
