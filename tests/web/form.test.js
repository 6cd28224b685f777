// The form keeps what it is given, and says where a slip is.

import assert from "node:assert/strict";
import { flow, gone, press, sees, until, usable } from "./app.js";
import { box, saved, settled, tenDraws } from "./form.js";

/** @import {App} from "./app.js" */

const CHANGE = `id: change
params:
  a: 2..9
  b: 11..19
ask: You pay {{ b }} for something that costs {{ a }}. What is your change?
choices:
  - '{{ a + b }}'
  - '{{ b - a }}'
  - '{{ a * b }}'
shuffle: true
answer: B
solution: The change is {{ answer }}.
`;

/** @param {App} app */
function openChange(app) {
  app.write("problems/change.yaml", CHANGE);
  return app.open("#/problem?path=problems/change.yaml");
}

flow("a name that is taken is refused at its box, and a new one is used everywhere", async (app) => {
  const page = await openChange(app);
  await box(page, "Name of number 2").fill("a");
  await press(page, "Save");
  await sees(page, "a is named twice");
  await sees(page.locator(".foot"), /^Unsaved changes/);
  assert.equal(app.read("problems/change.yaml"), CHANGE);
  await box(page, "Name of number 2").fill("paid");
  await saved(page);
  assert.equal(app.read("problems/change.yaml"), CHANGE.replace(/\bb\b/g, "paid"));
});

flow("choices come back with their kind of answer", async (app) => {
  const page = await openChange(app);
  const typed = () => Promise.all([..."ABC"].map((letter) => box(page, `Choice ${letter}`).inputValue()));
  const before = await typed();
  await box(page, "Kind of answer").selectOption("worked");
  await box(page, "Answer").fill("b − a");
  await box(page, "Kind of answer").selectOption("manual");
  await box(page, "How to mark it").fill("Any method.");
  await box(page, "Kind of answer").selectOption("choice");
  assert.deepEqual(await typed(), before);
  assert.ok(await box(page, "B is right").isChecked());
  await box(page, "Kind of answer").selectOption("worked");
  assert.equal(await box(page, "Answer").inputValue(), "b - a");
});

flow("no choice is right once the right one is removed, and Undo brings it back", async (app) => {
  const page = await openChange(app);
  await sees(page.locator(".solution"), /^The change is \d+\.$/);
  await press(page, "Remove choice B");
  await gone(box(page, "Choice C"));
  assert.equal(await page.getByRole("radio", { checked: true }).count(), 0);
  await page.locator("fieldset.flawed").waitFor();
  await press(page, "Undo");
  await box(page, "Choice C").waitFor();
  await press(page, "Remove choice A");
  await gone(box(page, "Choice C"));
  assert.ok(await box(page, "A is right").isChecked());

  await page.getByLabel("Shuffle the choices").uncheck();
  await press(page, "Check");
  await sees(page, "The right choice is A on every paper");
  await sees(page, "Not fit to hand out");
});

flow("a list of thousands is read as it was meant, or refused", async (app) => {
  const page = await app.open("#/problem");
  await box(page, "Kind of number 1").selectOption("list");
  await box(page, "Values of number 1").fill("1,000,2,500");
  await sees(page, "Put a comma and a space between values");
  await box(page, "Values of number 1").fill("[1,000, 2,500]");
  const rows = (await tenDraws(page)).map(({ question }) => /has (\d+) rows/.exec(question)?.[1]);
  assert.deepEqual([...new Set(rows)].sort(), ["1000", "2500"]);
});

flow("an empty question is not fit to hand out", async (app) => {
  const page = await app.open("#/problem");
  await box(page, "Question").fill("");
  await press(page, "Check");
  await sees(page, "Not fit to hand out");
  await sees(page, "Type it under Question");
});

flow("an error marks its field and leads to it", async (app) => {
  const page = await app.open("#/problem");
  await box(page, "Conditions").fill("a > 100");
  await box(page, "Title").focus();
  await press(page.locator(".stage"), "Conditions");
  const field = page.locator("textarea[aria-invalid=true]:focus");
  assert.equal(await field.inputValue(), "a > 100");
  await field.fill("a > 4");
  await gone(page.locator(".flawed"));
});

