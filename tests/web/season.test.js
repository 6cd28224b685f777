// A class's contests, week after week.

import assert from "node:assert/strict";
import { flow, press, sees, usable } from "./app.js";

flow("a class's next contest has problems that it has not met, unless that is turned off", async (app) => {
  app.write("roster.txt", "Ana\nBen\n");
  app.run("class import Club roster.txt");
  const sheet = "title: Club\nseed: 1\nclasses: [Club]\ncontest: {minutes: 9}\nproblems: [{level: 1, count: 3}]\n";
  const page = await app.open();
  /** @type {string[][]} */
  const weeks = [];
  for (const week of [1, 2, 3]) {
    app.write(`week-${week}.yaml`, sheet);
    await page.evaluate((hash) => (location.hash = hash), `#/sheet?path=week-${week}.yaml&tab=class`);
    await page.getByLabel("Pick problems that this class has not met").setChecked(week < 3);
    await usable(page);
    await press(page, "Make the class set");
    await sees(page, "Ready to hand out");
    weeks.push(Object.keys(JSON.parse(app.read(`output/week-${week}/packet.json`)).problems));
  }
  assert.equal(new Set([...weeks[0], ...weeks[1]]).size, 6);
  assert.deepEqual(weeks[2], weeks[0]);
});
