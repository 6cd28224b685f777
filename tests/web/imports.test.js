// The pages' modules import each other in no circle.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const ASSETS = new URL("../../src/web/assets/", import.meta.url);

test("no module imports itself by way of others", () => {
  const cleared = new Set();
  const follow = (/** @type {URL} */ module, /** @type {string[]} */ importers) => {
    const name = module.href.slice(ASSETS.href.length);
    assert.ok(!importers.includes(name), [...importers, name].join(" → "));
    if (cleared.has(name)) return;
    for (const [, path] of fs.readFileSync(module, "utf8").matchAll(/^(?:import|export) [^;]*? from "(\.[^"]+)";/gm)) {
      follow(new URL(path, module), [...importers, name]);
    }
    cleared.add(name);
  };
  follow(new URL("app.js", ASSETS), []);
  for (const name of ["start", "practice", "worker"]) follow(new URL(`site/${name}.js`, ASSETS), []);
  assert.ok(cleared.has("dom.js") && cleared.has("site/tree.js"));
});
