// Where the site keeps a teacher's work, and how none of it is lost.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { download, file, flow, gone, press, sees, until, usable } from "../app.js";
import { assetsName, call, pickFolder } from "../host.js";
import { handIn, quiz, scores } from "../quiz.js";
import { grade, mainLoop, makeClassSet } from "./loop.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "../app.js" */

const IN_BROWSER = { hasFolder: false };
const SHEET = "title: Quiz\nseed: 1\nproblems: [two-step-equations]\n";

/** @param {Page} page @param {string} name @param {string | Buffer} contents */
async function addFile(page, name, contents) {
  await page.locator("main[aria-busy=false]").waitFor();
  await press(page, "Your work");
  await page.getByLabel("Files to add").setInputFiles(file(name, contents));
}

flow(
  "the main loop works in the browser's own storage, and a backup restores it beside newer work",
  async (app) => {
    const page = await app.open();
    await page.evaluate(() => (navigator.storage.persist = async () => (sessionStorage.asked = true)));
    await usable(page);
    await mainLoop(page);
    assert.ok(await page.evaluate(() => sessionStorage.asked), "persistence was asked for");
    await sees(page, "It has no backup");
    const backup = await download(page, "Back up", "button");
    await page.getByRole("region", { name: "Keeping your work" }).waitFor({ state: "hidden" });

    await addFile(page, "newer.yaml", SHEET);
    await sees(page, "is in this browser, not backed up");
    await gone(page.getByRole("dialog"));
    await press(page, "Your work");
    await usable(page);
    await page.getByLabel("Backup").setInputFiles(file("cut.zip", backup.subarray(0, 5000)));
    await sees(page, "cut.zip cannot be opened");
    await press(page.getByRole("dialog", { name: "Nothing was restored" }), "Close");
    await page.getByLabel("Backup").setInputFiles(file("backup.zip", backup));
    await sees(page, "1 of 2 graded");
    assert.equal(await page.getByText("newer.yaml").count(), 0);

    await press(page, "Your work");
    await press(page, "Open This browser");
    await sees(page, "newer.yaml");
  },
  IN_BROWSER,
);

flow(
  "an empty folder gets the work, which the command line then reads and adds to",
  async (app) => {
    const page = await app.open();
    await makeClassSet(page);
    await grade(page);
    await pickFolder(page, app.folder);
    await press(page, "Choose a folder");
    await sees(page, `is in ${path.basename(app.folder)}`);
    await sees(page, "1 of 2 graded");

    const [packet] = fs.readdirSync(path.join(app.folder, "output"));
    app.run(`grade output/${packet} output/${packet}/keys/key.csv --scores-only`);
    await page.reload();
    await sees(page, "2 graded");
    assert.equal(await page.getByText("no backup").count(), 0);
  },
  IN_BROWSER,
);

flow(
  "a folder that has files is opened as it is, and the browser's work stays within reach",
  async (app) => {
    app.write("theirs.yaml", SHEET);
    const page = await app.open();
    await addFile(page, "mine.yaml", SHEET);
    await sees(page.getByRole("table", { name: "Your sheets" }), "mine.yaml");
    await addFile(page, "Mine.yaml", `${SHEET}hints: true\n`);
    await sees(page, "There is another Mine.yaml already");
    await press(page.getByRole("dialog", { name: "No file was added" }), "Close");
    await press(page, "Close");

    await pickFolder(page, app.folder);
    await press(page, "Choose a folder");
    await press(page, "Open it as it is");
    await sees(page, "theirs.yaml");
    assert.deepEqual(fs.readdirSync(app.folder), ["theirs.yaml"]);
    await press(page, "Your work");
    await press(page, "Open This browser");
    await sees(page, "mine.yaml");
  },
  IN_BROWSER,
);

flow(
  "with no room left, a step says so and changes nothing, and it works once there is room",
  async (app) => {
    const page = await app.open();
    await call(page, "add-files", { files: [{ name: "quiz.yaml", bytes: btoa(SHEET) }] });
    await page.goto(`${app.link}#/sheet?path=quiz.yaml`);
    await page.getByAltText("Page 1 of the worksheet").waitFor();
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(app.link);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const { usage } = await session.send("Storage.getUsageAndQuota", { origin });
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 20_000 });

    await press(page, "Make the class set");
    await sees(page, "There is no room left for your work");
    await sees(page, "Nothing was changed");
    const names = () =>
      page.evaluate(async () => {
        const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("setwright");
        const all = [];
        for await (const name of folder.keys()) all.push(name);
        return all;
      });
    assert.deepEqual(await names(), ["quiz.yaml"]);

    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await press(page, "Close");
    await press(page, "Make the class set");
    await sees(page, "Ready to hand out");
  },
  IN_BROWSER,
);

