import createEngine from "./orbsmith-engine.js";

/** @template T @param {T | Error} result @returns {T} */
function unlessError(result) {
  if (result instanceof Error) {
    throw result;
  }
  return result;
}

/** @param {URL} folder @param {string} path @returns {Promise<Response>} */
async function download(folder, path) {
  const response = await fetch(new URL(path.split("/").map(encodeURIComponent).join("/"), folder));
  if (!response.ok) {
    throw new Error(`${response.url} did not load: the server answered ${response.status}`);
  }
  return response;
}

/** @type {typeof import("./orbsmith.d.ts").loadGame} */
export async function loadGame(address = new URL("data/", import.meta.url)) {
  const folder = new URL(String(address).replace(/\/?$/, "/"), location.href);
  /** @type {string[]} */
  const paths = await (await download(folder, "files.json")).json();
  // Each game has an engine of its own, so its memory goes with it.
  const engine = await createEngine({ readStreamedFile: () => undefined });
  const waiting = paths.values();
  const downloadTheRest = async () => {
    for (const path of waiting) {
      const bytes = new Uint8Array(await (await download(folder, path)).arrayBuffer());
      engine.FS.mkdirTree(`/game/${path}`.replace(/\/[^/]*$/, ""));
      engine.FS.writeFile(`/game/${path}`, bytes, { canOwn: true });
    }
  };
  const downloadsAtOnce = 8;
  await Promise.all(Array.from({ length: downloadsAtOnce }, downloadTheRest));
  const game = unlessError(engine.gameOrError());
  game.query = (xpath) => unlessError(game.queryOrError(xpath));
  return game;
}
