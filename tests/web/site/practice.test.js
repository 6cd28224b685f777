// A practice link, from the teacher's screen to a student's phone.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { flow, press, sees, until, usable } from "../app.js";

/** @import {Page} from "playwright-core" */

const SHEET = `title: Doubling <b>
problems:
  - id: double
    params: {n: 1000..9999}
    ask: Double {{ n }}.
    answer: 2 * n
    hint: Add it to itself.
    solution: Twice it is {{ answer }}.
    mistakes: [{answer: n + 2, feedback: That only adds two.}]
  - {use: two-step-equations, choices: 4}
`;

/** @param {Page} page */
async function number(page) {
  return Number((await page.getByText(/^Double \d+/).innerText()).match(/\d+/));
}

flow("a student gets fresh draws, marks, hints and solutions, and fetches no typesetter", async (app) => {
  app.write("doubling.yaml", SHEET);
  const teacher = await app.open("#/sheet?path=doubling.yaml");
  await press(teacher, "Practice link");
  const link = await teacher.getByRole("textbox", { name: "Link" }).inputValue();
  await usable(teacher);
  await app.stop();

  app.host.requests.length = 0;
  const page = await app.newTab(await app.newPhone());
  await page.goto(link);
  await sees(page, "This is practice");
  await sees(page.getByRole("heading", { level: 1 }), "Doubling <b>");
  await usable(page);
  const first = await number(page);
  const box = page.getByRole("textbox", { name: "Answer to 1" });
  await press(page, "Check 1");
  await sees(page, "Give an answer first");
  await box.fill(String(first + 2));
  await box.press("Enter");
  await sees(page, "Not right");
  await sees(page, "Add it to itself");
  assert.equal(await page.getByText("Twice it is").count(), 0);
  await box.fill(`${2 * first}`);
  await press(page, "Check 1");
  await sees(page, "Correct");
  await sees(page, `Twice it is ${2 * first}`);

  await press(page, "New numbers");
  await until(async () => (await number(page)) !== first);
  await box.fill("12");
  await press(page, "Hint");
  await sees(page, "Add it to itself");
  assert.equal(await box.inputValue(), "12");
  await press(page, "Show the solution");
  await sees(page, `Twice it is ${2 * (await number(page))}`);

  await press(page, "Next question");
  await page.getByRole("radio").first().check();
  await press(page, "Check 1");
  await sees(page, /^(Correct|Not right)\.$/);
  await usable(page);

  const fetched = [...new Set(app.host.requests)].filter((name) => !name.startsWith("/"));
  assert.deepEqual(
    fetched.filter((name) => name.endsWith(".xz")).map((name) => name.split("/").at(-1)),
    ["early.wasm.xz"],
  );
  assert.ok(fetched.reduce((sum, name) => sum + gzipSync(app.host.read(name)).length, 0) < 3e6);

  await page.goto(link.slice(0, -9));
  await sees(page, "This link is not whole");
});
