// A worker that fetches one module and compiles it. The modules are packed with xz, which makes them a quarter
// smaller than gzip does, and small on a host that compresses nothing.

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(new URL(`../modules/${name}`, import.meta.url));
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {string} name */
async function compiled(name) {
  const bindings = new URL("../modules/xz.js", import.meta.url).href;
  const [xz, code, packed] = await Promise.all([import(bindings), fetched("xz.wasm"), fetched(`${name}.wasm.xz`)]);
  await xz.default({ module_or_path: code });
  return WebAssembly.compile(xz.unpack(packed));
}

onmessage = async ({ data }) => postMessage(await compiled(data).catch(() => null));

export {};
