import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { launchChromium, served } from "./browser.js";
import { assertRendersAs, expectedOutput, exported, gallery, noisyGames, on, orbsmith, project, runaways, runs, sample, scratch, streamedGame, world } from "./games.js";

const browser = await launchChromium();
after(() => browser.close());

function onDisk(folder, query = "") {
  return pathToFileURL(path.join(folder, "index.html")).href + query;
}

/** A page that keeps what its console prints, and what it requests. */
async function open(context, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, ...options });
  context.after(() => page.close());
  page.setDefaultTimeout(60_000);
  const [printed, requested] = [[], []];
  page.on("console", (message) => ["log", "error"].includes(message.type()) && printed.push(message.text()));
  page.on("request", (request) => requested.push(request.url()));
  await page.goto(address);
  const said = async (line) => {
    while (!printed.includes(line)) {
      await page.waitForEvent("console", { timeout: 30_000 }).catch(() => assert.fail(`"${line}" is not among: ${printed}`));
    }
    printed.length = 0;
  };
  return { page, printed, requested, said, ended: (frame = page) => frame.locator("#again").waitFor() };
}

async function screenshotOf(page) {
  await page.addStyleTag({ content: "button { display: none }" });
  return page.screenshot();
}

for (const [title, make, script] of runs) {
  test(`The test of ${title} ends with the same hash`, async (context) => {
    const source = make();
    const { printed, ended } = await open(context, onDisk(exported(source), `?script=${script}&seconds=60`));
    await ended();
    assert.equal(`${printed.join("\n")}\n`, expectedOutput(source, script));
  });
}

for (const [title, make, complaint] of runaways) {
  test(`A runaway ${title} is stopped, and shows on the page`, async (context) => {
    const { page, ended } = await open(context, onDisk(exported(make()), "?seconds=0.1"));
    await ended();
    assert.match(await page.locator("#errors").innerText(), complaint);
  });
}

for (const [title, make, deviceScaleFactor] of [["text and shaders", gallery, 1], ["the Platformer on a dense screen", () => sample("platformer"), 2]]) {
  test(`A screenshot of ${title} matches orbsmith render`, async (context) => {
    const source = make();
    const { page, ended } = await open(context, onDisk(exported(source), "?seconds=0.5"), { deviceScaleFactor });
    await ended();
    assertRendersAs(await screenshotOf(page), source, 0.5);
  });
}

test("Behind a server, Areas stream, and nothing else is asked for", async (context) => {
  const folder = exported(streamedGame());
  const address = await served(context, folder);
  const { page, requested, ended } = await open(context, `${address}index.html?seconds=4`);
  await ended();
  assert.equal(await page.locator("#errors").innerText(), "");
  assert.deepEqual(requested.filter((each) => !each.startsWith(address) && !each.startsWith("blob:")), []);
  const blocks = new Set(requested.filter((each) => each.includes("/areas/")));
  assert.ok(blocks.size > 10 && blocks.size < fs.readdirSync(path.join(folder, "areas")).length - 10, `${blocks.size} blocks`);
});

test("It plays in a sandboxed frame, where it cannot fetch", async (context) => {
  const folder = exported(streamedGame());
  fs.writeFileSync(path.join(folder, "outer.html"), '<!DOCTYPE html><iframe sandbox="allow-scripts" src="index.html?seconds=1"></iframe>');
  const { page, ended } = await open(context, `${await served(context, folder)}outer.html`);
  await ended(page.frameLocator("iframe"));
  assert.equal(await page.frameLocator("iframe").locator("#errors").innerText(), "");
});

const echo = on("OnLoad", 'orb.pause(0.1) print("ready")') +
  on("OnKey", 'if key ~= "Left" or key ~= "A" or key ~= "Space" then print(key, down, math.floor(orb.mouse().x + 0.5)) end');

