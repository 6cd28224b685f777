// The second file, the second look at a paper, and the second click.

import assert from "node:assert/strict";
import { file, flow, gone, press, pressTwice, sees, until, usable } from "./app.js";
import { handIn, quiz, results, scores } from "./quiz.js";

/** @import {Page} from "playwright-core" */

/** @param {Page} page @param {string} name @param {string} text */
async function add(page, name, text) {
  await press(page, "Add answers", "tab");
  await page.getByLabel("Answer files").setInputFiles(file(name, text));
  await page.locator(".card .badge").first().waitFor();
}

/** @param {Page} page */
async function gradeIt(page) {
  await press(page, "Grade 1 file");
  await sees(page, "Choose a mark");
}

flow("a late file with one answer erases nothing, and files of one name are withdrawn apart", async (app) => {
  const page = await app.open(quiz(app));
  for (const text of ["name: Ana Díaz\n1: 6\n2: 7\n", "name: Ben Okafor\n1: 6\n", "name: Ana Díaz\n3: 9\n"]) {
    await add(page, "answers.txt", text);
    await gradeIt(page);
  }
  assert.deepEqual(scores(app), { "Ana Díaz": 3, "Ben Okafor": 1 });

  await press(page, "Add answers", "tab");
  await press(page, "Withdraw answers.txt (Ben Okafor)");
  await press(page, "Go ahead");
  await gone(page.getByRole("button", { name: "Withdraw answers.txt (Ben Okafor)" }));
  assert.deepEqual(scores(app), { "Ana Díaz": 3 });
  await press(page, "Undo");
  await page.getByRole("button", { name: "Withdraw answers.txt (Ben Okafor)" }).waitFor();
  assert.deepEqual(scores(app), { "Ana Díaz": 3, "Ben Okafor": 1 });
});

flow("a newer download of a form keeps its corrections, and undoes no later fix", async (app) => {
  const first = "Timestamp,Name,Opener,2,3\n2026-03-04 09:00,Benny,6,0,9\n";
  const page = await app.open(quiz(app));
  await add(page, "form.csv", first);
  await page.getByLabel("What Opener holds").selectOption("1");
  await page.getByLabel("Match for Benny").selectOption({ label: "Ben Okafor" });
  await sees(page, "All matched");
  await gradeIt(page);
  await add(page, "ben.txt", "name: Ben Okafor\n2: 7\n");
  await gradeIt(page);

  await page.reload();
  await add(page, "form (1).csv", `${first}2026-03-05 10:00,Ana Díaz,6,0,0\n`);
  await sees(page, "All matched");
  await gradeIt(page);
  assert.deepEqual(scores(app), { "Ana Díaz": 1, "Ben Okafor": 3 });
});

flow("two rows cannot be corrected to one student", async (app) => {
  const page = await app.open(quiz(app));
  await add(page, "form.csv", "Name,1,2,3\nBenny,6,7,9\nAnnie,6,0,0\n");
  await page.getByLabel("Match for Benny").selectOption({ label: "Ben Okafor" });
  await sees(page, "1 to look at");
  await page.getByLabel("Match for Annie").selectOption({ label: "Ben Okafor" });
  await sees(page, "Cannot be graded yet");
  assert.ok(await page.getByRole("button", { name: "Grade 1 file" }).isDisabled());
  await page.getByLabel("Match for Annie").selectOption({ label: "Ana Díaz" });
  await sees(page, "All matched");
  await gradeIt(page);
  assert.deepEqual(scores(app), { "Ana Díaz": 1, "Ben Okafor": 3 });
});

flow("Enter on a paper that was graded from a file keeps its answers, and part marks are given", async (app) => {
  const hash = quiz(app, "paper");
  handIn(app, "student,1,2,3\nAna Díaz,6,70,9 or 10\n");
  const before = results(app);
  const page = await app.open(hash);
  await page.getByRole("option", { name: "Ana Díaz" }).click();
  await sees(page, "wrote 70");
  await page.keyboard.press("Enter");
  await sees(page.getByRole("region", { name: "Key" }), "Ben Okafor");
  assert.deepEqual(results(app), before);

  await page.getByRole("option", { name: "Ana Díaz" }).click();
  await page.getByLabel("Points for question 2").fill("0.5");
  await usable(page);
  await press(page, "Save and go on");
  await sees(page.getByRole("option", { name: "Ana Díaz" }), "1.5/3");
  await page.keyboard.type("3=0.25\n\n");
  await sees(page.getByRole("option", { name: "Ben Okafor" }), "2.25/3");
  const [{ marks }] = results(app);
  assert.deepEqual([marks[1].given, marks[2].given, marks[3].verdict], ["6", "70", "review"]);
});

for (const pause of [false, true]) {
  flow(`a ${pause ? "slow" : "quick"} double click on Accept accepts one answer`, async (app) => {
    const hash = quiz(app, "review");
    handIn(app, "student,1,2,3\nAna Díaz,6 or 5,7 or 8,9 or 10\n");
    const page = await app.open(hash);
    await pressTwice(page, "Accept", pause);
    await sees(page, "2 answers could not be marked");
    await press(page, "Home", "link");
    await sees(page, "2 to review");
    assert.deepEqual(scores(app), { "Ana Díaz": 1 });
  });
}

flow("an override keeps its note when it is changed, and one of a blank spares a later answer", async (app) => {
  const hash = quiz(app, "marks");
  handIn(app, "student,1,2,3\nAna Díaz,60,7,\n");
  const page = await app.open(hash);
  await press(page, "Ana Díaz, question 1: wrong");
  await sees(page.getByRole("dialog"), /Add 6 to \d+ and take it off/);
  await page.getByLabel("Note for the student’s feedback").fill("A slip of the pen");
  await page.getByLabel("Points out of 1").fill("0.5");
  await press(page, "Give");
  await sees(page, "Last step: gave 0.5 to Ana Díaz's answer to question 1");
  await page.reload();
  await press(page, "Ana Díaz, question 1: wrong");
  await press(page, "Mark right");
  await press(page, "Ana Díaz, question 3: blank");
  await press(page, "Mark wrong");
  await gone(page.getByRole("dialog"));

  await add(page, "late.txt", "name: Ana Díaz\n3: 9\n");
  await gradeIt(page);
  const [{ score, marks }] = results(app);
  assert.equal(score, 3);
  assert.match(marks[1].reason, /A slip of the pen/);
});

flow("feedback without solutions stays so after a reload and a late file", async (app) => {
  const hash = quiz(app, "report");
  handIn(app, "student,1,2,3\nAna Díaz,6,0,9\n");
  const page = await app.open(hash);
  const solutions = page.getByLabel("Show the keys and solutions in the feedback");
  await solutions.click();
  await until(() => app.read("output/quiz/ledger.jsonl").includes("solutions"));
  await page.reload();
  await add(page, "late.txt", "name: Ben Okafor\n3: 9\n");
  await gradeIt(page);
  await press(page, "Read the report");
  assert.equal(await solutions.isChecked(), false);
});
