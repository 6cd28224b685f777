// What is on screen and what is on disk, when requests fail, boxes are left open and clicks come twice.

import assert from "node:assert/strict";
import { flow, gone, press, pressTwice, sees, until } from "./app.js";

/** @import {Page} from "playwright-core" */

const QUIZ = `title: Quiz
seed: 9007199254740993
problems:
  - unknown-both-sides
  - order-of-operations
  - bottle-swap
`;

const EGGS = `id: eggs
title: Eggs
params:
  a: 3..9
  b: 11..19
  c: 1..2
ask: What is {{ a }} times {{ b }}?
answer: a * b
`;

/** @param {Page} page */
function status(page) {
  return page.locator(".side [role=status]").first();
}

/** Makes one call fail as if the server had stopped or the worker had not started, until the result is called. @param {Page} page @param {string} name */
async function cutOff(page, name) {
  const failing = await page.evaluateHandle((name) => {
    const { fetch } = window;
    window.fetch = (address, options) =>
      address === `api/${name}` ? Promise.reject(new TypeError()) : fetch(address, options);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (/** @type {any} */ task) {
      if (task.name === name) this.dispatchEvent(new Event("error"));
      else postMessage.call(this, task);
    };
    return () => void ((window.fetch = fetch), (Worker.prototype.postMessage = postMessage));
  }, name);
  return () => failing.evaluate((mend) => mend());
}

flow("a sheet is not called saved while a text box holds more than its file", async (app) => {
  app.write("quiz.yaml", QUIZ);
  const page = await app.open("#/sheet?path=quiz.yaml");
  await sees(status(page), "Saved as quiz.yaml");

  await page.getByLabel("Title").press("End");
  await page.keyboard.type("z");
  assert.match(await status(page).innerText(), /^Not saved/);
  await page.keyboard.press("Backspace");
  assert.equal(await status(page).innerText(), "Saved as quiz.yaml");

  const boxes = [
    ["Problems", "Title", "Friday", "title: Friday"],
    ["Problems", "How many", "2", "count: 2"],
    ["Problems", "Points each", "3", "points: 3"],
    ["Layout", "Instructions", "No calculators.", "instructions: No calculators."],
  ];
  for (const [tab, label, typed, written] of boxes) {
    await press(page, tab, "tab");
    await page.getByLabel(label).first().fill(typed);
    assert.match(await status(page).innerText(), /^Not saved/);
    await page.keyboard.press("Control+s");
    await sees(status(page), "Saved as quiz.yaml");
    assert.ok(app.read("quiz.yaml").includes(written), written);
  }

  await page.getByLabel("Instructions").fill("Show your work.");
  await page.evaluate(() => (location.hash = "#/"));
  await sees(page, "Welcome back");
  assert.match(app.read("quiz.yaml"), /Show your work/);
});

for (const name of ["edit", "save"]) {
  flow(`a change whose \`${name}\` request fails is not called saved, and is not lost`, async (app) => {
    app.write("quiz.yaml", QUIZ);
    const page = await app.open("#/sheet?path=quiz.yaml");
    await press(page, "Layout", "tab");
    const mend = await cutOff(page, name);
    await page.getByLabel("Paper", { exact: true }).selectOption("a4");
    if (name === "edit") await press(page, "Close");
    await sees(status(page), "Not saved: Setwright is not answering");
    assert.equal(app.read("quiz.yaml"), QUIZ);
    await press(page, "Home", "link");
    await press(page, "Stay here");

    await mend();
    await press(page, "Try again");
    await sees(status(page), "Saved as quiz.yaml");
    assert.match(app.read("quiz.yaml"), /paper: a4/);
    assert.equal(await page.getByLabel("Paper", { exact: true }).inputValue(), "a4");
  });
}

flow("a problem is not called saved while a row or a failed request holds more than its file", async (app) => {
  app.write("problems/eggs.yaml", EGGS);
  const page = await app.open("#/problem?path=problems/eggs.yaml");
  await press(page, "Add a step");
  await page.getByLabel("Name of step 1").fill("the total");
  await press(page, "Save");
  await sees(page, "A name is a letter or one word");
  await sees(status(page), /^Unsaved changes/);
  await page.getByLabel("Name of step 1").fill("total");
  await page.getByLabel("Calculation of step 1").fill("a * b");
  await press(page, "Save");
  await sees(status(page), "Saved as");
  assert.match(app.read("problems/eggs.yaml"), /total: a \* b/);

  await press(page, "YAML", "tab");
  const yaml = page.getByRole("textbox", { name: "YAML" });
  const mend = await cutOff(page, "edit");
  await yaml.fill(`${EGGS}unit: eggs\n`);
  await press(page, "Close");
  await sees(status(page), "Not saved");
  await press(page, "Form", "tab");
  await press(page, "YAML", "tab");
  await mend();
  await press(page, "Save");
  await sees(status(page), "Saved as");
  assert.equal(app.read("problems/eggs.yaml"), `${EGGS}unit: eggs\n`);
});

flow("new numbers on a sheet that is out can be taken back, even after a reload", async (app) => {
  app.write("quiz.yaml", QUIZ);
  app.run("build quiz.yaml --format md");
  const page = await app.open("#/sheet?path=quiz.yaml");
  await press(page, "New numbers");
  await sees(page, "These are not the numbers of the class set");
  await until(() => app.read("quiz.yaml") !== QUIZ);
  await page.reload();
  await press(page, "YAML", "tab");
  await press(page, "Go back to its numbers");
  await gone(page.getByText("These are not the numbers"));
  await until(() => app.read("quiz.yaml") === QUIZ);
  assert.equal(await page.getByRole("textbox", { name: "YAML" }).inputValue(), QUIZ);
});

for (const pause of [false, true]) {
  flow(`a ${pause ? "slow" : "quick"} double click on ✕ removes one thing`, async (app) => {
    app.write("quiz.yaml", QUIZ);
    const page = await app.open("#/sheet?path=quiz.yaml");
    await pressTwice(page, "Remove A linear equation", pause);
    await press(page, "Home", "link");
    await sees(page, "Welcome back");
    assert.equal(app.read("quiz.yaml"), QUIZ.replace("  - unknown-both-sides\n", ""));

    app.write("problems/eggs.yaml", EGGS);
    const form = await app.open("#/problem?path=problems/eggs.yaml");
    await pressTwice(form, "Remove number 1", pause);
    await press(form, "Save");
    await sees(status(form), "Saved as");
    assert.equal(app.read("problems/eggs.yaml"), EGGS.replace("  a: 3..9\n", ""));
  });
}
