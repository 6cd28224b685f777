// Grading from files and from paper, and coming back to it all another day.

import assert from "node:assert/strict";
import { download, file, flow, gone, press, sees, usable } from "./app.js";
import { HOSTILE, handIn, quiz, scores } from "./quiz.js";

const FORM = `Name,First thing,2,3
Ana Díaz,6,7 or 8,9
Benny,6,7,${HOSTILE}
`;

flow("answer files are matched, corrected, reviewed, overridden and reported", async (app) => {
  const page = await app.open(quiz(app));
  const picker = page.getByLabel("Answer files");
  app.write("huge.csv", "a".repeat(200_000_001));
  await picker.setInputFiles(`${app.folder}/huge.csv`);
  await sees(page, `huge.csv is larger than ${app.isSite ? 100 : 200} MB`);
  await picker.setInputFiles(file("scan.pdf", "%PDF-1.7\0"));
  await sees(page, "these papers were not made to be scanned");
  await press(page.getByRole("dialog"), "Close");
  await picker.setInputFiles(file("voice.wav", "RIFF\0"));
  await sees(page, "voice.wav is not a text file or a spreadsheet");
  assert.ok(await page.getByRole("button", { name: "Grade 1 file" }).isDisabled());
  await press(page, "Remove voice.wav");

  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "form.csv"));
    return dragged;
  }, FORM);
  await page.getByText("Drop answer files here").dispatchEvent("drop", { dataTransfer });
  await sees(page, "Cannot be read");
  await page.getByLabel("What First thing holds").selectOption("1");
  await sees(page, "1 row with no match will not be graded");
  await page.getByLabel("Match for Benny").selectOption({ index: 2 });
  await sees(page, "All matched");
  await usable(page);
  await press(page, "Grade 1 file");

  await sees(page, "2 answers could not be marked");
  await sees(page, HOSTILE);
  await usable(page);
  await press(page.getByRole("listitem", { name: "Ana Díaz, question 2" }), "Accept");
  await sees(page, "1 answer could not be marked");
  await press(page.getByRole("listitem", { name: "Ben Okafor, question 3" }), "Reject");
  await press(page, "See the marks");
  await press(page, "Ana Díaz, question 1: correct");
  await sees(page.getByRole("dialog"), /^Key$/);
  await page.getByLabel("Note for the student’s feedback").fill("Show your working");
  await page.getByLabel("Points out of 1").fill("0.5");
  await press(page, "Give");
  await press(page, "Go ahead");
  await sees(page, "2.5");
  await usable(page);

  await press(page, "Read the report");
  await sees(page.frameLocator("iframe").locator("body"), "Quiz: class report");
  assert.match((await download(page, "Gradebook, CSV")).toString(), /Ana Díaz,,\w+,2.5,3/);
  assert.equal((await download(page, "Feedback, PDF")).subarray(0, 4).toString(), "%PDF");
  assert.equal((await download(page, "Feedback, Zip archive")).subarray(0, 2).toString(), "PK");
  await usable(page);
  await press(page, "Make retry sheets");
  await sees(page, "Quiz: another try");
  assert.match((await download(page, "Worksheets, Web page")).toString(), /Ben Okafor/);
  assert.deepEqual(scores(app), { "Ana Díaz": 2.5, "Ben Okafor": 2 });
  assert.match(app.read("output/quiz/decisions.csv"), /Show your working/);
});

flow("a student's own file is matched by hand, and can be withdrawn", async (app) => {
  const page = await app.open(quiz(app));
  await page
    .getByLabel("Answer files")
    .setInputFiles([file("homework.txt", "1: 6\n2: 0\n"), file("ana_diaz.txt", "1: 6\n2: 7\n")]);
  await sees(page, "Matched to Ana Díaz");
  await page.getByLabel("Match for homework").selectOption({ index: 2 });
  await press(page, "Grade 2 files");
  await sees(page, "Choose a mark");
  assert.deepEqual(scores(app), { "Ana Díaz": 2, "Ben Okafor": 1 });
  await page.reload();
  await press(page, "Add answers", "tab");
  await press(page, "Withdraw homework.txt");
  await sees(page.getByRole("table", { name: "Lower scores" }), "Ben Okafor");
  await press(page, "Go ahead");
  await gone(page.getByRole("button", { name: "Withdraw homework.txt" }));
  assert.deepEqual(scores(app), { "Ana Díaz": 2 });
});

