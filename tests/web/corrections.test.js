// Putting right a key, a question, a name or a version, and taking that back.

import assert from "node:assert/strict";
import { file, flow, gone, press, sees, usable } from "./app.js";
import { handIn, keys, quiz, results, scores } from "./quiz.js";

/** @import {App} from "./app.js" */

const COPYING = "problems: [{id: p, params: {a: 100..999}, ask: 'Copy {{ a }}.', answer: a, count: 2}]\n";

/** Every version has a key of its own. @param {App} app @param {string} flags */
function copying(app, flags) {
  app.write("quiz.yaml", COPYING);
  app.write("class.txt", "Ana\nBen\n");
  app.run(`build quiz.yaml --seed 1 --format html ${flags}`);
  return keys(app);
}

flow("a key is mended once the teacher has seen whose score falls, and that is undone", async (app) => {
  const hash = quiz(app, "marks");
  handIn(app, "student,1,2,3\nAna Díaz,6,7,9\nBen Okafor,6,7,8\n");
  const page = await app.open(hash);
  await press(page, "Question 3");
  await page.getByLabel("Answer", { exact: true }).fill("8");
  await usable(page);
  await press(page, "Mend the key and regrade");
  const lower = page.getByRole("table", { name: "Lower scores" });
  await sees(lower, "Ana Díaz");
  assert.equal(await lower.getByText("Ben Okafor").count(), 0);
  await press(page.getByRole("dialog").filter({ has: lower }), "Cancel");
  assert.deepEqual(scores(app), { "Ana Díaz": 3, "Ben Okafor": 2 });

  await press(page, "Mend the key and regrade");
  await press(page, "Go ahead");
  await page.getByRole("button", { name: "Ben Okafor, question 3: correct" }).waitFor();
  assert.deepEqual(scores(app), { "Ana Díaz": 2, "Ben Okafor": 3 });
  assert.equal(keys(app)[0].answers[2], "8");

  await page.reload();
  await press(page, "Undo");
  await press(page, "Go ahead");
  await page.getByRole("button", { name: "Ben Okafor, question 3: wrong" }).waitFor();
  assert.equal(keys(app)[0].answers[2], "9");

  await press(page, "Question 3");
  await page.getByLabel("Answer", { exact: true }).fill("8");
  await page.getByLabel("Lower nobody’s mark").check();
  await press(page, "Mend the key and regrade");
  await page.getByRole("button", { name: "Ben Okafor, question 3: correct" }).waitFor();
  assert.deepEqual(scores(app), { "Ana Díaz": 3, "Ben Okafor": 3 });
});

flow("a question is dropped for everyone, and counted again", async (app) => {
  const hash = quiz(app, "marks");
  handIn(app, "student,1,2,3\nAna Díaz,6,0,9\n");
  const page = await app.open(hash);
  await press(page, "Question 2");
  await press(page, "Drop it for everyone");
  await page.getByRole("button", { name: "Question 2, dropped" }).waitFor();
  assert.equal(results(app)[0].out_of, 2);
  await press(page, "Question 2, dropped");
  await press(page, "Count it again");
  await page.getByRole("button", { name: "Ana Díaz, question 2: wrong" }).waitFor();
  assert.equal(results(app)[0].out_of, 3);
});

flow("a student is marked against the version that they really sat", async (app) => {
  const [, bens] = copying(app, "--roster class.txt");
  handIn(app, `student,1,2\nAna,${bens.answers}\n`);
  const page = await app.open("#/packet?path=output/quiz&tab=marks");
  await press(page, "Correct the name or version of Ana’s paper");
  await page.getByLabel("Version really sat").selectOption(bens.code);
  await usable(page);
  await press(page, "Mark again");
  await press(page, "Ana, question 1: correct");
  await sees(page.getByRole("dialog"), `Copy ${bens.answers[0]}`);
  assert.deepEqual(scores(app), { Ana: 2 });
});

flow("a spare paper keeps its own key when its name is corrected", async (app) => {
  const spare = copying(app, "--roster class.txt --spares 1")[2];
  const page = await app.open("#/packet?path=output/quiz&tab=collect");
  const form = `name,version,1,2\nBenny,${spare.code},${spare.answers}\n`;
  await page.getByLabel("Answer files").setInputFiles(file("form.csv", form));
  await page.getByLabel("Match for Benny").selectOption({ label: "Ben" });
  await sees(page, "Corrected");
  await press(page, "Grade 1 file");
  await sees(page, "Choose a mark");
  assert.deepEqual(scores(app), { Ben: 2 });
  assert.equal(results(app)[0].version, spare.code);
});

flow("with no roster, a paper keeps its name and its misses when its version is chosen last", async (app) => {
  const [, second] = copying(app, "--versions 2");
  const page = await app.open("#/packet?path=output/quiz&tab=paper");
  await sees(page, "2 of 2 answers right");
  await page.keyboard.type("Anna\n2");
  await page.getByLabel("Version").selectOption(second.code);
  await press(page, "Save and go on");
  await sees(page.getByRole("option", { name: "Anna" }), "1/2");

  await press(page, "Marks", "tab");
  await press(page, "Correct the name or version of Anna’s paper");
  await page.getByLabel("Name on the paper").fill("Ana");
  await press(page, "Mark again");
  await gone(page.getByRole("dialog"));
  const [{ student, version, score }, ...others] = results(app);
  assert.deepEqual([student, version, score, others], ["Ana", second.code, 1, []]);
});
