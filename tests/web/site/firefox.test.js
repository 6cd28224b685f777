// The main loop and a practice link in Firefox, which has no real folders.

import assert from "node:assert/strict";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { installed, press, sees } from "../app.js";
import { Host } from "../host.js";
import { mainLoop } from "./loop.js";

test("the main loop and a practice link work in Firefox", async (context) => {
  const host = new Host();
  await host.start();
  context.after(() => host.stop());
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: installed("firefox-esr", "FIREFOX") });
  context.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));

  await page.goto(host.link);
  await mainLoop(page);
  await sees(page, "It has no backup");
  assert.equal(await page.getByRole("button", { name: "Choose a folder" }).count(), 0);

  await page.goto(`${host.link}#/sheet?from=two-step-equations`);
  await press(page, "Practice link");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await press(page, "Show the solution");
  await sees(page, /^Answer$/);
  assert.deepEqual(errors, []);
});
