// A teacher's own questions, pasted or from a file, become a sheet.

import assert from "node:assert/strict";
import fs from "node:fs";
import { file, flow, gone, press, sees, usable } from "./app.js";
import { box, dollars, isFit, numbersIn, saved, tenDraws, vary } from "./form.js";

/** @param {string} name */
function sample(name) {
  return file(name, fs.readFileSync(new URL(`../questions/${name}`, import.meta.url)));
}

flow(
  "a pasted list is previewed, mended and made into a class set, and a question of it is made to vary",
  async (app) => {
    const page = await app.open();
    await page.getByRole("link", { name: "Import your questions" }).click();
    const list = "Friday\n\n1. A pen costs $1.25. What do 4 pens cost?\nAnswer: $5.00\n2. What is 12 × 12?\n";
    await box(page, "Paste your questions").fill(list);
    await sees(page, "1 of 2 questions can be carried over");
    await sees(page.locator(".entries > li").first(), "Not carried over");
    await usable(page);
    await press(page, "Home", "link");
    await press(page, "Stay here");
    await box(page, "Paste your questions").fill(`${list}Answer: 144`);
    await press(page, "Make a sheet of 2 questions");
    await press(page, "Make the class set");
    await sees(page, "Ready to hand out");
    assert.match(app.read("output/friday/keys/key.csv"), /,5,144\n/);
    assert.match(app.read("friday/import-report.txt"), /2 of 2 questions carried over/);

    await press(page, "Write", "link");
    await page.getByRole("link", { name: /pen-costs|pen costs/ }).click();
    await vary(page, "$1.25", "4");
    await press(page, "a × b");
    for (const { question, keys } of await tenDraws(page)) {
      const [price, count] = numbersIn(question);
      assert.deepEqual(keys, [dollars(price * count)]);
    }
    await isFit(page);
    assert.match(await saved(page), /^friday\/problems\//);
  },
);

flow(
  "a Moodle file shows its maths, its pictures and what is left out, and a second import overwrites nothing",
  async (app) => {
    for (const folder of ["year-8", "year-8-2"]) {
      const page = await app.open("#/import");
      await box(page, "File of questions").setInputFiles(sample("moodle.xml"));
      await sees(page, "Read as Moodle XML: 18 of 21 questions");
      assert.equal(await page.getByText("Not carried over").count(), 3);
      await page.locator(".entries math mfrac").first().waitFor();
      await page.locator(".entries .figure :is(img, svg)").first().waitFor();
      await box(page, "Title of the sheet").fill("Year 8");
      await press(page, "Make a sheet of 18 questions");
      await sees(page, `Saved as ${folder}/${folder}.yaml`);
    }
  },
);

flow("a file that holds no questions says so, and another takes its place", async (app) => {
  const page = await app.open("#/import");
  await box(page, "File of questions").setInputFiles(file("notes.xml", "<quiz><question>"));
  await page.getByRole("alert").waitFor();
  assert.ok(await page.getByRole("button", { name: "Make a sheet" }).isDisabled());
  await box(page, "File of questions").setInputFiles(sample("table.csv"));
  await sees(page, "5 of 7 questions");
  await gone(page.getByRole("alert"));
});

flow("a paste from a word processor keeps its powers", async (app) => {
  const page = await app.open("#/import");
  await box(page, "Paste your questions").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1. What is 23?\nAnswer: 8");
    clipboardData.setData("text/html", "<p>1. What is 2<sup>3</sup>?</p><p>Answer: 8</p>");
    area.focus();
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await sees(page, "1 of 1 question");
  assert.equal(await box(page, "Paste your questions").inputValue(), "1. What is 2³?\nAnswer: 8");
});
