import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { after, test } from "node:test";
import { expectedOutput, exported, noisyGames, on, project, runaways, runs, scratch, target, world } from "./games.js";

const isWindows = target === "windows";
const env = { ...process.env, LANG: "C.UTF-8", WINEPREFIX: path.join(scratch, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" };
if (isWindows) {
  execFileSync("wineboot", ["--init"], { env, stdio: "ignore" });
  after(() => spawnSync("wineserver", ["--kill"], { env }));
}

function programIn(folder) {
  const name = fs.readdirSync(folder).find((each) => !["data", "LICENCES.txt", ".orbsmith-export"].includes(each));
  return path.join(folder, name);
}

function commandFor(folder, ...words) {
  return isWindows ? ["wine", [programIn(folder), ...words]] : [programIn(folder), words];
}

function play(folder, ...words) {
  return spawnSync(...commandFor(folder, ...words), { env, cwd: scratch, encoding: "utf8", timeout: 120_000 });
}

for (const [title, make, script] of runs) {
  test(`The test of ${title} ends with the same hash`, () => {
    const source = make();
    const outcome = play(exported(source), "--seconds", "60", "--script", path.relative(scratch, path.join(source, script)));
    assert.equal(outcome.stdout, expectedOutput(source, script), outcome.stderr);
  });
}

for (const [title, make, complaint] of runaways) {
  test(`A runaway ${title} is stopped`, () => {
    const outcome = play(exported(make()), "--seconds", "0.1");
    assert.match(outcome.stderr, complaint);
    assert.equal(outcome.status, 1);
  });
}

test("The program needs only the system's own libraries", () => {
  const headers = execFileSync("objdump", ["-p", programIn(exported(project({ "a.world.xml": world("") })))], { encoding: "utf8", maxBuffer: Infinity });
  const needed = [...headers.matchAll(/(?:NEEDED|DLL Name:)\s+(\S+)/g)].map((match) => match[1]);
  assert.ok(needed.length > 0);
  const systems = /^(libc\.so|libm\.so|ld-linux|(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|shell32|user32|version|winmm)\.dll)/i;
  assert.deepEqual(needed.filter((name) => !systems.test(name)), []);
});

test("A game without its data says what to do", () => {
  const folder = exported(project({ "a.world.xml": world("") }));
  fs.rmSync(path.join(folder, "data"), { recursive: true });
  assert.match(play(folder).stderr, /Unpack the whole game/);
});

test("The window has the project's Name, and takes keys and the mouse", { timeout: 120_000 }, async (context) => {
  const script = on("OnLoad", 'orb.pause(0.2) print("ready")') + on("OnKey", 'if down then print(key, math.floor(orb.mouse().x + 0.5)) end');
  const game = spawn(...commandFor(exported(project({ "a.world.xml": world(script) }, "Vallée"))), { env, stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => game.kill());
  const lines = readline.createInterface(game.stdout)[Symbol.asyncIterator]();
  const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8" }).trim();
  assert.equal((await lines.next()).value, "ready");
  const window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Vall");
  xdotool("windowfocus", "--sync", window, "mousemove", "--window", window, "100", "100", "click", "1");
  assert.equal((await lines.next()).value, "MouseLeft\t100");
  xdotool("key", "w");
  assert.equal((await lines.next()).value, "W\t100");
  xdotool("key", "ctrl+q");
  assert.deepEqual(await once(game, "exit"), [0, null]);
});

for (const [title, make] of noisyGames) {
  test(`${title} reaches the sound device`, { timeout: 60_000 }, () => {
    const heard = path.join(scratch, "heard.raw");
    fs.rmSync(heard, { force: true });
    spawnSync(...commandFor(exported(make())), { env: { ...env, SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILE: "heard.raw" }, cwd: scratch, timeout: 50_000 });
    assert.ok(fs.readFileSync(heard).filter((byte) => byte !== 0).length > 10_000);
  });
}
