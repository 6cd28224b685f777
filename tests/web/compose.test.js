// Composing sheets and making their class sets.

import assert from "node:assert/strict";
import { download, file, flow, press, sees, shownFile, until, usable } from "./app.js";

const QUIZ = `# Friday's quiz
title: Quiz
seed: 5
problems:
  # Keep this one pinned.
  - {use: unknown-both-sides, set: {a: 9}}
  - id: eighths
    ask: What is $3/4 + 1/8$?   # from the textbook
    answer: 3/4 + 1/8
`;

flow("four clicks lead from the first page to a printable class set", async (app) => {
  const page = await app.open();
  await sees(page, "Welcome to Setwright");
  await usable(page);
  await page.getByRole("link", { name: "Games and invariants" }).click();
  await page.getByRole("button", { name: "Add your class" }).click();
  await until(() => page.getByLabel("Class list", { exact: true }).evaluate((box) => box === document.activeElement));
  await page.keyboard.insertText("Ana Díaz\nBen Okafor\n");
  await usable(page);
  await press(page, "Make the class set");
  assert.equal((await shownFile(page, "Print the worksheets")).subarray(0, 5).toString(), "%PDF-");
  assert.match((await download(page, "Worksheets, Markdown")).toString(), /Ana Díaz[^]*Ben Okafor/);
  assert.equal(await page.getByRole("link", { name: "LaTeX" }).count(), 0, "LaTeX is made only when it is ticked");
  await usable(page);
});

flow("a sheet is put together beside its page, and built in every format", async (app) => {
  const page = await app.open("#/sheet");
  await page.getByLabel("Title").fill("Week 3");
  await press(page, "Add problems");
  for (const id of ["unknown-both-sides", "order-of-operations", "bottle-swap"]) {
    await page.getByLabel("Search").fill(id);
    await press(page, "Add to this sheet");
  }
  await sees(page, "3 problems so far");
  await press(page, "Done");
  const entries = page.locator(".entry");
  await entries.nth(2).getByRole("button", { name: "Remove" }).click();
  await until(async () => (await entries.count()) === 2);
  await page.getByRole("button", { name: "Move A linear equation down" }).click();
  await sees(entries.nth(1), "A linear equation");
  await entries.nth(1).getByLabel("How many").fill("3");
  await entries.nth(1).getByLabel("Points each").fill("2");
  await entries.nth(1).getByLabel("Points each").blur();
  await entries.nth(1).getByLabel("Multiple choice").selectOption("4");
  await sees(page, "4 questions, 7 points");
  await until(() =>
    page
      .getByAltText("Page 1 of the worksheet")
      .evaluate((image) => /** @type {HTMLImageElement} */ (image).naturalWidth > 500),
  );
  await usable(page);

  await press(page, "Class", "tab");
  await page.getByLabel("Roster file").setInputFiles(file("class.csv", "name,id\nAna,1\nAna,1\n"));
  await sees(page, "This student is on line 2 as well");
  await page.getByLabel("Roster file").setInputFiles(file("class.csv", 'name,id\n"Díaz, Ana",1\nBen,2\n'));
  await sees(page, "2 students");
  for (const format of await page.getByRole("group", { name: "Formats" }).getByRole("checkbox").all())
    await format.check();
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  assert.match(
    app.read("week-3.yaml"),
    /- order-of-operations\n {2}- use: unknown-both-sides\n {4}count: 3\n {4}points: 2\n {4}choices: 4\n$/,
  );
  const { students, versions } = JSON.parse(app.read("output/week-3/packet.json"));
  assert.deepEqual(
    [students[0].name, students[1].id, versions[0].questions["4"].options.length],
    ["Díaz, Ana", "2", 4],
  );
  assert.match((await download(page, "Solutions, LaTeX")).toString(), /\\documentclass/);
  for (const link of await page.locator(".listing a").all()) {
    assert.ok((await download(page, (await link.getAttribute("aria-label")) ?? "")).length > 0);
  }
});

flow("points with their word, a new section, a part ticked again and a short pool raise no alarm", async (app) => {
  const parts = ["one", "two", "three"].map((name) => `  ${name}: {ask: "Add ${name} to {{ n }}.", answer: n + 1}\n`);
  app.write("problems/few.yaml", `id: few\nparams: {n: 1..3}\nparts:\n${parts.join("")}`);
  app.write("quiz.yaml", "title: Четверг 数学\nseed: 1\nproblems:\n  - problems/few.yaml\n");
  const page = await app.open("#/sheet?path=quiz.yaml");
  await page.getByLabel("Points each").fill("2 pts");
  await page.getByLabel("Points each").blur();
  await sees(page, "1 question, 6 points");
  await page.getByLabel("one", { exact: true }).uncheck();
  await sees(page, "1 question, 4 points");
  await page.getByLabel("one", { exact: true }).check();
  await sees(page, "1 question, 6 points");
  await press(page, "Add a section");
  await sees(page, "It is printed once it has a problem");
  await page.getByLabel("How many").fill("40");
  await page.getByLabel("How many").blur();
  await sees(page, "40 questions");
  assert.match(app.read("quiz.yaml"), /one, two, three/);
  assert.equal(await page.getByRole("alert").filter({ hasText: /./ }).count(), 0);
  assert.equal(await page.locator(".stage .message").filter({ hasText: "repeat" }).count(), 1);
  assert.equal(await page.getByText(/LaTeX/).filter({ visible: true }).count(), 0);
});

flow("a contest is picked, and one that is out is not changed unasked", async (app) => {
  const page = await app.open();
  await page.getByRole("link", { name: "MATHCOUNTS Target style" }).click();
  await sees(page, "8 questions, 16 points");
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  const packet = new URLSearchParams(page.url().split("?")[1]).get("path");
  const issued = app.read(`${packet}/packet.json`);
  await press(page, "Edit the sheet", "link");
  await press(page, "New numbers");
  await press(page, "Make the class set");
  await press(page, "Make a separate one");
  await sees(page, `${packet}-2`);
  assert.equal(app.read(`${packet}/packet.json`), issued);
  assert.notEqual(app.read(`${packet}-2/packet.json`), issued);
});

flow("a sheet written by hand loses nothing, and a stale tab overwrites nothing", async (app) => {
  app.write("quiz.yaml", QUIZ);
  const [page, stale] = [await app.open("#/sheet?path=quiz.yaml"), await app.open("#/sheet?path=quiz.yaml")];
  await sees(stale, "2 questions");
  await press(page, "Layout", "tab");
  await page.getByLabel("Paper", { exact: true }).selectOption("a4");
  const newer = QUIZ.replace("seed: 5\n", "seed: 5\npaper: a4\n");
  await until(() => app.read("quiz.yaml") === newer);
  await usable(page);

  await press(stale, "Remove eighths");
  await press(stale, "Save mine as a copy");
  await sees(stale, "Saved as quiz-2.yaml");
  assert.equal(app.read("quiz.yaml"), newer);
  assert.doesNotMatch(app.read("quiz-2.yaml"), /eighths/);
  await press(page, "Undo");
  await until(() => app.read("quiz.yaml") === QUIZ);
});
