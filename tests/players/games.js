// Makes and exports the games that the players are tested with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PNG } from "pngjs";

const build = process.env.ORBSMITH_BUILD;
export const target = process.env.ORBSMITH_TARGET;
export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "orbsmith-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function orbsmith(...words) {
  return execFileSync(path.join(build, "bin/orbsmith"), words.map(String), { encoding: "utf8", stdio: "pipe" });
}

/** A project of these files, whose first world is a.world.xml. */
export function project(files, name = "Pile") {
  const folder = fs.mkdtempSync(path.join(scratch, "project-"));
  for (const [file, text] of Object.entries({ "project.xml": `<Project Name="${name}" Start="a.world.xml"/>`, ...files })) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
  return folder;
}

export function world(content, attributes = "") {
  return `<World Resolution="640 360" Background="0.1 0.2 0.3 1" ${attributes}><Layer>
    <WorldSpace Position="320 180">${content}</WorldSpace></Layer></World>`;
}

export function on(event, code) {
  return `<Event Name="${event}"><![CDATA[${code}]]></Event>`;
}

/** A copy of a sample that ships its tests. */
export function sample(name) {
  const folder = fs.mkdtempSync(path.join(scratch, "sample-"));
  fs.cpSync(fs.realpathSync(path.join(build, "share/orbsmith/samples", name)), folder, { recursive: true });
  const file = path.join(folder, "project.xml");
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/<Exclude[^>]*>/, ""));
  // Lua files ship only with a game that has a script.
  fs.writeFileSync(path.join(folder, "scripted.world.xml"), world(on("OnLoad", "local unused")));
  return folder;
}

/** The export's folder, which has been moved to a name that no code page can spell. */
export function exported(folder) {
  const place = fs.mkdtempSync(path.join(scratch, "export-"));
  orbsmith("export", folder, "--for", target, "-o", path.join(place, "first"));
  fs.renameSync(path.join(place, "first"), path.join(place, "vallée-谷 🎈"));
  return path.join(place, "vallée-谷 🎈");
}

const mathTest = `local hash = 0
local function add(number) hash = hash * 31 + string.unpack("i8", string.pack("d", number)) end
for i = 1, 20000 do
  local x = i / 977
  for _, y in ipairs({math.sin(x), math.cos(x), math.tan(x), math.exp(x), math.log(x), math.atan(x, 3), math.asin(1 / (1 + x)),
    math.acos(1 / (1 + x)), x ^ 1.7, 2 ^ x, 10 ^ x, math.log(x, 2), math.log(x, 10), x % 0.3, math.sqrt(x), math.random(),
    tonumber(("%.17g"):format(x * 1e-7)), orb.vec(x, 3):length()}) do add(y) end
end
print(hash, 1e100, -1e-7, 2 ^ 53, 1 / 0, 0 / 0, -(0 / 0), ("%a %5.2f %e %g %i"):format(0.1, 2.675, 1e5, 1e-5, math.mininteger))
local keys = {} for key in pairs({b = 1, a = 2, [3] = 3, ["é"] = 4, Z = 5}) do keys[#keys + 1] = key end
print(table.concat(keys, " "), "a" < "B", require("scripts/雪🎈"), tonumber("0x1p-3"), tonumber("1e-320"))
local ids = {} for _, body in ipairs(orb.getElements("//Body[@Mass > 0.5]")) do ids[#ids + 1] = body.ID end
print(table.concat(ids, " "), orb.getElements("string(1 div 3)"), orb.getElements("sum(//Body/@Angle) * 1000000000000"))
orb.pause(3) orb.quit()`;

function crates(count) {
  const crate = (n) => `<Body Position="${300 + (n * 7) % 23} ${-30 * n}" Angle="${n * 13}"><Shape Type="Polygon" Points="-10 -10 10 -10 10 10 -10 10"/></Body>`;
  return `<StaticBody><Shape Type="Segment" Position="-900 340" Size="1500 340"/></StaticBody>${Array.from({ length: count }, (_, n) => crate(n)).join("")}`;
}

/** A ball that rolls over 40 Areas. */
export function streamedGame() {
  const floor = (n) => `<Shape Type="Segment" Position="${1000 * n - 1000} 300" Size="${1000 * n} 300"/>`;
  return project({
    "a.world.xml": world(`<StaticBody>${Array.from({ length: 40 }, (_, n) => floor(n)).join("")}</StaticBody>
      <Body ID="1000500" Name="Ball" Position="0 280"><Shape Type="Circle" Size="20 20"/>${on("OnUpdate", "self.Velocity = orb.vec(3000, self.Velocity.y)")}</Body>`,
    'AreaSize="1000" ActionRange="1200" CameraTarget="1000500"'),
    "test.lua": 'orb.pause(5) print(orb.find("Ball").Position.y < 300) orb.quit()',
  });
}