flow("paper is marked with one keystroke for each miss", async (app) => {
  const page = await app.open(quiz(app, "paper"));
  await sees(page, "3 of 3 answers right");
  assert.deepEqual(await page.locator(".line .typeset").allTextContents(), ["6", "7", "9"]);
  await usable(page);
  for (const key of ["2", "Enter", "Enter", "1", "2", "3", "2", "Enter"]) await page.keyboard.press(key);
  await sees(page, "That was the last paper");
  await page.getByRole("option", { name: "Ana Díaz" }).click();
  await sees(page, "2 of 3 answers right");
  for (const key of ["2", "1", "3", "Enter"]) await page.keyboard.press(key);
  await press(page, "Go ahead");
  await sees(page.getByRole("option", { name: "Ana Díaz" }), "1/3");
  assert.deepEqual(scores(app), { "Ana Díaz": 1, "Ben Okafor": 3, [HOSTILE]: 1 });
});

flow("a contest with no roster is marked on paper, with blanks apart from misses", async (app) => {
  const problems = [1, 2, 3].map((key) => `  - {id: p${key}, ask: Write ${key}., answer: ${key}}\n`).join("");
  app.write("quiz.yaml", `contest:\n  scoring: {right: 6, blank: 1.5}\nproblems:\n${problems}`);
  app.run("build quiz.yaml --seed 1 --format html");
  const page = await app.open("#/packet?path=output/quiz&tab=paper");
  await sees(page, "twice for a blank");
  await page.keyboard.type("Ana\n122\nBe");
  await sees(page.getByRole("option", { name: "Ana" }), "7.5/18");
  await page.keyboard.type("n\n3\n");
  await sees(page.getByRole("option", { name: "Ben" }), "12/18");
  await page.keyboard.type("Ana\n\n");
  await sees(page, "Ana has a paper already");
  assert.deepEqual(scores(app), { Ana: 7.5, Ben: 12 });
});

flow("a stale tab decides nothing, and tomorrow everything is there", async (app) => {
  const hash = quiz(app, "review");
  handIn(app, "student,1,2,3\nAna Díaz,6,7 or 8,9 or 10\n");
  const [page, stale] = [await app.open(hash), await app.open(hash)];
  await sees(stale, "2 answers could not be marked");
  await press(page.getByRole("listitem", { name: "question 2" }), "Accept");
  await sees(page, "1 answer could not be marked");
  assert.match(app.read("output/quiz/decisions.csv"), /accept/);
  await press(stale.getByRole("listitem", { name: "question 2" }), "Reject");
  await press(stale, "Show the newer marks");
  await sees(stale, "1 answer could not be marked");
  assert.doesNotMatch(app.read("output/quiz/decisions.csv"), /reject/);

  await Promise.all([page.close(), stale.close()]);
  await app.stop();
  await app.start();
  const tomorrow = await app.open();
  await sees(tomorrow.getByRole("table", { name: "Your sheets" }), "quiz.yaml");
  await sees(tomorrow, "1 to review");
  await press(tomorrow.getByRole("table", { name: "Class sets" }), "Quiz", "link");
  await sees(tomorrow.getByRole("table", { name: "Decisions" }), "Accepted");
  await press(tomorrow, "Marks", "tab");
  await tomorrow.getByRole("button", { name: "Ana Díaz, question 2: correct" }).waitFor();
  assert.deepEqual(scores(app), { "Ana Díaz": 2 });
});

flow("a quiz's report is marked by its variants, also after a name is corrected", async (app) => {
  app.write("quiz.yaml", "problems: [{id: p, params: {a: 1..50}, ask: 'Copy {{ a }}.', answer: a}]");
  app.write("class.txt", "Ana Díaz\nBen Okafor\n");
  app.run("build quiz.yaml --seed 1 --roster class.txt --format moodle");
  const [anas, bens] = app.read("output/quiz/keys/moodle.xml").matchAll(/(Variant \[[\w-]+\]).*?Copy (\d+)/g);
  const report = `Last name,First name,Status,Completed,Grade/10.00,Question 1,Response 1
Díaz,Ana,Finished,4 March 2026 9:01 AM,0.00,${bens[1]},${anas[2]}
O,Benny,Finished,4 March 2026 9:02 AM,10.00,${anas[1]},${anas[2]}
`;
  const page = await app.open("#/packet?path=output/quiz&tab=collect");
  await page.getByLabel("Answer files").setInputFiles(file("responses.csv", report));
  await sees(page.getByRole("row", { name: /^Ana Díaz/ }), /^Quiz$/);
  await page.getByLabel("Match for Benny O").selectOption({ index: 2 });
  await sees(page, "All matched");
  await press(page, "Grade 1 file");
  await page.getByRole("button", { name: "Ben Okafor, question 1: correct" }).waitFor();
  assert.deepEqual(scores(app), { "Ana Díaz": 0, "Ben Okafor": 1 });
});
