// Students on phones, and the teacher watching in the app.

import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { download, flowWithServer, gone, press, sees, until, usable } from "./app.js";
import { HOSTILE, quiz, scores } from "./quiz.js";

/** @import {BrowserContext, Page} from "playwright-core" */
/** @import {AddressInfo} from "node:net" */
/** @import {App} from "./app.js" */

const SAVED = "Saved with your teacher";
const PRACTICE = `title: Quiz
problems:
  - id: double
    params: {n: 11..99}
    ask: Double {{ n }}.
    answer: 2 * n
    hint: Add it to itself.
    solution: Twice is twice.
    mistakes: [{answer: n + 2, feedback: You added two.}]
  - {id: parity, ask: Three is, choices: [odd, even, both], answer: A}`;

/** @param {App} app */
function links(app) {
  const [, ...rows] = app.read("output/quiz/links.csv").trim().split(/\r?\n/);
  return rows.map((row) => row.split(",")).map(([, link, code]) => ({ link, code }));
}

/** @param {Page} teacher */
async function start(teacher) {
  await press(teacher, "Start collecting");
  await sees(teacher, "Students scan their slip");
}

/** @param {App} app @param {string} link @param {BrowserContext} [phone] */
async function visit(app, link, phone) {
  const page = await app.newTab(phone ?? (await app.newPhone()));
  await page.goto(link);
  return page;
}

/** @param {Page} page @param {number} label */
function box(page, label) {
  return page.getByLabel(`Answer to ${label}`);
}

/** @param {Page} page @param {number} label @param {string} text */
function shows(page, label, text) {
  return until(async () => (await box(page, label).inputValue()) === text);
}

/** @param {Page} page */
async function handIn(page) {
  await press(page, "Hand in");
  await press(page, "Yes, hand in");
  await sees(page, "Handed in.");
}

/** @param {Page} teacher @param {string} name */
function rowOf(teacher, name) {
  return teacher.getByRole("row").filter({ hasText: name });
}

flowWithServer("a quiz goes from a typed code to released marks, with the network cut in mid-answer", async (app) => {
  app.mayFailRequests = true;
  const teacher = await app.open(quiz(app, "online"));
  await start(teacher);
  await usable(teacher);
  assert.match(String(await download(teacher, "Download the links")), /Ben Okafor,http:\/\/127\.0\.0\.1:/);
  const [{ link, code }] = links(app);
  const page = await visit(app, new URL(".", link).href);
  await page.getByLabel("Type your code").fill(code.toLowerCase());
  await press(page, "Start");
  await sees(page, "Ana Díaz");
  await usable(page);
  await sees(rowOf(teacher, "Ana Díaz"), "Working");

  await box(page, 1).pressSequentially("12");
  await page.getByRole("button", { name: "Fraction" }).tap();
  await sees(page, "This cannot be read");
  await page.context().setOffline(true);
  await page.keyboard.type("2");
  await box(page, 2).fill("8");
  await sees(page, "Not sent yet: questions 1, 2. It is kept on this device");
  await press(page, "Hand in");
  await sees(page, "The hand-in could not be confirmed");
  await sees(rowOf(teacher, "Ana Díaz"), "1 of 3");

  // The tab is closed with the answers unsent, and a new one finds them.
  await page.close();
  await page.context().setOffline(false);
  const again = await visit(app, link, page.context());
  await shows(again, 1, "12/2");
  await again.locator("#reading-1 mfrac").waitFor();
  await sees(again, SAVED);
  await box(again, 1).fill("6");
  await box(again, 3).fill("(9");
  await press(again, "Hand in");
  await sees(again.getByRole("dialog"), "Cannot be read: question 3");
  await press(again, "Go back");
  await until(() => box(again, 3).evaluate((input) => input === document.activeElement));
  await box(again, 3).fill("9");
  await handIn(again);
  assert.ok(await box(again, 1).isDisabled());
  assert.doesNotMatch(await again.content(), /Not right|Correct/);

  await sees(rowOf(teacher, "Ana Díaz"), "Finished");
  const ben = await visit(app, links(app)[1].link);
  await box(ben, 2).fill("8");
  await sees(teacher.getByRole("table", { name: "Questions" }).getByRole("row").nth(2), "Often missed");
  await until(() => app.has("output/quiz/results/scores.csv"));
  await press(teacher, "Marks", "tab");
  await sees(rowOf(teacher, "Ana Díaz"), /2\s*\/\s*3/);
  await press(teacher, "Online", "tab");
  await press(teacher, "Release the marks");
  await press(teacher, "With the solutions");
  await sees(again, "2 out of 3");
  await usable(again);
  await teacher.getByRole("link", { name: "Print the slips" }).waitFor();
});

flowWithServer("tabs and devices agree, and an answer from a phone that was away undoes no later one", async (app) => {
  app.mayFailRequests = true;
  await start(await app.open(quiz(app, "online")));
  const { link } = links(app)[2];
  const phone = await visit(app, link);
  const tab = await visit(app, link, phone.context());
  const tablet = await visit(app, link);
  await sees(phone, HOSTILE);
  await box(phone, 1).fill("6");
  await box(tab, 2).fill("1");
  await Promise.all([shows(tab, 1, "6"), shows(phone, 2, "1"), shows(tablet, 2, "1"), sees(phone, SAVED)]);

  await phone.context().setOffline(true);
  await box(phone, 2).fill("2");
  await box(phone, 3).fill("9");
  await sees(phone, "Not sent yet: questions 2, 3");
  await box(tablet, 2).fill("7");
  await sees(tablet, SAVED);
  await phone.context().setOffline(false);
  await Promise.all([shows(phone, 2, "7"), shows(tablet, 3, "9")]);
  await handIn(tablet);
  await sees(phone, "Handed in.");
  assert.deepEqual(scores(app), { [HOSTILE]: 3 });
});

