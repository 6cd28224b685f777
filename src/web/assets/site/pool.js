// Runs each job in a worker that has no other, so that a long one holds up nothing and can be stopped.

import { Failure, Unanswered } from "../messages.js";
import { loaded } from "./modules.js";

/** @import {Answer, Waiting} from "../face.js" */
/** @import {Message} from "../types.js" */
/** @import {News, Task} from "./worker.js" */

/** @typedef {{answer: Answer, sent: Blob[], hasChanged: boolean}} Done */

/** Beyond so many at once, jobs wait their turn. Each worker has a memory of its own. */
const MOST_WORKERS = 4;

/** @type {Message} */
const NOT_STARTED = {
  text: "Setwright is not answering this page",
  place: null,
  remarks: ["check the connection, and reload the page; all that was saved is safe"],
};

/** @type {{worker: Worker, calls: Set<string>}[]} */
const idle = [];
/** @type {(() => void)[]} */
const queue = [];
let busy = 0;
/** @type {Set<Worker>} Those whose jobs may change the work. */
const holding = new Set();

/** Closing the page would now lose a step. */
export function isChanging() {
  return holding.size > 0;
}

/** One that has made this call before has what it needs loaded. @param {string} name */
function hire(name) {
  const practised = idle.findLastIndex(({ calls }) => calls.has(name));
  const [known] = idle.splice(practised, 1);
  return known ?? { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }), calls: new Set() };
}

/** @param {Task} task @param {Waiting} waiting @returns {Promise<Done>} */
export async function run(task, waiting) {
  while (busy === MOST_WORKERS) await new Promise((go) => queue.push(() => go(null)));
  busy++;
  const hired = hire(task.name);
  let isSpent = true;
  try {
    const done = await attend(hired.worker, task, waiting);
    isSpent = done.isSpent;
    return { ...done, answer: JSON.parse(done.json) };
  } finally {
    holding.delete(hired.worker);
    hired.calls.add(task.name);
    if (isSpent) hired.worker.terminate();
    else idle.push(hired);
    busy--;
    queue.shift()?.();
  }
}

/**
 * @param {Worker} worker @param {Task} task @param {Waiting} waiting
 * @returns {Promise<Extract<News, {kind: "done"}>>}
 */
function attend(worker, task, { signal, watch }) {
  return new Promise((resolve, reject) => {
    const stop = () => reject(new Unanswered(NOT_STARTED));
    if (signal?.aborted) return stop();
    signal?.addEventListener("abort", stop);
    worker.onerror = stop;
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (data.kind === "stage") watch?.(data.stage);
      if (data.kind === "wants") loaded(data.module).then((module) => worker.postMessage(module), reject);
      if (data.kind === "holding") holding.add(worker);
      // Once its changes are being made, it is too late to stop it.
      if (data.kind === "saving") signal?.removeEventListener("abort", stop);
      if (data.kind === "failed") reject(new Failure({ ...data.trouble, place: null }));
      if (data.kind === "done") resolve(data);
    };
    worker.postMessage(task);
  });
}
