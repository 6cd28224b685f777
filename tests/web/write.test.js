// Writing problems, in the form and as YAML.

import assert from "node:assert/strict";
import { flow, gone, press, sees, until, usable } from "./app.js";
import { settled } from "./form.js";

flow("a problem from the form is previewed, tried, checked and saved as YAML", async (app) => {
  const page = await app.open("#/problems");
  await page.getByRole("link", { name: "Fill in a form" }).click();
  await page.getByLabel("Title").pressSequentially("Egg boxes");
  await page.getByLabel("Title").fill("Egg boxes");
  await page.getByLabel("Least of number 1").fill("4");
  await page.getByLabel("Greatest of number 1").fill("4");
  await page.getByLabel("Kind of number 2").selectOption("list");
  await page.getByLabel("Values of number 2").fill("6, 12");
  await page.getByLabel("Question", { exact: true }).fill("{{ a }} boxes hold {{ b }} eggs each: how many eggs?");
  await sees(page.locator(".draw"), /^4 boxes hold (6|12) eggs each/);
  await settled(page);
  const key = Number(await page.locator(".sheet-of-paper .key .typeset").textContent());
  await page.getByLabel("Try a student’s answer").fill(`${key}.0`);
  await sees(page.locator(".verdict"), "Correct");
  await page.getByLabel("Try a student’s answer").fill(`${key + 1}`);
  await sees(page.locator(".verdict"), "Wrong");
  await press(page, "Check");
  await sees(page, "2 different answers");
  assert.deepEqual(await page.locator(".histogram tr").allTextContents(), ["2450%", "4850%"]);
  await usable(page);

  await press(page, "Home", "link");
  await press(page, "Stay here");
  await page.keyboard.press("Control+s");
  await sees(page, "Saved as problems/egg-boxes.yaml");
  assert.match(
    app.run("solve problems/egg-boxes.yaml --set b=12"),
    /4 boxes hold 12 eggs each: how many eggs\?[^]*answer: 48/,
  );

  await page.getByLabel("Kind of answer").selectOption("choice");
  await page.getByLabel("Choice A", { exact: true }).fill("An odd number");
  await page.getByLabel("Choice B", { exact: true }).fill("An even number");
  await page.getByLabel("B is right").check();
  await sees(page.locator(".key"), "An even number");
  await page.getByLabel("Try a student’s answer").fill("b");
  await sees(page.locator(".verdict"), "Correct");
  await press(page, "Save");
  await until(() => app.read("problems/egg-boxes.yaml").includes("answer: B\n"));
  await press(page, "Browse", "link");
  await sees(page.getByRole("option", { name: "Egg boxes" }), "Yours");
});

flow("a copy from the bank shows its errors at their lines", async (app) => {
  const page = await app.open("#/bank");
  await page.getByLabel("Search").fill("unknown-both-sides");
  await press(page, "Edit a copy", "link");
  await press(page, "YAML", "tab");
  const yaml = page.getByRole("textbox", { name: "YAML" });
  const text = await yaml.inputValue();
  await yaml.fill(text.replace("answer: root", "answer: rooot"));
  await sees(page, "Did you mean root?");
  const line = text.split("\n").indexOf("answer: root") + 1;
  assert.equal(await page.locator(".flagged").textContent(), String(line));
  await press(page, `Line ${line} of the YAML`);
  await until(() => yaml.evaluate((area) => area === document.activeElement));
  await page.keyboard.insertText("answer: root + 1");
  await sees(page.getByRole("alert"), "check");
  await press(page, "Check");
  await sees(page, "Not fit to hand out");
  await usable(page);
  await yaml.fill(text);
  await gone(page.getByRole("alert"));
  await press(page, "Save");
  await sees(page, "Saved as problems/my-unknown-both-sides.yaml");
  assert.equal(app.read("problems/my-unknown-both-sides.yaml"), text);
});

flow("a runaway problem ends in its budget error, and the app carries on", async (app) => {
  const page = await app.open("#/problem?tab=yaml");
  const yaml = page.getByRole("textbox", { name: "YAML" });
  await yaml.fill("id: endless\nbudget: {steps: 20000000}\nanswer: sum(x * y for x in 1..9000 for y in 1..9000)\n");
  await sees(page, "This takes more than 20,000,000 steps");
  await yaml.fill("id: brief\nask: What is six times seven?\nanswer: 42\n");
  await sees(page.locator(".draw"), "What is six times seven?");
  await sees(page.locator(".key"), "42");
});

flow("a link is followed even if a save changes the address just after the click", async (app) => {
  const page = await app.open("#/problem");
  await sees(page, "Not saved yet");
  await page.getByRole("link", { name: "Browse" }).evaluate((link) => {
    const replaceState = history.replaceState.bind(history);
    history.replaceState = (data, title, url) => {
      history.replaceState = replaceState;
      /** @type {HTMLElement} */ (link).click();
      replaceState(data, title, url);
    };
  });
  await page.keyboard.press("Control+s");
  await sees(page.getByRole("option", { name: "Rows of chairs" }), "Yours");
  assert.equal(new URL(page.url()).hash, "#/bank");
});
