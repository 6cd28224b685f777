// Runs one job at a time. A job cannot wait for a file, a lock or a module, so it is run again with each that it
// turns out to need. Only the run that lacked nothing counts, and only its changes are made.

import { Unsaved, apply } from "./changes.js";
import { Run, helpers, useRun, useWaitingWork } from "./host.js";
import { Locks } from "./locks.js";
import { Tree } from "./tree.js";
import { troubleOf } from "./troubles.js";

/** @import {Stage} from "../face.js" */
/** @import {Folder} from "./places.js" */
/** @import {Trouble} from "./troubles.js" */

/**
 * @typedef {object} Task
 * @property {string} name
 * @property {string} json
 * @property {Folder} [folder]
 * @property {Blob} [file] It comes with the request.
 * @property {boolean} [isAlone] No other job changes anything meanwhile.
 *
 * @typedef {{kind: "stage", stage: Stage} | {kind: "wants", module: string} | {kind: "holding" | "saving"}
 *   | {kind: "failed", trouble: Trouble}
 *   | {kind: "done", json: string, sent: Blob[], hasChanged: boolean, isSpent: boolean}} News
 */

/** A module's memory never shrinks, so a worker that has grown past this is replaced. */
const MOST_KEPT_BYTES = 600e6;
/** How often a job starts again because its files changed under it. */
const MOST_RESTARTS = 5;

/** @type {Promise<{call: (name: string, request: Uint8Array) => string | undefined}> | undefined} */
let caller;
let hasAllJobs = false;
/** @type {WebAssembly.Memory[]} */
const memories = [];
/** @type {(module: WebAssembly.Module) => void} */
let takeModule = () => {};

/** @param {News} news */
const tell = (news) => postMessage(news);

/** @param {string} name */
async function load(name) {
  const loaded = new Promise((resolve) => (takeModule = resolve));
  tell({ kind: "wants", module: name });
  const [bindings, code] = await Promise.all([import(`../modules/${name}.js`), loaded]);
  const { memory, do_waiting_work } = await bindings.default({ module_or_path: code });
  memories.push(memory);
  if (name === "early" || name === "jobs") useWaitingWork(do_waiting_work);
  return bindings;
}

/** The small module answers until a call comes that it does not know. @param {string} name @param {Uint8Array} request */
async function call(name, request) {
  const answer = (await (caller ??= load("early"))).call(name, request);
  if (answer !== undefined) return answer;
  if (hasAllJobs) throw new Error(`there is no call ${name}`);
  caller = load("jobs");
  hasAllJobs = true;
  return (await caller).call(name, request) ?? "";
}

/** @param {Task} task @param {Locks} locks @returns {Promise<Run & {json: string}>} */
async function settle({ name, json, folder, file }, locks) {
  const request = new TextEncoder().encode(json);
  let tree = new Tree(folder?.handle);
  for (let restarts = 0; restarts < MOST_RESTARTS;) {
    const run = useRun(new Run(tree, locks, file, (stage) => tell({ kind: "stage", stage })));
    const answer = await call(name, request);
    // The command line and other programs heed no lock of a browser's.
    const mayBeOvertaken = !run.isInVain && run.view.changes.length > 0 && folder?.isReal;
    const isStale = run.view.isStale || (mayBeOvertaken && !(await tree.isCurrent(locks.folders)));
    if (!run.isInVain && !isStale) return Object.assign(run, { json: answer });

    for (const wanted of run.modules) helpers.set(wanted, await load(wanted));
    if (run.folders.size > 0) {
      tell({ kind: "holding" });
      await locks.add(run.folders);
    }
    if (isStale) restarts++;
    if (isStale || run.folders.size > 0) tree = tree.forgotten();
    await tree.load(run.view.wants);
  }
  throw new DOMException("", "NotReadableError");
}

/** @param {Task} task */
async function work(task) {
  const locks = new Locks(task.folder?.id ?? "");
  try {
    if (task.isAlone) await locks.exclude();
    const { json, view, sent } = await settle(task, locks);
    const hasChanged = view.changes.some((change) => change.kind === "write" || change.kind === "move");
    if (task.folder && hasChanged) {
      tell({ kind: "saving" });
      await locks.share();
      await apply(task.folder.handle, view.changes);
    }
    const isSpent = memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) > MOST_KEPT_BYTES;
    tell({ kind: "done", json, sent, hasChanged, isSpent });
  } catch (error) {
    const isKept = error instanceof Unsaved && error.isKept;
    tell({ kind: "failed", trouble: troubleOf(error instanceof Unsaved ? error.cause : error, isKept) });
  } finally {
    locks.release();
    useRun(null);
  }
}

onmessage = ({ data }) => (data instanceof WebAssembly.Module ? takeModule(data) : void work(data));