flow("going to an error's line keeps the YAML's undo", async (app) => {
  const page = await app.open("#/problem?tab=yaml");
  const yaml = page.getByRole("textbox", { name: "YAML" });
  const text = await yaml.inputValue();
  await yaml.press("Control+End");
  await page.keyboard.insertText("unit cm\npoints: 2\n");
  await sees(page, "unit needs a colon after it");
  await press(page, `Line ${text.split("\n").length} of the YAML`);
  await page.locator("textarea:focus").press("Control+z");
  assert.equal(await yaml.inputValue(), text);
});

flow("two copies of one problem go on one sheet", async (app) => {
  const paths = [];
  while (paths.length < 2) paths.push(await saved(await app.open("#/problem?from=unknown-both-sides")));
  app.write("both.yaml", `seed: 1\nproblems: [${paths.join(", ")}]\n`);
  app.run("build both.yaml --format md");
  assert.equal(JSON.parse(app.read("output/both/packet.json")).instances.length, 2);
});

flow("a runaway draw is stopped, and so is its check", async (app) => {
  const endless = "sum(x * y * z for x in 1..9000 for y in 1..9000 for z in 1..9000)";
  app.write("problems/endless.yaml", `id: endless\nbudget: {steps: 10000000000}\nask: Well?\nanswer: ${endless}\n`);
  const page = await app.open("#/problem?path=problems/endless.yaml");
  await press(page, "Stop");
  await sees(page.getByRole("alert"), "You stopped this");
  await press(page, "Check");
  await press(page.locator(".working"), "Stop");
  await sees(page.locator(".card"), "You stopped this");
  await box(page, "Answer").fill("6 × 7");
  await sees(page.locator(".key"), "42");
});

flow("on a phone, every link of the top bar is on screen, and the form fits", async (app) => {
  const page = await app.newTab(await app.newPhone());
  await page.goto(`${app.link}#/problem`);
  await sees(page, "Numbers to draw");
  const links = await page.getByRole("navigation").getByRole("link").all();
  assert.ok(links.length >= 5);
  for (const link of links) {
    const edges = await link.boundingBox();
    assert.ok(edges && edges.x >= 0 && edges.x + edges.width <= 360, await link.innerText());
  }
  await usable(page);
});

flow("each function of the reference gives what it says", async (app) => {
  const page = await app.open("#/problem");
  await press(page, "Functions");
  const [functions, tags] = await page
    .locator("table.reference")
    .evaluateAll((tables) =>
      tables.map((table) =>
        [...table.querySelectorAll("tbody tr")].map((row) =>
          [...row.querySelectorAll("td")].map((own) => own.innerText),
        ),
      ),
    );
  await box(page, "Least of number 1").fill("3");
  await box(page, "Greatest of number 1").fill("3");
  assert.ok(functions.length > 20 && tags.length > 3);
  for (const [typed, result] of functions) {
    await box(page, "Answer").fill(typed);
    await box(page, "Try a student’s answer").fill(result);
    await settled(page);
    assert.match(await page.locator(".verdict").innerText(), /^Correct/, typed);
  }
  app.write(
    "tags.yaml",
    JSON.stringify({
      id: "tags",
      params: { a: "3..3", who: "names" },
      answer: "a",
      ask: tags.map(([typed]) => typed).join("; "),
    }),
  );
  assert.ok(app.run("solve tags.yaml --set who=person('Mei')").includes(tags.map(([, result]) => result).join("; ")));
});

flow("every ready-made figure draws, and is known again after a reload", async (app) => {
  const page = await app.open("#/problem");
  await tenDraws(page);
  const names = (await box(page, "Figure").locator("option").allInnerTexts()).slice(1);
  assert.equal(names.length, 23);
  for (const name of names) {
    await box(page, "Figure").selectOption(name);
    await tenDraws(page);
    assert.equal((await page.locator(".draws .figure svg").count()) > 0, true, name);
    assert.equal(await box(page, "Figure").inputValue(), name);
  }
  await saved(page);
  await page.reload();
  await until(async () => (await box(page, "Figure").inputValue()) === names.at(-1));
});