test("It takes keys and the mouse, follows its window, and goes full screen", async (context) => {
  const { page, said } = await open(context, onDisk(exported(project({ "a.world.xml": world(echo) }))));
  await said("ready");
  await page.keyboard.down("KeyW");
  await said("W\ttrue\t0");
  await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  await said("W\tfalse\t0");
  await page.mouse.move(600, 20);
  await page.locator("#fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement !== null);
  await page.keyboard.press("Alt+Enter");
  await page.waitForFunction(() => document.fullscreenElement === null);
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.waitForFunction(() => document.getElementById("canvas").height === 900);
  await page.mouse.click(200, 450, { button: "right" });
  await said("MouseRight\tfalse\t100");
});

test("On a phone, a touch is the mouse, and the keys that the game names are buttons", async (context) => {
  const phone = { viewport: { width: 320, height: 600 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
  const { page, said } = await open(context, onDisk(exported(project({ "a.world.xml": world(echo) }))), phone);
  await said("ready");
  assert.equal(await page.evaluate(() => document.getElementById("canvas").width), 960);
  assert.deepEqual(await page.locator("#arrows button, #actions button").allInnerTexts(), ["←", "Space"]);
  await page.touchscreen.tap(160, 300);
  await said("MouseLeft\tfalse\t320");
  await page.getByLabel("Left").tap();
  await said("Left\tfalse\t320");
});

test("It pauses while it is hidden, and draws again after losing its graphics", async (context) => {
  const source = project({ "a.world.xml": world(`${on("OnLoad", 'orb.pause(0.1) print("ready")')}${on("OnKey", "orb.quit()")}
    ${on("OnUpdate", 'print("step")')}<StaticBody><Sprite Position="320 180" Size="300 200" Texture="images/cloud.png"/></StaticBody>`) });
  const { page, printed, said, ended } = await open(context, onDisk(exported(source)));
  await said("ready");
  const setHidden = (hidden) => page.evaluate(async (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  const framesPass = () => page.evaluate(async () => {
    for (let i = 0; i < 10; ++i) {
      await new Promise(requestAnimationFrame);
    }
  });
  await setHidden(true);
  await framesPass();
  printed.length = 0;
  await framesPass();
  assert.deepEqual(printed, []);
  await setHidden(false);
  await said("step");

  await page.evaluate(() => (window.loser = document.getElementById("canvas").getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext());
  await framesPass();
  await page.evaluate(() => window.loser.restoreContext());
  await framesPass();
  await page.keyboard.press("Space");
  await ended();
  assertRendersAs(await screenshotOf(page), source, 0);
});

test("The Name and an error stay text", async (context) => {
  const markup = "</title></script><img src=x> {{manifest}} &amp;";
  const name = markup.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const { page, ended } = await open(context, onDisk(exported(project({ "a.world.xml": world(on("OnLoad", `error("${markup}")`)) }, name)), "?seconds=0"));
  await ended();
  assert.equal(await page.title(), markup);
  assert.ok((await page.locator("#errors").innerText()).includes(markup));
  assert.equal(await page.locator("img").count(), 0);
});

test("A missing part is named", async (context) => {
  const folder = exported(project({ "a.world.xml": world("") }));
  fs.rmSync(path.join(folder, "data/1.js"));
  const { page } = await open(context, onDisk(folder));
  await page.getByText("data/1.js did not load").waitFor();
});

test("The player is at most 1.5 MB gzipped", () => {
  const folder = exported(project({ "a.world.xml": world("") }));
  const files = fs.readdirSync(folder, { recursive: true }).map((each) => path.join(folder, each)).filter((each) => fs.statSync(each).isFile());
  const size = files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(file)).length, 0);
  assert.ok(size <= 1_500_000, `${size} bytes`);
});

for (const [title, make] of noisyGames) {
  test(`${title} is heard once a key has been pressed`, async (context) => {
    const { page } = await open(context, "about:blank");
    await page.addInitScript(() => {
      const create = AudioContext.prototype.createScriptProcessor;
      AudioContext.prototype.createScriptProcessor = function (...sizes) {
        const node = create.apply(this, sizes);
        globalThis.analyser = this.createAnalyser();
        node.connect(globalThis.analyser);
        return node;
      };
    });
    await page.goto(onDisk(exported(make())));
    await page.waitForFunction(() => globalThis.analyser);
    await page.keyboard.press("KeyK");
    await page.waitForFunction(() => {
      const samples = new Float32Array(globalThis.analyser.fftSize);
      globalThis.analyser.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample > 0.05);
    });
  });
}

test("On a phone, a Character has a button for each of its actions", async (context) => {
  const { page } = await open(context, onDisk(exported(sample("platformer"))), { hasTouch: true, isMobile: true });
  await page.locator("#actions button").waitFor();
  assert.equal(await page.locator("#arrows button").count(), 4);
  assert.deepEqual(await page.locator("#actions button").allInnerTexts(), ["Jump"]);
});

test("The JavaScript module gives the editor's run, with the calls of the C++ library", async (context) => {
  const source = sample("machines");
  const folder = path.join(scratch, "module");
  orbsmith("export", source, "--for", "module", "-o", folder);
  fs.writeFileSync(path.join(folder, "index.html"), "<!doctype html>");
  const { page } = await open(context, `${await served(context, folder)}index.html`);
  const seen = await page.evaluate(async () => {
    const { loadGame } = await import("./orbsmith.js");
    const game = await loadGame();
    const car = game.find("Car");
    const isKey = [game.setKey("Right", true), game.setKey("Rihgt", true)];
    game.watch(game.find("Front wheel"));
    game.setCenterOfAction(undefined);
    while (game.seconds() < 1.999) {
      game.step();
    }
    game.run("print('é', orb.find('Car').Mass)");
    const events = game.takeEvents();
    const sprite = game.sprites(game.resolution()).find(({ texture }) => texture === "images/car.png");
    const complaint = await (async () => game.query("//["))().catch((error) => error.message);
    return {
      isKey, complaint, position: game.pose(car).position, mass: game.property(car, "Mass"), nothing: [game.pose(1), game.customProperty(car, "none")],
      kinds: [...new Set(events.map(({ kind }) => kind))], printed: events.at(-1).text, wheels: game.query("//Joint[@Type='Wheel']").length,
      numbers: sprite.triangles.length, loops: game.loopingSounds().map(({ file }) => file), areas: game.loadedAreas(),
      missing: await loadGame("nowhere").catch((error) => error.message),
    };
  });
  fs.writeFileSync(path.join(scratch, "right.lua"), 'orb.pressKey("Right")');
  orbsmith("simulate", source, "--seconds", 2, "--script", path.join(scratch, "right.lua"), "--save", path.join(scratch, "driven.xml"));
  const [, x, y] = fs.readFileSync(path.join(scratch, "driven.xml"), "utf8").match(/Name="Car" Position="(\S+) ([^"]+)"/);
  assert.deepEqual(seen.position, { x: Number(x), y: Number(y) });
  assert.deepEqual([seen.isKey, seen.mass, seen.nothing, seen.wheels, seen.numbers, seen.areas], [[true, false], 4, [undefined, undefined], 2, 24, []]);
  assert.ok(["WorldStart", "Collide", "Print"].every((kind) => seen.kinds.includes(kind)) && seen.loops.includes("sounds/tune.ogg"));
  assert.match(seen.printed, /é\s4/);
  assert.ok(seen.complaint.length > 0);
  assert.match(seen.missing, /nowhere.files.json did not load/);
});
