// Goes to a class set that was just made, and shows its warnings there.

import { address } from "../dom.js";

/** @import {Made} from "../types.js" */

/** @type {Made | undefined} */
let justBuilt;

/** @param {Made} built */
export function openBuilt(built) {
  justBuilt = built;
  location.hash = address("packet", { path: built.path });
}

/** They are given only once. @param {string} path */
export function buildWarnings(path) {
  const warnings = justBuilt?.path === path ? justBuilt.warnings : [];
  justBuilt = undefined;
  return warnings;
}
