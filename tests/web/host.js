// Serves the static site as the plainest host would, and gives a browser a real folder to keep its work in.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** @import {Page} from "playwright-core" */

export const SITE = process.env.SITE ?? fileURLToPath(new URL("../../target/site", import.meta.url));
/** A host may put the site anywhere. */
const PLACE = "/maths/setwright/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** The folder that all but the site's pages are in. */
export function assetsName() {
  assert.ok(fs.existsSync(SITE), "build the site first, with .ci/site");
  return fs.readdirSync(SITE).find((name) => name.startsWith("assets-")) ?? "";
}

export class Host {
  link = "";
  /** @type {string[]} The paths of all that it has been asked for. */
  requests = [];
  /** A test may have it serve other files. @type {(name: string) => Buffer | string} */
  read = (name) => fs.readFileSync(path.join(SITE, name));
  #server = http.createServer((request, response) => {
    const name = decodeURIComponent(request.url ?? "")
      .replace(PLACE, "")
      .replace(/(^|\/)$/, "$1index.html");
    this.requests.push(name);
    try {
      const contents = this.read(name);
      const type = TYPES[path.extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type }).end(contents);
    } catch {
      response.writeHead(name === "/favicon.ico" ? 204 : 404).end();
    }
  });

  async start() {
    assetsName();
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.link = `http://127.0.0.1:${port}${PLACE}`;
  }

  /** As in a browser that cannot give deep work a new stack. */
  withoutNewStacks() {
    const { read } = this;
    this.read = (name) => (name.endsWith("site/host.js") ? `delete WebAssembly.promising;${read(name)}` : read(name));
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** Writes a profile for Chromium in which a site may use any folder that it is given. @param {string} profile @param {string} link */
export function allowFolders(profile, link) {
  const allowed = { [`${new URL(link).origin},*`]: { setting: 1 } };
  const exceptions = { file_system_read_guard: allowed, file_system_write_guard: allowed };
  // It would ask the network about each file that is written.
  const safebrowsing = { enabled: false };
  fs.mkdirSync(path.join(profile, "Default"));
  fs.writeFileSync(
    path.join(profile, "Default/Preferences"),
    JSON.stringify({ profile: { content_settings: { exceptions } }, safebrowsing }),
  );
}

/** No test can work the system's dialog, so the folder is dropped on the page, and the dialog then gives that. @param {Page} page @param {string} folder */
export async function pickFolder(page, folder) {
  await page.evaluate(() => {
    addEventListener("dragover", (event) => event.preventDefault());
    const dropped = new Promise((resolve) =>
      addEventListener("drop", (event) => {
        event.preventDefault();
        resolve(/** @type {any} */ (event.dataTransfer).items[0].getAsFileSystemHandle());
      }),
    );
    Object.assign(window, { showDirectoryPicker: () => dropped });
  });
  const session = await page.context().newCDPSession(page);
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
  }
}

/** Has the site keep its work in a folder from now on. @param {Page} page @param {string} link @param {string} folder */
export async function workIn(page, link, folder) {
  await page.goto(`${link}NOTICE.txt`);
  await pickFolder(page, folder);
  await page.evaluate(async (assets) => {
    const { changePlaces, newPlace } = await import(`./${assets}/site/places.js`);
    const place = newPlace("Term", await showDirectoryPicker({ id: "", mode: "readwrite" }));
    await changePlaces((/** @type {any} */ places) => ((places.current = place.id), places.all.push(place)));
  }, assetsName());
}

/** Makes a call as the screens do, and gives its value. @param {Page} page @param {string} name @param {unknown} request @returns {Promise<any>} */
export function call(page, name, request) {
  const own = async (/** @type {[string, string, unknown]} */ [assets, name, request]) => {
    const api = await import(`./${assets}/api.js`);
    return api
      .call(name, request)
      .catch((/** @type {any} */ error) => Promise.reject(new Error(JSON.stringify(error.detail))));
  };
  return page.evaluate(own, /** @type {[string, string, unknown]} */ ([assetsName(), name, request]));
}

/** @param {string} program @param {string} variable */
export function installed(program, variable) {
  const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, program));
  const found = process.env[variable] ?? onPath.find((file) => fs.existsSync(file));
  assert.ok(found, `install ${program}, or name the browser in ${variable}`);
  return found;
}
