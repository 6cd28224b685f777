// Messages speak of the controls that the teacher used, and of YAML only beside the YAML.

import assert from "node:assert/strict";
import { flow, gone, press, sees } from "./app.js";

/** @import {Page} from "playwright-core" */

/** Flags, commands, files, line numbers, and YAML's keys as code or with their colons. */
const UNSEEN =
  /--[a-z]|setwright [a-z]|\.yaml|\.json|\bline \d|YAML|\b(params|let|require|ask|answer|count|points|use):/;
const KEYS = ["params", "let", "require", "ask", "answer", "count", "points", "choices", "form", "budget", "cases"];

/** @param {Page} page @param {string} where The control that the message must name. */
async function isPlain(page, where) {
  const shown = page.locator(".stage .message").filter({ has: page.getByText(where, { exact: true }) });
  await shown.first().waitFor();
  for (const message of await page.locator(".stage .message").all()) {
    assert.doesNotMatch(await message.innerText(), UNSEEN);
    const code = await message.locator("code").filter({ visible: true }).allInnerTexts();
    assert.deepEqual(
      code.filter((word) => KEYS.includes(word)),
      [],
    );
  }
}

flow("a slip in the form is shown at its field", async (app) => {
  const page = await app.open("#/problem");
  const slips = [
    ["Answer", "a * c", "Answer"],
    ["Answer", "a / (b - b)", "Answer"],
    ["Answer", "a ×", "Answer"],
    ["Answer", "twice(a)", "Answer"],
    ["Least of number 1", "30", "Numbers to draw: a"],
    ["Greatest of number 1", "", "Numbers to draw: a"],
    ["Step of number 1", "0", "Numbers to draw: a"],
    ["Question", "What is {{ c }}?", "Question"],
    ["Question", "What is {{ a | shout }}?", "Question"],
    ["Conditions", "a > 100", "Conditions"],
    ["Solution", "It is {{ a ^ }}.", "Solution"],
  ];
  for (const [label, typed, where] of slips) {
    const box = page.getByLabel(label, { exact: true });
    const right = await box.inputValue();
    await box.fill(typed);
    await isPlain(page, where);
    await box.fill(right);
    await gone(page.locator(".stage .message"));
  }

  await page.getByLabel("Answer", { exact: true }).fill("");
  await sees(page, "under Answer");
  assert.doesNotMatch(await page.getByRole("alert").first().innerText(), UNSEEN);

  await page.getByLabel("Answer", { exact: true }).fill("b / (a - 3)");
  await press(page, "Check");
  await sees(page, "Not fit to hand out");
  await isPlain(page, "Answer");

  await press(page, "YAML", "tab");
  await sees(page, /^Line \d+ of the YAML$/);
  await sees(page.locator(".message code"), "require");
});

flow("a slip in a sheet is shown at its control, or at its line if it has none", async (app) => {
  app.write("quiz.yaml", "title: Quiz\nproblems:\n  - bottle-swap\n  - unknown-both-sides\n");
  const page = await app.open("#/sheet?path=quiz.yaml");
  for (const [label, typed, where] of [
    ["How many", "0", "How many in item 2"],
    ["How many", "5000", "Item 2"],
    ["Points each", "lots", "Points each in item 2"],
  ]) {
    const box = page.getByLabel(label).nth(1);
    await box.fill(typed);
    await box.blur();
    await isPlain(page, where);
    await box.fill("");
    await box.blur();
    await gone(page.locator(".stage .message"));
  }

  await press(page, "YAML", "tab");
  const yaml = page.getByRole("textbox", { name: "YAML" });
  await yaml.fill("title: Quiz\ncontest: {minutes: soon}\nproblems: [bottle-swap]\n");
  await press(page, "Layout", "tab");
  await press(page, "Line 2 of the YAML");
  await yaml.waitFor();
});
