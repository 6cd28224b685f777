// A small class set to grade, and its scores as the command line has them.

/** @import {App} from "./app.js" */

export const HOSTILE = "<img src=x onerror=alert(1)>";

/** Every paper's keys are 6, 7 and 9. @param {App} app */
export function quiz(app, tab = "collect") {
  const problem = (/** @type {number} */ key) =>
    `  - {id: p${key}, params: {a: 1..50}, ask: 'Add ${key} to {{ a }} and take it off.', answer: ${key}}\n`;
  app.write("quiz.yaml", `title: Quiz\nproblems:\n${[6, 7, 9].map(problem).join("")}`);
  app.write("class.txt", `Ana Díaz\nBen Okafor\n${HOSTILE}\n`);
  app.run("build quiz.yaml --seed 1 --roster class.txt --format html");
  return `#/packet?path=output/quiz&tab=${tab}`;
}

/** Grades a table on the command line. @param {App} app @param {string} text */
export function handIn(app, text) {
  app.write("given.csv", text);
  app.run("grade output/quiz given.csv --scores-only");
}

/** Everyone with a score, as the command line marks what the app has kept. @param {App} app @returns {any[]} */
export function results(app) {
  return JSON.parse(app.run("grade output/quiz --json --dry-run")).students;
}

/** @param {App} app */
export function scores(app) {
  return Object.fromEntries(results(app).map(({ student, score }) => [student, score]));
}

/** Each version's code and its answers, in the order of the key. @param {App} app */
export function keys(app) {
  const [, ...rows] = app.read("output/quiz/keys/key.csv").trim().split(/\r?\n/);
  return rows.map((row) => row.split(",")).map(([, code, ...answers]) => ({ code, answers }));
}
