// From a lesson's topic to its class set.

import assert from "node:assert/strict";
import { download, flow, press, sees, until, usable } from "./app.js";

flow("a topic becomes a printable class set in four clicks", async (app) => {
  app.write("roster.csv", "name,language\nAna,es\nBen,\n");
  app.run("class import 7B roster.csv");
  const page = await app.open();
  await page.getByLabel("What is the lesson about?").click();
  await page.keyboard.type("proportions");
  const first = page.locator("[aria-busy=false] .tile").first();
  await until(async () => /^Solving proportions/.test((await first.textContent()) ?? ""));
  await usable(page);
  await first.click();
  await page.getByLabel("7B").click();
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  assert.match((await download(page, "Worksheets, PDF")).toString("latin1"), /\/Type\/Pages\/Count 2\//);
  assert.match((await download(page, "Worksheets, Markdown")).toString(), /Nombre:\*\* Ana[^]*Name:\*\* Ben/);
});

flow("a review, its difficulty and its layout are each one control, and survive a reload", async (app) => {
  const page = await app.open("#/sheet");
  await press(page, "Add problems");
  await page.getByLabel("Course").selectOption("grade-7");
  await page.getByLabel("Unit").selectOption("grade-7-percents");
  await sees(page, "3 problems");
  await page.getByRole("button", { name: "Add a mixed review of it" }).dblclick();
  await sees(page, "1 problem so far");
  await press(page, "Done");
  await page.getByLabel("Difficulty").selectOption("hard");
  await press(page, "Layout", "tab");
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Two papers to a page").check();
  await until(() => app.read("my-worksheet.yaml").includes("two_up: true"));
  await page.reload();
  assert.equal(await page.getByLabel("Difficulty").inputValue(), "hard");
  await usable(page);
  await press(page, "Make the class set");
  await sees(page, "Ready to hand out");
  const packet = JSON.parse(app.read("output/my-worksheet/packet.json"));
  assert.equal(packet.language, "es");
  assert.deepEqual(
    packet.instances.map((/** @type {{tier: string}} */ own) => own.tier),
    ["hard", "hard", "hard"],
  );
});

flow("a skill is found by its standard, and previewed in each tier", async (app) => {
  const page = await app.open("#/bank?words=7.EE.B.4a");
  await sees(page.locator(".viewer h2"), "Two-step equations");
  const fractions = page.locator(".viewer [aria-busy=false] .part mfrac");
  await page.getByLabel("Tier").selectOption("hard");
  await fractions.first().waitFor();
  await page.getByLabel("Tier").selectOption("easy");
  await fractions.first().waitFor({ state: "detached" });
  await press(page, "Make a drill", "link");
  await sees(page, "20 questions");
});

flow("the projector hides an answer until it is asked for", async (app) => {
  app.run("build two-step-equations --projector --format html --out out");
  const page = await app.openFile("out/keys/projector.html");
  const answers = page.locator(".key-line").filter({ visible: true });
  const keys = app.read("out/keys/key.csv").split("\n")[1].split(",").slice(2);
  for (const key of keys.slice(0, 2)) {
    assert.equal(await answers.count(), 0);
    await page.keyboard.press("Space");
    assert.equal((await answers.textContent())?.trim(), key);
    await page.keyboard.press("ArrowRight");
  }
});
