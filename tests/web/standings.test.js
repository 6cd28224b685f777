// Contest day: a blank paper, rounds added together, a team corrected, and what is printed.

import assert from "node:assert/strict";
import { download, flow, press, sees, usable } from "./app.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "./app.js" */

const HOSTILE = "<img src=x onerror=alert(1)>";
const PROBLEMS = "problems: [{id: a, ask: One, answer: 1}, {id: b, ask: Two, answer: 2}]";

/** @param {App} app @param {string} name @param {string} rules @param {string} rows */
function round(app, name, rules, rows) {
  app.write(`${name}.yaml`, `title: Cup ${name}\ncontest: {round: ${name}, ${rules}}\n${PROBLEMS}`);
  app.write("given.csv", `student,1,2\n${rows}`);
  app.run(`build ${name}.yaml --seed 1 --class 8B --format html`);
  app.run(`grade output/${name} given.csv --scores-only`);
}

/** @param {Page} page @param {string} name */
function row(page, name) {
  return page.getByRole("row").filter({ hasText: name });
}

flow("standings add rounds together, follow a corrected team, and warn before printing", async (app) => {
  const page = await app.open("#/standings");
  await sees(page, "No contest has marks yet");

  app.write("class.csv", `name,id,team\nAna Díaz,700101,Red\nBen Okafor,700102,Blue\n${HOSTILE},700103,Blue\n`);
  app.run("class import 8B class.csv");
  round(app, "Sprint", "scoring: {right: 6, blank: 1.5}, tie_breaks: countback", "Ana Díaz,1,0\nBen Okafor,0,2\n");
  round(app, "Relay", "team_round: true", "Red,1,2\nBlue,0,2 or 3\n");

  await page.goto(`${app.link}#/packet?path=output/Sprint&tab=paper`);
  await press(page, "All blank");
  await press(page, "Save and go on");
  await sees(page, "That was the last paper");
  await page.goto(`${app.link}#/packet?path=output/Sprint&tab=report`);
  await press(page, "See the standings", "link");
  await sees(page, "3 students · 2 teams · 1 round");
  assert.match(await row(page, "Ben Okafor").innerText(), /^1\s+Ben Okafor\s+Blue\s+6\s+Question 2/);
  assert.match(await row(page, HOSTILE).innerText(), /Blue\s+3\s*$/);
  assert.match(String(await download(page, "Students as CSV", "button")), /2,Ana Díaz,Red,6,6,Question 2,0/);
  assert.doesNotMatch(await page.locator("main").innerText(), /70010/);
  await usable(page);

  await page.getByRole("checkbox", { name: "Cup Relay" }).check();
  await sees(page, "has 1 answer to review");
  await press(page, "Teams", "tab");
  await page.reload();
  await sees(row(page, "Blue"), "1 to review");
  await press(page, "Print the standings");
  await sees(page.getByRole("dialog"), "marked as provisional");
  assert.match(String(await download(page, "Make it anyway", "button")), /^%PDF/);

  const standings = page.url();
  await page.goto(`${app.link}#/class?name=8B`);
  await press(page, "Edit Ben Okafor");
  await page.getByLabel("Team").fill("Red");
  await press(page, "Save");
  await sees(page, "Ben Okafor is in the team Red");
  await page.goto(standings);
  await sees(page, "2 teams · 2 rounds");
  assert.match(await row(page, "Red").innerText(), /^1\s[^]*\s12\s+2\s+14\s*$/);
  await press(page, "Certificates");
  assert.match(String(await download(page, "Make it anyway", "button")), /\/Type\/Pages\/Count 5\//);
});
