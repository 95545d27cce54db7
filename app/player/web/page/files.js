// A page that is opened from the disk may not fetch, but it may load scripts. So the game's files come in scripts.

/** @param {string} address @returns {Promise<void>} */
function loadScript(address) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = () => resolve(script.remove());
    script.onerror = () => reject(new Error(`${address} did not load. If the game came as a zip, unpack all of it first.`));
    document.head.append(script);
  });
}

/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
function bytesOf(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; ++i) {
    bytes[i] = letters.charCodeAt(i);
  }
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>[]} parts @returns {Promise<Uint8Array>} */
async function gunzipped(parts) {
  const stream = new Blob(parts).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Loads all that the game needs to start.
 * @param {Manifest} manifest
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{wasm: Uint8Array, game: Uint8Array}>}
 */
async function loadParts(manifest, showProgress) {
  const count = manifest.engineParts + manifest.gameParts;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  let loaded = 0;
  window.orbsmithPart = (index, base64) => {
    parts[index] = bytesOf(base64);
    showProgress(++loaded / count);
  };
  await Promise.all([loadScript("engine.js"), ...Array.from({ length: count }, (_, index) => loadScript(`data/${index}.js`))]);
  return {
    wasm: await gunzipped(parts.slice(0, manifest.engineParts)),
    game: await gunzipped(parts.slice(manifest.engineParts)),
  };
}

/** @param {Engine} engine @param {Manifest} manifest @param {Uint8Array} joined @returns {void} */
function unpackInto(engine, manifest, joined) {
  let start = 0;
  for (const [path, size] of manifest.files) {
    engine.FS.mkdirTree(`/game/${path}`.replace(/\/[^/]*$/, ""));
    engine.FS.writeFile(`/game/${path}`, joined.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
