// The site's draws, keys and marks are those of the native program, and of the first release.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { flow } from "../app.js";
import { call } from "../host.js";

/** @import {Page} from "playwright-core" */
/** @import {App} from "../app.js" */

const TESTS = fileURLToPath(new URL("../..", import.meta.url));

/** @param {Page} page @param {string} sheet @param {{names?: string, versions?: number, seed: number}} audience */
function build(page, sheet, { names, versions, seed }) {
  const roster = names ? { source: { text: names }, map: [] } : null;
  const audience = { roster, versions: versions ?? null, spares: 0, seed };
  return call(page, "build", { path: sheet, class: audience, earlier: "keep", formats: ["md"] });
}

/** @param {Page} page @param {string} path @param {string} name @param {Buffer | string} contents */
async function receive(page, path, name, contents) {
  const { stamp } = await call(page, "packet", { path });
  const file = { name, bytes: Buffer.from(contents).toString("base64") };
  const step = { receive: [{ file, points: false, apart: false, columns: [], corrections: [] }] };
  return (await call(page, "grade", { path, stamp, step, confirmed: true })).packet;
}

/** @param {App} app @param {string} packet @returns {any} */
const record = (app, packet) => JSON.parse(app.read(`${packet}/packet.json`));

flow("the golden draws", async (app) => {
  const page = await app.open();
  const games = (await call(page, "open", { kind: "sheet", from: "games" })).text;
  app.write("games.yaml", games.replace(/^seed:.*$/m, ""));
  await build(page, "games.yaml", { names: "Ana Díaz\nBen O'Neil\n", seed: 2026 });
  const { instances, versions } = record(app, "output/games");
  assert.deepEqual(
    instances.map((/** @type {any} */ { params }) => Object.values(params).join(" ")),
    ["5 11 9 2 1 2", "3 [10, 11, 12]", "22 3 [1, 2]", "4 10 3 3 3 1", "4 [13, 19, 16, 22]", "8 3 [1, 2]"],
  );
  assert.deepEqual([versions[0].code, versions[1].code], ["W8B3", "K4K8"]);

  const drawn = async (/** @type {string} */ text, /** @type {number} */ seed) =>
    (await call(page, "draw", { problem: { draft: { path: null, text } }, seed })).params;
  const pools =
    "a: 1..10^30, b: [-9..-1, 1..9], c: [1/2, 0.75], d: [red, blue], e: {pick: 3, from: 1..b^2 + 2}, f: names";
  assert.match(
    await drawn(`id: pools\nparams: {${pools}}\nanswer: a`, 7),
    /49685618937077853573787006346.*-4.*1\/2.*blue.*18, 2, 5.*Farid/,
  );
  // Each of these searches ends on its limit of steps, so it shows that they are counted alike.
  for (const name of fs.readdirSync(path.join(TESTS, "draws-by-steps"))) {
    const problem = fs.readFileSync(path.join(TESTS, "draws-by-steps", name), "utf8");
    assert.match(await drawn(problem, 3), /\b98629\b/, name);
    assert.match(await drawn(problem.replace('require: ["', 'require: ["true or '), 3), /\b33060\b/, name);
  }
});

/** @param {string} student @param {unknown} score @param {[string, any][]} marks */
function lines(student, score, marks) {
  const line = (/** @type {[string, any]} */ [label, { given, verdict, points, dropped }]) =>
    `${student} ${label}: ${given} is ${verdict}, ${Number(points)}${dropped ? ", dropped" : ""}`;
  return [`${student}: ${Number(score)}`, ...marks.map(line).sort()];
}

/** @param {any} packet @param {string} file */
function gradesAs({ grades }, file) {
  const marksOf = (/** @type {any} */ own) =>
    own.marks.map((/** @type {number} */ at) => [grades.marks[at].label, grades.marks[at]]);
  const present = grades.students.filter((/** @type {any} */ own) => own.score !== null);
  const found = present.flatMap((/** @type {any} */ own) => lines(own.name, own.score, marksOf(own)));
  const { students } = JSON.parse(fs.readFileSync(file, "utf8"));
  assert.deepEqual(
    found,
    students.flatMap((/** @type {any} */ own) => lines(own.student, own.score, Object.entries(own.marks))),
  );
}

flow("folders of format 1 grade as the first release graded them, with a late file too", async (app) => {
  const page = await app.open();
  const fixtures = [
    ["paper", "paper", "late.txt"],
    ["quiz", "quiz", "late.csv"],
    ["app", "app/output/friday-review", "late.txt"],
  ];
  for (const [name, packet, late] of fixtures) {
    const fixture = path.join(TESTS, "format-1-folders", name);
    fs.cpSync(path.join(fixture, "folder"), path.join(app.folder, name), { recursive: true });
    gradesAs(await call(page, "packet", { path: packet }), path.join(fixture, "marks.json"));
    await receive(page, packet, late, fs.readFileSync(path.join(fixture, late)));
    gradesAs(await call(page, "packet", { path: packet }), path.join(fixture, "marks-with-late.json"));
  }
});

/** A diff of the whole of two long texts would take minutes. @param {string} found @param {string} wanted */
function sameLines(found, wanted) {
  const lines = found.split("\n");
  wanted.split("\n").forEach((line, at) => assert.equal(lines[at], line));
  assert.equal(found.length, wanted.length);
}

flow("every problem of the bank is drawn, worded and marked as the native program does it", async (app) => {
  app.host.withoutNewStacks();
  const page = await app.open();
  /** @type {{id: string, hasTiers: boolean}[]} */
  const cards = (await call(page, "bank", {})).cards;
  assert.ok(cards.length > 700);
  const tiers = ["easy", "medium", "hard"];
  const entries = cards.map(({ id, hasTiers }, at) => (hasTiers ? { use: id, tier: tiers[at % 3] } : id));
  app.write("all.yaml", JSON.stringify({ title: "All", seed: 11, problems: entries }));
  app.write("class.txt", "Ana\nBen\n");
  await build(page, "all.yaml", { names: "Ana\nBen\n", seed: 11 });
  app.run("build all.yaml --roster class.txt --format md --out native");

  // Ana hands in her own key, and Ben hands in hers too.
  const [headings, anas] = app.read("native/keys/key.csv").split(/\r?\n/);
  const bens = anas.replace(/^Ana,\w+/, `Ben,${record(app, "native").versions[1].code}`);
  app.write("given.csv", [headings, anas, bens].join("\n"));
  app.run("grade native given.csv --scores-only");
  await receive(page, "output/all", "given.csv", app.read("given.csv"));
  assert.match(app.read("native/results/marks.csv"), /,correct,[^]*,wrong,/);
  for (const name of ["packet.json", "keys/key.csv", "results/marks.csv"]) {
    sameLines(app.read(`output/all/${name}`), app.read(`native/${name}`));
  }
  // A figure's name comes from its floats, whose last digits may differ.
  const words = (/** @type {string} */ name) => app.read(name).replace(/figures\/\w+/g, "");
  sameLines(words("output/all/keys/solutions.md"), words("native/keys/solutions.md"));
});
