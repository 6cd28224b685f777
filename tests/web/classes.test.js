// Classes that last a term, and papers added to a set that is out.

import assert from "node:assert/strict";
import { flow, gone, press, sees, usable } from "./app.js";
import { handIn, keys, quiz, results, scores } from "./quiz.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "./app.js" */

const SHEET = "title: Quiz\nseed: 1\nproblems: [{id: p, params: {a: 100..999}, ask: 'Copy {{ a }}.', answer: a}]\n";

/** @param {Page} page @param {string} name @param {string} list */
async function startClass(page, name, list) {
  await press(page, "Classes", "link");
  await press(page, "New class");
  await page.getByLabel("Name of the class").fill(name);
  await page.getByLabel("Students", { exact: true }).fill(list);
}

/** @param {App} app @returns {any[]} */
function seated(app) {
  return JSON.parse(app.read("output/quiz/packet.json")).students;
}

flow("two classes share a sheet, and a student who is renamed or removed keeps their marks", async (app) => {
  app.write("quiz.yaml", SHEET);
  const page = await app.open();
  for (const [name, list] of Object.entries({ "8A": "Ana\nBen\n", "8B": "Chloe\nDev\n" })) {
    await startClass(page, name, list);
    await press(page, "Keep this class");
    await sees(page, "2 students");
  }
  await press(page, "Compose", "link");
  await press(page, "Quiz", "link");
  await press(page, "Class", "tab");
  await page.getByLabel("8A").check();
  await sees(page, "2 students");
  await page.getByLabel("8B").check();
  await page.getByLabel("Versions").fill("1");
  await sees(page, "4 students");
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  const [ana, ben, chloe, dev] = keys(app);
  assert.deepEqual([ana.code === ben.code, chloe.code === dev.code, ana.code === chloe.code], [true, true, false]);
  handIn(app, `student,1\nAna,${ana.answers}\nBen,${ben.answers}\n`);

  await press(page, "Classes", "link");
  await press(page, "8A", "link");
  await press(page, "Edit Ana");
  await page.getByLabel("Name", { exact: true }).fill("Ana Ruiz");
  await press(page, "Save");
  await sees(page, "was Ana");
  await press(page, "Remove Ben");
  await sees(page, "No longer in the class");
  await usable(page);
  assert.deepEqual(scores(app), { "Ana Ruiz": 1, Ben: 1 });
  await press(page, "See its progress", "link");
  await sees(page, "Ana Ruiz");
});

flow("a list with unknown headings is kept only once its columns are confirmed", async (app) => {
  const page = await app.open();
  await startClass(page, "8A", "Kind\tRaum\nAna Díaz\tNord\nBen Okafor\tSüd\n");
  await sees(page, "Check what each column holds");
  await press(page, "Keep this class");
  await page.getByLabel("The first row is headings").check();
  await page.getByLabel("What Kind holds").selectOption("name");
  await sees(page, "Read as 2 students: Ana Díaz; Ben Okafor");
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /--map/);
  await usable(page);
  await press(page, "Keep this class");
  await sees(page.getByRole("table", { name: "Students" }), "Ben Okafor");
  assert.doesNotMatch(app.run("class list 8A"), /Kind/);
});

flow("names pasted after a set was made get a version each", async (app) => {
  app.write("quiz.yaml", SHEET);
  app.run("build quiz.yaml --format html");
  const page = await app.open("#/sheet?path=quiz.yaml");
  await press(page, "Class", "tab");
  await page.getByLabel("Class list", { exact: true }).fill("Ana\nBen\nChloe\n");
  await sees(page, "3 students");
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  assert.equal(new Set(seated(app).map((student) => student.version)).size, 3);
});

flow("a make-up and a late student change nobody else's paper or mark", async (app) => {
  const hash = quiz(app, "print");
  handIn(app, "student,1,2,3\nAna Díaz,6,7,9\nBen Okafor,6,0,0\n");
  const before = results(app);
  const page = await app.open(hash);
  await press(page, "Give a make-up");
  await page.getByLabel("Student").selectOption({ label: "Ben Okafor" });
  await press(page, "Make the paper");
  await sees(page, "Ben Okafor’s paper is ready");
  await press(page, "Close");
  await press(page, "Add a late student");
  await page.getByLabel("Name", { exact: true }).fill("Dev Rao");
  await usable(page);
  await press(page, "Make the paper");
  await sees(page, "Dev Rao’s paper is ready");
  await press(page, "Close");
  assert.deepEqual(results(app), before);

  await press(page, "Mark paper", "tab");
  const makeUp = page.getByRole("option", { name: "Ben Okafor" }).last();
  await makeUp.click();
  await page.keyboard.type("1\n");
  await sees(page.getByRole("option", { name: "Ben Okafor" }), "2/3");
  await page.getByRole("option", { name: "Dev Rao" }).click();
  await page.keyboard.press("Enter");
  await sees(page.getByRole("option", { name: "Dev Rao" }), "3/3");
  assert.deepEqual(scores(app), { "Ana Díaz": 3, "Ben Okafor": 2, "Dev Rao": 3 });
});

flow("a set is archived with its marks, and brought back", async (app) => {
  const hash = quiz(app, "marks");
  handIn(app, "student,1,2,3\nAna Díaz,6,7,9\n");
  const page = await app.open(hash);
  await press(page, "Archive");
  await sees(page, "Take out of the archive");
  await press(page, "Grade", "link");
  await page.getByText("Archived (1)").click();
  await gone(page.getByRole("table", { name: "Class sets", exact: true }));
  await press(page, "Quiz", "link");
  await page.getByRole("button", { name: "Ana Díaz, question 3: correct" }).waitFor();
  await press(page, "Take out of the archive");
  await sees(page, /^Archive$/);
  await press(page, "Grade", "link");
  await sees(page.getByRole("table", { name: "Class sets", exact: true }), "1 of 3 graded");
});