flowWithServer(
  "an answer that comes after closing is called late, and counts once the teacher gives more time",
  async (app) => {
    app.mayFailRequests = true;
    const teacher = await app.open(quiz(app, "online"));
    await start(teacher);
    const page = await visit(app, links(app)[1].link);
    await box(page, 1).fill("6");
    await sees(page, SAVED);
    await press(teacher, "Stop collecting");
    await sees(teacher, "Who can open the links");
    await box(page, 2).fill("7");
    await sees(page, "Not sent yet: question 2");
    await press(teacher, "Close now");
    await sees(rowOf(teacher, "Ben Okafor"), "Stopped at closing");
    await start(teacher);
    await sees(page, "Did not arrive in time: question 2 (7)");
    await shows(page, 2, "");
    assert.deepEqual(scores(app), { "Ben Okafor": 1 });

    await press(teacher, "Ben Okafor");
    await usable(teacher);
    await press(teacher.getByRole("dialog"), "Extend…");
    await press(teacher, "Extend");
    await sees(page, "Closes ");
    await sees(page, SAVED);
    await handIn(page);
    assert.deepEqual(scores(app), { "Ben Okafor": 2 });

    await press(teacher, "Ben Okafor");
    await press(teacher, "Revoke the link");
    await press(teacher, "Revoke");
    await sees(page, "This link does not work");
  },
);

flowWithServer(
  "practice gives feedback, a hint, the solution and new numbers, in the student's language",
  async (app) => {
    app.write("quiz.yaml", PRACTICE);
    app.write("class.csv", "name,language\nAna,\nBerta,es\n");
    app.run("build quiz.yaml --seed 1 --roster class.csv --format html");
    const teacher = await app.open("#/packet?path=output/quiz&tab=online");
    await teacher.getByRole("radio", { name: /Practice/ }).check();
    await teacher.getByLabel("Tries at each answer").selectOption("2");
    await start(teacher);
    const [ana, berta] = await Promise.all(links(app).map(({ link }) => visit(app, link)));
    await sees(berta, "Quedan 2 intentos");
    assert.equal(await berta.locator("html").getAttribute("lang"), "es");

    const asked = async () => Number((await ana.getByText(/^Double/).innerText()).replace(/\D/g, ""));
    const first = await asked();
    await box(ana, 1).fill(String(first + 2));
    await ana.keyboard.press("Enter");
    await Promise.all(["You added two.", "Add it to itself.", "1 try left"].map((text) => sees(ana, text)));
    assert.equal(await ana.evaluate(() => document.activeElement?.id), "mark-1");
    assert.doesNotMatch(await ana.content(), /Twice is twice/);
    await box(ana, 1).fill("1");
    await press(ana, "Check 1");
    await sees(ana, "Twice is twice.");
    await press(ana, "New numbers");
    await gone(ana.getByText("Twice is twice."));
    await shows(ana, 1, "");
    assert.notEqual(await asked(), first);
    await box(ana, 1).fill(String(2 * (await asked())));
    await press(ana, "Check 1");
    await sees(ana, "Correct.");

    await ana.getByLabel("even").tap();
    await ana.getByLabel("even").tap();
    await press(ana, "Check 2");
    await sees(ana, "Give an answer first.");
    await ana.getByLabel("odd").tap();
    await press(ana, "Check 2");
    await sees(ana, "You have done every question");
    await usable(ana);
    await sees(rowOf(teacher, "Ana"), "1 extra question");
    await sees(rowOf(teacher, "Ana"), "1/2");
    await teacher.getByRole("radio", { name: /Quiz/ }).click();
    await sees(teacher, "has been answered as practice");
    await press(teacher, "Close");
    await until(() => teacher.getByRole("radio", { name: /Practice/ }).isChecked());
  },
);

flowWithServer("the pages work under a folder of a reverse proxy", async (app) => {
  let port = 0;
  const proxy = http.createServer((request, response) => {
    if (!request.url?.startsWith("/8b/")) return void response.writeHead(404).end();
    const { method, headers } = request;
    const onward = http.request({ host: "127.0.0.1", port, path: request.url.slice(3), method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const door = `http://127.0.0.1:${/** @type {AddressInfo} */ (proxy.address()).port}/8b/`;

  const teacher = await app.open(quiz(app, "online"));
  await teacher.getByRole("radio", { name: /proxy/ }).check();
  await teacher.getByLabel("Address that students open").fill(door);
  await start(teacher);
  port = Number((await teacher.getByText("pass requests on to port").innerText()).replace(/\D/g, ""));
  const page = await visit(app, door);
  await page.getByLabel("Type your code").fill(links(app)[0].code);
  await press(page, "Start");
  await box(page, 1).fill("6");
  await handIn(page);
  assert.equal(page.url(), links(app)[0].link);
  assert.deepEqual(scores(app), { "Ana Díaz": 1 });
});
