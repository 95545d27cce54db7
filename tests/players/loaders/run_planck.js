// Plays each level of the export in the working folder for two seconds, and prints a line of JSON on each Thing.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { CircleShape } from "planck";

const { Level } = await import(pathToFileURL("orbsmith-planck/index.js"));
const read = (file) => JSON.parse(fs.readFileSync(file, "utf8"));

for (const file of read("levels.json")) {
  const level = new Level(read(file));
  const broken = new Set();
  level.onBreak = (thing) => broken.add(thing);
  level.onSubstep = () => {
    level.things.filter(({ name }) => name === "doomed").forEach((thing) => level.break(thing));
    level.find("pushed")?.body.applyForceToCenter({ x: 500 / level.pixelsPerMetre, y: 0 });
  };
  const own = file === "hosting.flat.json" ? level.layers[0].world.createDynamicBody({ x: 6, y: 6 }) : undefined;
  own?.createFixture(new CircleShape(0.2), 1);
  for (let step = 0; step < Math.round(2 / level.stepSeconds); ++step) {
    level.step();
  }
  if (own) {
    console.log(JSON.stringify({ file, name: "own", y: own.getPosition().y * level.pixelsPerMetre }));
  }
  for (const thing of level.things) {
    const { tag, id, name, isGone, properties, members } = thing;
    const { x, y } = isGone ? { x: 0, y: 0 } : thing.position();
    const isFound = level.find(name) === thing;
    console.log(JSON.stringify({ file, tag, id, name, isGone, broke: broken.has(thing), x, y, isFound, members: members.length, properties }));
  }
}
