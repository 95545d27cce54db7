// Runs one suite of small worlds through a loader, as it is exported, and compares each with Orbsmith's own run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { exported, orbsmith, project, scratch, target } from "../games.js";
import { hosting, named, steered, worlds, xmlOf } from "./worlds.js";

const here = path.dirname(fileURLToPath(import.meta.url));
const source = project({
  "a.world.xml": xmlOf(named),
  "hosting.world.xml": xmlOf(hosting),
  "steered.world.xml": xmlOf(steered),
  ...Object.fromEntries(Object.entries(worlds).map(([title, world]) => [`${title}.world.xml`, xmlOf(world)])),
});
const folder = exported(source);
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8", maxBuffer: 1e8 });

const runners = {
  box2d: () => run(path.join(process.env.ORBSMITH_BUILD, "bin/orbsmith_run_box2d")),
  love() {
    fs.cpSync(path.join(here, "love"), folder, { recursive: true });
    return run("love", ".");
  },
  phaser() {
    fs.symlinkSync(path.join(here, "../node_modules"), path.join(folder, "node_modules"));
    return run(process.execPath, path.join(here, "run_planck.js"));
  },
};
const things = runners[target]().trim().split("\n").map((line) => JSON.parse(line));
const thingsOf = (title) => things.filter(({ file }) => file === `${title}.flat.json`);

/** The Position of each Body and Joint that is left after two seconds, by its ID. */
function ownRun(title) {
  const saved = path.join(scratch, "after.world.xml");
  orbsmith("simulate", path.join(source, `${title}.world.xml`), "--seconds", 2, "--save", saved);
  return new Map([...fs.readFileSync(saved, "utf8").matchAll(/<(?:Body|Joint) ID="(\d+)"([^>]*)>/g)].map(([, id, attributes]) =>
    [Number(id), (attributes.match(/ Position="([^"]*)"/)?.[1] ?? "0 0").split(" ").map(Number)]));
}

for (const [title, { breaks = [] }] of Object.entries(worlds)) {
  test(title, (context) => {
    const ours = ownRun(title);
    const theirs = thingsOf(title).filter(({ tag }) => tag === "Body" || tag === "Joint");
    assert.deepEqual(theirs.filter(({ isGone }) => !isGone).map(({ id }) => id).sort(), [...ours.keys()].sort());
    assert.deepEqual(theirs.filter(({ broke }) => broke).map(({ name }) => name), breaks);
    const gaps = theirs.filter(({ tag, isGone }) => tag === "Body" && !isGone).map(({ id, x, y }) => Math.hypot(x - ours.get(id)[0], y - ours.get(id)[1]));
    context.diagnostic(`${Math.max(...gaps).toFixed(2)} px`);
    assert.ok(gaps.length > 0 && gaps.every((gap) => gap <= 2), `the Bodies are off by ${gaps.map((gap) => gap.toFixed(2))} px`);
  });
}

test("Markers, Sprites, Bodies, TileMaps and Instances are found by Name", () => {
  const found = Object.fromEntries(thingsOf("a").filter(({ isFound }) => isFound).map((thing) => [thing.name, thing]));
  const summary = ({ tag, x, y }) => `${tag} ${Math.round(x)} ${Math.round(y)}`;
  assert.deepEqual(["spawn", "hat", "crate", "map", "prize"].map((name) => summary(found[name])),
    ["Shape 70 80", "Sprite 300 350", "Body 300 380", "TileMap 0 300", "Instance 500 100"]);
  assert.deepEqual(found.spawn.properties, { Wave: 3, Motto: '"谷" \\u0041 ]]\n', Open: false });
  assert.ok(found.prize.members > 0);
});

test("A game can remove a Shape or an Instance in the midst of a step, and push a Body at any number of Substeps", () => {
  const bodies = thingsOf("steered").filter(({ tag, isGone }) => tag === "Body" && !isGone);
  assert.deepEqual(bodies.map(({ name, x, y }) => `${name} ${Math.round(x / 5) * 5} ${Math.round(y / 5) * 5}`), ["faller 100 380", "pushed 200 -100"]);
  assert.ok(thingsOf("steered").every(({ name, isGone }) => name !== "doomed" || isGone));
});

test("A body that the game adds comes to rest on the ground", () => {
  assert.equal(Math.round(thingsOf("hosting").find(({ name }) => name === "own").y / 2) * 2, 390);
});
