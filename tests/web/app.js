// Starts the app in an empty folder and a real browser on it. A test fails on any console error.
// With FACE=site, the app is the static site, which is given that same folder.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { pinDraws, shakeTiming } from "./chance.js";
import { Host, allowFolders, installed, workIn } from "./host.js";

/** @import {Browser, BrowserContext, Locator, Page} from "playwright-core" */

const BINARY = process.env.SETWRIGHT ?? fileURLToPath(new URL("../../target/debug/setwright", import.meta.url));
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const IS_SITE = process.env.FACE === "site";
/** How many milliseconds to wait for anything before taking it to have failed. The site has one core, and shares it. */
const PATIENCE = IS_SITE ? 120_000 : 25_000;

/** Milliseconds between downloads. Chromium silently drops any beyond ten in a second. */
const DOWNLOAD_GAP = 150;

/** The most milliseconds by which each step is held up, to bring out tests that depend on timing. */
const SHAKE = Number(process.env.SHAKE ?? 0);

const LAPTOP = { width: 1280, height: 720 };

/** @type {Promise<Browser> | undefined} */
let launched;

function browser() {
  return (launched ??= chromium.launch({ executablePath: installed("chromium", "CHROMIUM"), args: FLAGS }));
}
after(async () => (await launched)?.close());

/** @typedef {{isSite?: boolean, hasFolder?: boolean}} Options */