flow(
  "of two tabs that save one file at once, one is told",
  async (app) => {
    const tabs = [await app.open(), await app.open()];
    await call(tabs[0], "add-files", { files: [{ name: "quiz.yaml", bytes: btoa(SHEET) }] });
    for (let round = 0; round < 5; round++) {
      const { stamp } = await call(tabs[1], "open", { path: "quiz.yaml" });
      const save = (/** @type {Page} */ tab, /** @type {number} */ at) =>
        call(tab, "save", { path: "quiz.yaml", stamp, text: `${SHEET}# ${round} ${at}\n` });
      const outcomes = await Promise.allSettled(tabs.map(save));
      const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
      assert.match(String(/** @type {any} */ (outcomes[1 - winner]).reason), /has changed since this page read it/);
      assert.match((await call(tabs[0], "open", { path: "quiz.yaml" })).text, new RegExp(`# ${round} ${winner}\n$`));
    }
  },
  IN_BROWSER,
);

/** Has the site's workers hang for ever, after so many changes. @param {App} app @param {() => number} life */
function hangAfter(app, life) {
  const { read } = app.host;
  const hang = () => `if (self.made++ === ${life()}) await new Promise(() => console.log("hung"));`;
  app.host.read = (name) =>
    name.endsWith("site/changes.js")
      ? `self.made = 0;${String(read(name)).replace("for (const lot of all) {", `$& ${hang()}`)}`
      : read(name);
}

flow(
  "a tab that is closed at any point of replacing a graded set leaves the old set or the new, with the marks",
  async (app) => {
    quiz(app);
    handIn(app, "Name,1,2,3\nAna Díaz,6,7,0\n");
    const packet = path.join(app.folder, "output/quiz");
    fs.cpSync(packet, path.join(app.folder, ".before"), { recursive: true });
    await app.laptop?.addInitScript(() => void (navigator.serviceWorker.register = () => Promise.reject(new Error())));
    let life = 0;
    hangAfter(app, () => life);
    const request = {
      path: "quiz.yaml",
      class: { roster: null, versions: 1, spares: 0, seed: 2 },
      earlier: "replace",
      formats: ["md"],
    };
    const outcomes = new Set();
    for (let isDone = false; !isDone; life += 3) {
      fs.rmSync(packet, { recursive: true });
      fs.cpSync(path.join(app.folder, ".before"), packet, { recursive: true });
      const page = await app.open();
      const hung = page
        .waitForEvent("console", (message) => message.text() === "hung")
        .then(
          () => false,
          () => false,
        );
      isDone = await Promise.race([
        hung,
        call(page, "build", request).then(
          () => true,
          () => false,
        ),
      ]);
      await page.close();

      // Whoever comes next finishes the step, or drops it.
      app.run("build output/quiz --format md");
      const isReplaced = app.has("output/quiz/previous");
      outcomes.add(isReplaced);
      const graded = isReplaced ? "output/quiz/previous/1" : "output/quiz";
      assert.equal(
        JSON.parse(app.run(`grade ${graded} --json --dry-run`)).students[0].score,
        2,
        `after ${life} changes`,
      );
      assert.equal(app.has("output/quiz/received"), !isReplaced, `after ${life} changes`);
    }
    assert.deepEqual([...outcomes], [false, true]);
  },
);

flow("closing the page is questioned while a step is on its way", async (app) => {
  const page = await app.open(quiz(app, "print"));
  await sees(page, "Ready to hand out");
  const mayClose = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.ok(await mayClose());
  const unlock = await page.evaluateHandle(async (assets) => {
    const { Locks } = await import(`./${assets}/site/locks.js`);
    const locks = new Locks((await (await import(`./${assets}/site/places.js`)).opened.promise).id);
    await locks.add(new Set(["output/quiz"]));
    return () => locks.release();
  }, assetsName());
  await press(page, "Archive");
  await until(async () => !(await mayClose()));
  await unlock.evaluate((release) => release());
  await sees(page, "It is now under Archived");
  assert.ok(await mayClose());
});

flow("the camera's photos are read as they are taken", async (app) => {
  const printouts = new URL("../../printouts/", import.meta.url);
  fs.cpSync(new URL("out", printouts), path.join(app.folder, "output/quiz"), { recursive: true });
  const page = await app.open("#/packet?path=output/quiz&tab=collect");
  await press(page, "Use the camera");
  await sees(page, "No camera can be used");

  const show = await page.evaluateHandle(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1800, height: 2300 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    return async (/** @type {string} */ png) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const video = /** @type {HTMLVideoElement} */ (document.querySelector("video"));
      const isShown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
      context.drawImage(picture, 50, 50, 1700, 2200);
      await isShown;
    };
  });
  await press(page, "Use the camera");
  await page.getByLabel("Camera").waitFor();
  for (const [at, name] of ["ana-1.png", "ana-2.png"].entries()) {
    await show.evaluate((own, png) => own(png), fs.readFileSync(new URL(name, printouts), "base64"));
    await press(page, "Take a photo");
    await sees(
      page,
      new RegExp(`${at + 1} photos? taken. Read 1 page.${at === 0 ? " Page 2 .* is missing from the scans." : ""}$`),
    );
  }
  await press(page, "Done");
  await gone(page.getByLabel("Camera"));
  assert.ok(scores(app)["Ana Díaz"] >= 2);
});
