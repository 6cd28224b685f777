// Browsing the bank.

import assert from "node:assert/strict";
import { flow, press, sees, until, usable } from "./app.js";

flow("the bank is filtered by topic, level and words as the command line lists it", async (app) => {
  const page = await app.open();
  await press(page, "Browse", "link");
  const listed = async () => {
    await page.locator("[role=listbox][aria-busy=false]").waitFor();
    return page.getByRole("listbox").locator("strong").allTextContents();
  };
  const expected = (/** @type {string} */ filters) =>
    app
      .run(`list --json ${filters}`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).title);
  await page.getByLabel("Topic").selectOption("geometry");
  await page.getByLabel("Level").selectOption("2");
  assert.deepEqual((await listed()).sort(), expected("--topic geometry --level 2").sort());
  await page.getByLabel("Level").selectOption("");
  await page.getByLabel("Search").fill("CIRCLE");
  assert.deepEqual((await listed()).sort(), expected("--topic geometry circle").sort());
  await page.locator(".viewer [aria-busy=false] .draw svg").first().waitFor();
  await usable(page);

  await page.getByRole("listbox").getByRole("option").first().focus();
  await page.keyboard.press("ArrowDown");
  assert.equal(await page.locator(".viewer h2").textContent(), (await listed())[1]);
  await page.getByLabel("Search").fill("xylophone");
  await sees(page, "No problem fits");
});

flow("a preview is typeset, shows its answer, takes new numbers and joins a sheet", async (app) => {
  const page = await app.open("#/bank");
  await page.getByLabel("Search").fill("unknown-both-sides");
  await sees(page.locator(".viewer [aria-busy=false]"), "Solve for");
  assert.equal(await page.locator(".draw .key").count(), 0);
  await page.getByLabel("Show the answer").check();
  const equation = async () => (await page.locator(".draw .part math").first().textContent()) ?? "";
  const first = await equation();
  const [a, b, c, d] = (first.match(/\d+/g) ?? []).map(Number);
  assert.equal(Number(await page.locator(".key .typeset").textContent()), (d - a * b) / (a - c));
  await until(async () => (await press(page, "New numbers"), (await equation()) !== first));

  await press(page, "Add to a sheet");
  await press(page, "Open the sheet", "link");
  await sees(page, "1 question, 1 point");
  assert.match(app.read("my-worksheet.yaml"), /problems:\n {2}- unknown-both-sides\n/);
});