/** Each is a title, a function that makes the project, and the path of its test. */
export const runs = [
  ["the Platformer", () => sample("platformer"), "tests/to_the_goal.lua"],
  ["the Cavern", () => sample("cavern"), "tests/way_out.lua"],
  ["the Machines", () => sample("machines"), "tests/wreck_it.lua"],
  ["the Slingshot", () => sample("slingshot"), "tests/all_down.lua"],
  ["the Hill Climb", () => sample("hill-climb"), "tests/over_the_hills.lua"],
  ["Lua's numbers and a pile", () => project({ "a.world.xml": world(on("OnLoad", "") + crates(40)), "test.lua": mathTest, "scripts/雪🎈.lua": "return 7" }), "test.lua"],
  ["a streamed world", streamedGame, "test.lua"],
];

export const runaways = [
  ["script", "while true do end", /ran for over 2 s/],
  ["query", 'orb.getElements("//*[count(//*[count(//*[count(//*[count(//*) > 0]) > 0]) > 0]) > 0]")', /ran for over 2 s/],
  ["recursion", "local function f() return 1 + select(2, pcall(f)) end f()", /error/],
].map(([title, code, complaint]) => [title, () => project({ "a.world.xml": world(on("OnLoad", code) + crates(100)) }), complaint]);

/** What the editor's own build prints for a test, which ends with the hash. */
export function expectedOutput(folder, test) {
  const output = orbsmith("simulate", folder, "--seconds", 60, "--script", path.join(folder, test), "--hash");
  assert.match(output, /hash [0-9a-f]{16}\n$/);
  return output;
}

/** Images, each blending, shaders that only desktop GLSL takes, and text in several scripts. */
export function gallery() {
  const sprite = (x, y, attributes) => `<Sprite Position="${x} ${y}" Size="120 80" ${attributes}/>`;
  const text = (y, words, font) => `<Sprite Position="320 ${y}" Size="600 40" Texture="images/Invisible.png" Font="${font}" Text="${words}"/>`;
  return project({
    "a.world.xml": world(`<StaticBody>
      ${sprite(80, 60, 'Texture="images/cloud.png" Rotation="20"')}${sprite(220, 60, 'Texture="images/ground.png" TileSize="30 30"')}
      ${sprite(360, 60, 'Texture="images/cloud.png" Shader="Outline"')}${sprite(500, 60, 'Shader="Loose"')}
      ${sprite(140, 90, 'Color="1 0 0 0.5" Blending="Add"')}
      ${text(180, "Fine office AVATAR Ж Ω", "ArialBold24")}${text(240, "abc שלום 123 مرحبا بالعالم ♥ 谷 🎈", "Arial24")}${text(300, "Serif", "Serif18")}
      </StaticBody>`),
    "shaders/shader_registry.xml": '<Shaders><Shader Name="Loose" File="loose.glsl"/></Shaders>',
    "shaders/loose.glsl": "vec4 shade() { float sum = 0; for (int i = 0; i < 4; ++i) { sum += uv.x / 4; } return vec4(sum, uv.y * 1, 1, 1); }",
  });
}

/** Fails unless nearly every pixel of `png` is near to what `orbsmith render` draws. */
export function assertRendersAs(png, folder, seconds, shareUnlike = 0.0005) {
  const actual = PNG.sync.read(png);
  const file = path.join(scratch, "expected.png");
  orbsmith("render", folder, "--seconds", seconds, "--size", `${actual.width}x${actual.height}`, "-o", file);
  const expected = PNG.sync.read(fs.readFileSync(file));
  let unlike = 0;
  for (let at = 0; at < actual.data.length; at += 4) {
    unlike += [0, 1, 2].some((part) => Math.abs(actual.data[at + part] - expected.data[at + part]) > 24) ? 1 : 0;
  }
  assert.ok(unlike < shareUnlike * actual.width * actual.height, `${unlike} pixels differ`);
}

const note = (file) => fs.readFileSync(new URL(`../engine/behaviours/${file}`, import.meta.url));
const quitSoon = on("OnLoad", "orb.pause(3) orb.quit()");

/** Each is a title, and a function that makes a game which sounds for three seconds. */
export const noisyGames = [
  ["Ogg music", () => project({ "a.world.xml": world(quitSoon, 'Music="note.ogg"'), "note.ogg": note("note.ogg") })],
  ["A looping mp3", () => project({
    "a.world.xml": world(`${quitSoon}<StaticBody><Sprite Position="320 180" Size="9 9"><Sound Name="a" File="note.mp3"/></Sprite></StaticBody>`),
    "note.mp3": note("note.mp3"),
  })],
];
