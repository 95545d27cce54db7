// Plays the Machines sample in a loader's example, as it is exported.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launchChromium, served } from "../browser.js";
import { assertRendersAs, exported, sample, scratch, target } from "../games.js";

const here = path.dirname(fileURLToPath(import.meta.url));
const source = sample("machines");
const folder = exported(source);
const farBank = 1100;
/** The examples draw text in a font of their own, the water with no shader, and no particles. */
const shareUnlike = 0.07;

const examples = {
  async phaser(context) {
    fs.symlinkSync(path.join(here, "../node_modules"), path.join(folder, "node_modules"));
    const browser = await launchChromium();
    context.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${await served(context, folder)}index.html`);
    await page.evaluate(async () => Object.assign(window, await import("./main.js")) && null);
    await page.waitForFunction(() => window.game.scene.scenes[0]?.views.length > 0);
    assertRendersAs(await page.screenshot(), source, 0.5, shareUnlike);
    await page.keyboard.down("ArrowRight");
    await page.waitForFunction((x) => window.level.find("Car").position().x > x, farBank, { timeout: 90_000 });
    assert.ok(await page.evaluate(() => window.level.find("Car").position().y < 560));
    assert.deepEqual(errors, []);
  },

  // The example's own main.lua runs, with a hand on its keys and an eye on its screen.
  love() {
    fs.appendFileSync(path.join(folder, "main.lua"), `
      local frame, update = 0, love.update
      function love.errorhandler(message) print(debug.traceback(message)) os.exit(1) end
      function love.keyboard.isDown(key) return frame > 2 and key == "right" end
      function love.update()
        frame = frame + 1
        update(0.25)
        if frame == 2 then love.graphics.captureScreenshot("start.png") end
        local x, y = level:find("Car"):getPosition()
        if x > ${farBank} or frame > 60 then print(x > ${farBank} and y < 560 and "across" or x .. " " .. y) love.event.quit() end
      end`);
    fs.appendFileSync(path.join(folder, "conf.lua"), `
      local conf = love.conf
      function love.conf(settings) conf(settings) settings.identity = "test" settings.modules.audio = false end`);
    assert.equal(execFileSync("love", ["."], { cwd: folder, encoding: "utf8", env: { ...process.env, XDG_DATA_HOME: scratch } }), "across\n");
    assertRendersAs(fs.readFileSync(path.join(scratch, "love/test/start.png")), source, 0.5, shareUnlike);
  },

  async box2d() {
    const game = spawn(path.join(process.env.ORBSMITH_BUILD, "bin/orbsmith_box2d_example"), { cwd: folder, stdio: "inherit" });
    const ended = new Promise((resolve) => game.on("exit", resolve));
    execFileSync("xdotool", ["search", "--sync", "--name", "^Yard$"], { timeout: 60_000 });
    await sleep(1000);
    game.kill("SIGTERM"); // SDL takes this for a request to quit.
    assert.equal(await ended, 0);
  },
};

test(`The example for ${target} plays the Machines sample`, examples[target]);
