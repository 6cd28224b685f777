// What the site fetches and when, how it does with no network, and what is beyond a browser.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { download, flow, press, sees, until } from "../app.js";
import { assetsName, call } from "../host.js";
import { grade, makeClassSet } from "./loop.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "../app.js" */

const IN_BROWSER = { hasFolder: false };

/** @param {App} app */
function fetchedModules(app) {
  return [...new Set(app.host.requests.flatMap((name) => name.match(/(\w+)\.wasm\.xz$/)?.[1] ?? []))];
}

/** Waits until all is kept, which the app would ask for itself after a while. @param {Page} page */
async function keepAll(page) {
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => dispatchEvent(new Event("appinstalled"))));
  const status = async (/** @type {string} */ assets) => (await import(`./${assets}/site/offline.js`)).offlineStatus();
  await until(async () => (await page.evaluate(status, assetsName())).includes("is ready"));
}

flow(
  "the first screen works within its budget, and each large module waits until it is needed",
  async (app) => {
    await app.laptop?.addInitScript(() => void (navigator.serviceWorker.register = () => Promise.reject(new Error())));
    const page = await app.open();
    await page.getByLabel("What is the lesson about?").fill("chain rule");
    await page
      .getByRole("link", { name: /chain rule/i })
      .first()
      .waitFor();
    assert.deepEqual(fetchedModules(app), ["early"]);
    const size = (/** @type {string} */ name) => (name.startsWith("/") ? 0 : gzipSync(app.host.read(name)).length);
    assert.ok([...new Set(app.host.requests)].reduce((sum, name) => sum + size(name), 0) < 3e6);

    await makeClassSet(page);
    await grade(page);
    assert.deepEqual(fetchedModules(app), ["early", "jobs", "typesetter"]);
  },
  IN_BROWSER,
);

flow(
  "after one visit it can be installed, and makes a class set with no network",
  async (app) => {
    const first = await app.open();
    await keepAll(first);
    const session = await first.context().newCDPSession(first);
    assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);

    await app.stop();
    app.host.stop();
    await app.start();
    const page = await app.open();
    await makeClassSet(page);
    assert.equal((await download(page, "Worksheets, PDF")).subarray(0, 5).toString(), "%PDF-");
  },
  IN_BROWSER,
);

flow(
  "a module that cannot be fetched is named, and is tried again",
  async (app) => {
    app.mayFailRequests = true;
    const { read } = app.host;
    app.host.read = (name) => (name.includes("typesetter.wasm") ? assert.fail() : read(name));
    const page = await app.open("#/sheet?from=two-step-equations");
    await sees(page, "The typesetter could not be loaded");
    app.host.read = read;
    await press(page, "Key", "tab");
    await page.getByAltText("Page 1 of the key").waitFor();
  },
  IN_BROWSER,
);

flow(
  "a new release is offered and keeps the work, and a tab on the old one goes on working",
  async (app) => {
    const page = await app.open();
    await makeClassSet(page);
    await keepAll(page);
    const other = await app.open();
    await sees(other, "Welcome back");

    const { read } = app.host;
    const old = assetsName();
    app.host.read = (name) => {
      assert.ok(!name.includes(old), "the host has only the new release");
      const contents = read(name.replace("assets-next", old));
      return name.startsWith("assets-") ? contents : String(contents).replaceAll(old, "assets-next");
    };
    await page.reload();
    await Promise.all([page.waitForEvent("load"), press(page, "Update")]);
    await sees(page, "Ready to hand out");
    assert.match(await page.content(), /assets-next/);
    await grade(page);

    await other.getByRole("link", { name: "Games and invariants" }).click();
    await other.getByAltText("Page 1 of the worksheet").waitFor();
  },
  IN_BROWSER,
);

/** @param {Page} page @param {string} text */
function draw(page, text) {
  return call(page, "draw", { problem: { draft: { path: null, text: `id: p\n${text}` } }, seed: 1 });
}

/** @param {number} from */
const countdown = (from) => `let:\n  f(n): 0 if n == 0 else 1 + f(n - 1)\nanswer: f(${from})`;

flow(
  "functions call each other as deep as in the native program",
  async (app) => {
    const page = await app.open();
    assert.match(JSON.stringify(await draw(page, countdown(19_000))), /\b19,?000\b/);
    await assert.rejects(draw(page, countdown(21_000)), /more than 20,000 deep/);
  },
  IN_BROWSER,
);

flow(
  "what is beyond a browser ends in an error, and the next job works",
  async (app) => {
    app.host.withoutNewStacks();
    const page = await app.open();
    await assert.rejects(draw(page, countdown(19_000)), /nests too deeply for a browser/);
    const hoard = "budget: {megabytes: 16000, steps: 100000000000}\nanswer: len(repeat(1, 200000000))";
    await assert.rejects(draw(page, hoard), /more memory than a browser gives/);
    await assert.rejects(draw(page, "answer: len(1..10^10)"), /too long to be a list/);
    assert.match(JSON.stringify(await draw(page, countdown(200))), /\b200\b/);
  },
  IN_BROWSER,
);
