/** @param {string} id @returns {HTMLElement} */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Shows the first errors on the page, as text. All of them go to the console. @param {string} line @returns {void} */
function showError(line) {
  const mostShown = 20;
  console.error(line);
  const errors = part("errors");
  errors.hidden = false;
  if (errors.childNodes.length < mostShown) {
    errors.append(`${line}\n`);
  }
}

/** @returns {void} */
function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else if (document.fullscreenEnabled) {
    document.documentElement.requestFullscreen();
  }
}

/** The button shows for a while after the pointer moves. @returns {void} */
function addFullScreenButton() {
  const button = part("fullscreen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    toggleFullScreen();
    part("canvas").focus();
  };
  let timer = 0;
  const wake = () => {
    button.classList.remove("idle");
    clearTimeout(timer);
    timer = setTimeout(() => button.classList.add("idle"), 2500);
  };
  wake();
  addEventListener("pointermove", wake);
  addEventListener("pointerdown", wake);
}

/** SDL takes over the whole page. This keeps for the browser and the page what is theirs. @returns {void} */
function sharePageWithSdl() {
  addEventListener("keydown", (event) => {
    const isFullScreenKey = event.altKey && event.key === "Enter";
    const isBrowserKey = event.metaKey || /^F\d+$/.test(event.key) || (event.ctrlKey && /^Key[RQ]$/.test(event.code));
    if (isFullScreenKey) {
      toggleFullScreen();
    }
    if (isFullScreenKey || isBrowserKey) {
      event.stopImmediatePropagation();
    }
  }, true);
  // SDL would stop following the canvas's size in full screen, and would end the game on a link that is cancelled.
  for (const name of ["fullscreenchange", "webkitfullscreenchange", "beforeunload"]) {
    addEventListener(name, (event) => event.stopImmediatePropagation(), true);
  }
  addEventListener("contextmenu", (event) => event.target !== part("errors") && event.preventDefault());
  part("canvas").addEventListener("pointerdown", () => part("canvas").focus()); // In a frame, keys come only after this.
  part("canvas").addEventListener("webglcontextlost", (event) => event.preventDefault()); // This asks for a new one.
  followPixelRatio();
}

/** A move to another screen changes the pixel ratio, and is no resize. @returns {void} */
function followPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new UIEvent("resize"));
    followPixelRatio();
  }, { once: true });
}

/** @returns {Promise<void>} */
async function startGame() {
  /** @type {Manifest} */
  const manifest = JSON.parse(part("manifest").textContent ?? "");
  const areas = new AreaBlocks(manifest);
  const [{ wasm, game }] = await Promise.all([
    loadParts(manifest, (share) => part("progress").setAttribute("value", String(share))),
    areas.prepare(),
  ]);
  sharePageWithSdl();
  const engine = await createOrbsmithEngine({
    canvas: part("canvas"),
    wasmBinary: wasm,
    print: (line) => console.log(line),
    printErr: (line) => showError(line.replaceAll("/game/", "")),
    readStreamedFile: (path) => areas.read(path.replace(/^\/game\//, "")),
    onGameStarted: () => {
      part("loading").hidden = true;
      addFullScreenButton();
      addTouchKeys(manifest.keys, part("arrows"), part("actions"));
      part("canvas").focus({ preventScroll: true });
    },
    onGameEnded: () => {
      part("progress").hidden = true;
      part("again").hidden = false;
      part("again").onclick = () => location.reload();
    },
  });
  unpackInto(engine, manifest, game);
  document.addEventListener("visibilitychange", () => engine.ccall("orbsmithFallSilent", null, [], []));

  const options = new URLSearchParams(location.search);
  const script = options.get("script");
  const seconds = parseFloat(options.get("seconds") ?? "");
  if (script !== null && seconds >= 0) {
    engine.ccall("orbsmithPlayTest", null, ["string", "number"], [script, seconds]);
  } else {
    engine.ccall("orbsmithPlay", null, ["number"], [seconds]);
  }
}

// On the disk, a browser keeps the details of an error from the page.
addEventListener("error", (event) => showError(`The game has stopped. ${event.error ?? "The browser's console says why."}`));
startGame().catch((error) => {
  part("progress").hidden = true;
  showError(error instanceof Error ? error.message : String(error));
});