export class App {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "setwright-"));
  link = "";
  /** @type {string[]} */
  errors = [];
  /** @type {Page[]} */
  pages = [];
  /** @type {BrowserContext[]} */
  devices = [];
  /** The test cuts the network, and the browser logs each request that fails. */
  mayFailRequests = false;
  stop = async () => {};
  /** On the site: its host, the teacher's browser, and where that keeps its own files. */
  host = new Host();
  /** @type {BrowserContext | undefined} */
  laptop;
  profile = "";

  /** @param {Options} options */
  constructor({ isSite = IS_SITE, hasFolder = true }) {
    this.isSite = isSite;
    this.hasFolder = hasFolder;
  }

  /** It may be started again after it is stopped. */
  start() {
    return this.isSite ? this.#startSite() : this.#startServer();
  }

  async #startSite() {
    const isFirst = this.profile === "";
    if (isFirst) {
      await this.host.start();
      this.link = this.host.link;
      this.profile = fs.mkdtempSync(path.join(os.tmpdir(), "setwright-browser-"));
      allowFolders(this.profile, this.link);
    }
    const executablePath = installed("chromium", "CHROMIUM");
    const laptop = await chromium.launchPersistentContext(this.profile, {
      executablePath,
      args: FLAGS,
      viewport: LAPTOP,
    });
    this.laptop = laptop;
    this.stop = () => laptop.close();
    if (isFirst && this.hasFolder) await workIn(laptop.pages()[0], this.link, this.folder);
  }

  async #startServer() {
    const server = spawn(BINARY, ["serve", this.folder, "--port", "0", "--no-open"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const exited = once(server, "exit");
    this.stop = async () => void (server.kill(), await exited);
    [this.link] = await once(createInterface(server.stdout), "line");
  }

  /** A new tab: on a device, or else alone on a small laptop. @param {BrowserContext} [device] */
  async newTab(device) {
    const page = await ((device ?? this.laptop)?.newPage() ?? (await browser()).newPage({ viewport: LAPTOP }));
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => {
      const isExpected = this.mayFailRequests && message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isExpected) this.errors.push(message.text());
    });
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    this.pages.push(page);
    return page;
  }

  /** A small phone, whose tabs share what they keep. */
  async newPhone() {
    const phone = await (
      await browser()
    ).newContext({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
    this.devices.push(phone);
    return phone;
  }

  /** The app, in a new tab. */
  async open(hash = "") {
    const page = await this.newTab();
    page.on(
      "request",
      (request) =>
        request.url().includes(new URL(this.link).origin) ||
        request.url().startsWith("data:") ||
        this.errors.push(request.url()),
    );
    await (SHAKE ? page.addInitScript(shakeTiming, SHAKE) : page.addInitScript(pinDraws));
    await page.goto(this.link + hash);
    return page;
  }

  /** A file in the folder, opened from disk in a new tab. @param {string} name @param {BrowserContext} [device] */
  async openFile(name, device) {
    const page = await this.newTab(device);
    await page.goto(pathToFileURL(path.join(this.folder, name)).href);
    return page;
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }

  /** @param {string} name */
  has(name) {
    return fs.existsSync(path.join(this.folder, name));
  }

  /** Runs the command line in the same folder. @param {string} command */
  run(command) {
    return execFileSync(BINARY, command.split(" "), { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }
}

/** @param {string} name @param {(app: App) => Promise<void>} drive @param {Options} options */
export function flow(name, drive, options = {}) {
  test(name, async () => {
    const app = new App(options);
    try {
      await app.start();
      await drive(app);
    } finally {
      await Promise.all(app.pages.map((page) => page.close()));
      await Promise.all(app.devices.map((device) => device.close()));
      await app.stop();
      app.host.stop();
      [app.folder, app.profile].forEach((folder) => folder && fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
      assert.deepEqual(app.errors, []);
    }
  });
}

/** For what only the server does, and for files that the command line wrote. @type {typeof flow} */
export function flowWithServer(name, drive) {
  if (!IS_SITE) flow(name, drive);
}

/** The bytes of the file that a link shows in a new tab. @param {Page} page @param {string} name */
export async function shownFile(page, name) {
  const link = page.getByRole("link", { name });
  if (!IS_SITE)
    return (await page.request.get(await link.evaluate((/** @type {HTMLAnchorElement} */ own) => own.href))).body();
  // A test cannot look into the browser's own viewer of PDFs, so the link that would open it is caught.
  const caught = await page.evaluateHandle(() => {
    /** @type {Promise<string>} */
    const address = new Promise((resolve) => {
      const { click } = HTMLAnchorElement.prototype;
      HTMLAnchorElement.prototype.click = function () {
        HTMLAnchorElement.prototype.click = click;
        if (this.target === "_blank") resolve(this.href);
      };
    });
    return { address };
  });
  await link.click();
  const href = await caught.evaluate(({ address }) => address);
  const save = () =>
    page.evaluate((href) => Object.assign(document.createElement("a"), { href, download: "shown" }).click(), href);
  const [file] = await Promise.all([page.waitForEvent("download"), save()]);
  return fs.readFileSync(await file.path());
}

/** @param {Page | Locator} within @param {string} name @param {"button" | "link" | "tab"} [role] */
export function press(within, name, role = "button") {
  return within.getByRole(role, { name, exact: true }).click({ delay: Math.random() * SHAKE });
}

/**
 * A double click. With no pause both clicks reach one button; with one, the second reaches the button that took its place.
 * @param {Page} page @param {string} name @param {boolean} pause
 */
export async function pressTwice(page, name, pause) {
  const control = page.getByRole("button", { name, exact: true }).first();
  const element = await control.elementHandle();
  await control.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (pause) await until(async () => !(await element?.evaluate((own) => own.isConnected)));
  }
}

/** Waits for some text to be on screen. @param {Page | Locator} within @param {string | RegExp} text */
export function sees(within, text) {
  return within.getByText(text).filter({ visible: true }).first().waitFor();
}

/** Waits until nothing that matches is left, however many there were. @param {Locator} locator */
export function gone(locator) {
  return locator.first().waitFor({ state: "detached" });
}

/** Waits for something to come true that shows only on disk or in passing. @param {() => boolean | Promise<boolean>} holds */
export async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < PATIENCE / 50, `it never came true: ${holds}`);
    await sleep(50);
  }
}

/** @param {Page} page @param {string} name @param {"button" | "link"} [role] */
export async function download(page, name, role = "link") {
  await sleep(DOWNLOAD_GAP);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name, role)]);
  return fs.readFileSync(await file.path());
}

/** @param {string} name @param {string | Buffer} contents */
export function file(name, contents) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
}

/** Demands a name of every control on screen, and that none is cut off at the side. @param {Page} page */
export async function usable(page) {
  const unnamed = (await page.locator("body").ariaSnapshot())
    .split("\n")
    .filter((line) =>
      /^\s*- (button|link|tab|textbox|searchbox|combobox|spinbutton|checkbox|radio)(:|$| \[)/.test(line),
    );
  assert.deepEqual(unnamed, []);
  assert.ok(await page.locator("main").evaluate((main) => main.scrollWidth <= main.clientWidth));
}
