// Times class sets on the site beside the native program, in one run. docs/performance.md has the method.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { Host, call, installed } from "../host.js";

const TOP = fileURLToPath(new URL("../../..", import.meta.url));
const NATIVE = process.env.SETWRIGHT ?? path.join(TOP, "target/release/setwright");
const RUNS = 5;

/** In milliseconds: the first run, and the median. @param {() => unknown} work */
async function timed(work) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await sleep(1000);
    const start = performance.now();
    await work();
    times.push(Math.round(performance.now() - start));
  }
  return { first: times[0], median: times.toSorted((one, other) => one - other)[RUNS >> 1] };
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "setwright-"));
const host = new Host();
await host.start();
const executablePath = installed("chromium", "CHROMIUM");
const browser = await chromium.launchPersistentContext(path.join(folder, "browser"), { executablePath });
const page = await browser.newPage();
const start = performance.now();
await page.goto(host.link);
await page.getByText("Welcome to Setwright").waitFor();
console.log(`the first screen: ${Math.round(performance.now() - start)} ms`);

const sheets = {
  "drill.yaml": (await call(page, "open", { kind: "sheet", from: "two-step-equations" })).text,
  "nine.yaml": fs.readFileSync(path.join(TOP, "benches/nine.yaml"), "utf8"),
  "founding.yaml": fs.readFileSync(path.join(TOP, "benches/founding.yaml"), "utf8"),
};
for (const [name, own] of Object.entries(sheets)) {
  const text = `${own.replace(/^seed:.*$/m, "")}\nseed: 1\n`;
  fs.writeFileSync(path.join(folder, name), text);
  await call(page, "add-files", { files: [{ name, bytes: Buffer.from(text).toString("base64") }] });
  const audience = { roster: null, versions: 30, spares: 0, seed: 1 };
  await call(page, "preview", { draft: { path: name, text }, class: audience, earlier: "keep", side: "worksheet" });

  const site = await timed(() =>
    call(page, "build", { path: name, class: audience, earlier: "separate", formats: ["pdf"] }),
  );
  const words = ["build", name, "--versions", "30", "--format", "pdf", "--force"];
  const native = await timed(() => execFileSync(NATIVE, words, { cwd: folder, stdio: "ignore" }));
  console.log(`${name}: native ${native.median} ms; site ${site.median} ms, and ${site.first} ms the first time`);
}
await browser.close();
host.stop();
fs.rmSync(folder, { recursive: true });
