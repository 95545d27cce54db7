#include "editor/core/commands/selection_commands.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/physics/poses.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/menus/menus.h"
#include "engine/timeline/test_script.h"

#include <QMainWindow>

namespace orb {

namespace {

using Timing = Command::Timing;

bool isPaused(const Workspace& workspace) {
    return workspace.isPlaying() && workspace.current().play->isPaused;
}

void settle(Transaction& edit, const Ids& roots) {
    const Ids bodies = bodiesOf(edit.world(), roots);
    const Result<World> after = bodies.empty() ? failure("select the Bodies that should drop")
                                               : settled(edit.world(), {bodies.begin(), bodies.end()});
    if (!after) {
        Transaction::refuse("Not settled: " + after.error());
    }
    takePoses(edit, *after, bodies);
}

Result<std::string> testScriptFor(const OpenWorld& world, const fs::path& file) {
    return world.isRunAsAuthored && world.lastRun
               ? testScriptOf(*world.lastRun, world.assets().pathTo(world.exportedFile()),
                              world.assets().pathTo(file))
               : failure("the run did not start from the level as it is. Play it again with F5");
}

void saveRunAsTest(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    OpenWorld& world = workspace.current();
    workspace.runs.steer(&Playtest::cancelCatchUp);
    const fs::path root = world.hasOwnFolder() ? world.assets().root : shell.files.startFolder();
    const fs::path suggestion = (isFolder(root / "tests") ? root / "tests" : root) / "run.lua";
    if (const Result<std::string> script = testScriptFor(world, suggestion); !script) {
        workspace.notify("No test was saved: " + script.error());
        return;
    }
    chooseFileToWrite(shell.window, "Save Run as Test", suggestion, ".lua")
        .then(world.document, [&workspace, &world](const fs::path& file) {
            if (file.empty()) {
                return;
            }
            const Result<> saved = testScriptFor(world, file).and_then([&](const std::string& script) {
                return writeFile(file, script, Replacing::anything());
            });
            workspace.notify(
                saved
                    ? fmt::format("Saved {}. Its second line says how to run it{}", file.filename().string(),
                                  world.document.isModified() ? ", once the world is saved too" : "")
                    : "No test was saved: " + saved.error());
        });
}

void saveWayAsTest(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    OpenWorld& world = workspace.current();
    const fs::path root = world.hasOwnFolder() ? world.assets().root : shell.files.startFolder();
    chooseFileToWrite(shell.window, "Save the Way as a Test",
                      (isFolder(root / "tests") ? root / "tests" : root) / "way.lua", ".lua")
        .then(world.document,
              [&workspace, &world, report = *workspace.exploration.report()](const fs::path& file) {
                  if (file.empty()) {
                      return;
                  }
                  const Result<> saved =
                      writeFile(file,
                                robot::testScriptOf(report, world.assets().pathTo(world.exportedFile()),
                                                    world.assets().pathTo(file)),
                                Replacing::anything());
                  workspace.notify(saved ? fmt::format("Saved {}. Its second line says how to run it",
                                                       file.filename().string())
                                         : "No test was saved: " + saved.error());
              });
}

std::vector<Command> robotCommands(const Shell& shell) {
    Exploration& robot = shell.workspace.exploration;
    const auto explore = [&](const std::string& goal) {
        robot.start({goal});
        shell.panels.showPanel("Explore");
    };
    const auto hasWay = [&] { return robot.report() != nullptr && robot.report()->way; };
    return {
        {.id = "explore",
         .text = "Explore",
         .keys = {"F8"},
         .help = "A robot looks for a way to the goal, and shades where a player can get to.",
         .timing = Timing::AnyTime,
         .savesScripts = true,
         .startsGroup = true,
         .run = [&, explore] { robot.report() != nullptr ? robot.clear() : explore({}); },
         .isChecked = [&] { return robot.report() != nullptr; }},
        {.id = "exploreTo",
         .text = "Explore to…",
         .help = "Gives the robot another goal.",
         .timing = Timing::AnyTime,
         .savesScripts = true,
         .run =
             [&, explore] {
                 askForText(shell.window, "Explore to",
                            "The Name of an Element to touch, or the words that a Sprite shows at a win:")
                     .then(shell.window, [explore](const std::string& goal) {
                         if (!goal.empty()) {
                             explore(goal);
                         }
                     });
             }},
        {.id = "watchWay",
         .text = "Watch the Way",
         .help = "Plays the robot's best way to the goal.",
         .timing = Timing::AnyTime,
         .run =
             [&] {
                 robot.watch(*robot.report()->way, true);
                 shell.panels.showPanel("Timeline");
             },
         .isEnabled = hasWay},
        {.id = "saveWay",
         .text = "Save the Way as a Test…",
         .timing = Timing::AnyTime,
         .run = [&] { saveWayAsTest(shell); },
         .isEnabled = hasWay},
    };
}

std::vector<Command> timelineCommands(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto steering = [&](Command command, const std::function<void(Playtest&)>& change) {
        command.timing = Timing::AnyTimeKeepingGesture;
        command.isEnabled = [&] { return workspace.isPlaying(); };
        command.run = [&shell, change] {
            shell.workspace.runs.steer(change);
            shell.panels.showPanel("Timeline");
        };
        return command;
    };
    const auto hasRun = [&] { return workspace.current().lastRun != nullptr; };
    return {
        steering({.id = "stepBack",
                  .text = "One Step Back",
                  .keys = {"Shift+F7"},
                  .icon = "step-back",
                  .startsGroup = true},
                 [](Playtest& play) { play.skip(-1); }),
        steering({.id = "rewind", .text = "Rewind to the Start", .keys = {"Shift+F6"}, .icon = "rewind"},
                 [](Playtest& play) { play.seek(0); }),
        steering({.id = "loop",
                  .text = "Loop",
                  .icon = "loop",
                  .help = "Repeats the two seconds up to here. Shift+drag on the Timeline sets any range.",
                  .isChecked = [&] { return workspace.isPlaying() && workspace.current().play->loop; }},
                 [](Playtest& play) {
                     const Timeline& run = *play.timeline();
                     const std::int64_t first =
                         std::max<std::int64_t>(run.position() - run.runtime().stepsIn(2), 0);
                     play.releaseKeys();
                     play.loop = play.loop
                                     ? std::nullopt
                                     : std::optional(Playtest::Loop{first, first + run.runtime().stepsIn(2)});
                     play.isPaused = play.isPaused && !play.loop;
                 }),
        {.id = "replay",
         .text = "Replay with Changes",
         .keys = {"Ctrl+F5"},
         .icon = "ghost",
         .help =
             "Plays the last run's input against the level as you have changed it, with that run as a ghost.",
         .timing = Timing::AnyTime,
         .savesScripts = true,
         .startsGroup = true,
         .run = [&] { workspace.runs.replayWithChanges(); },
         .isEnabled = hasRun},
        {.id = "keepPose",
         .text = "Keep Pose",
         .keys = {"Ctrl+P"},
         .icon = "pin",
         .help = "Writes where the selected Bodies are in the run into the level.",
         .timing = Timing::AnyTime,
         .run = [&] { workspace.runs.keepPose(); },
         .isEnabled = [&] { return workspace.isPlaying() && !workspace.document().selection().ids.empty(); }},
        {.id = "settle",
         .text = "Settle",
         .keys = {"End"},
         .help = "Drops the selection until it rests, with all else held still.",
         .isInContextMenu = true,
         .run = [&] { editRoots(workspace.document(), "Settle", settle); },
         .isEnabled = [&] { return !workspace.document().selection().ids.empty(); }},
        {.id = "saveRun",
         .text = "Save Run as Test…",
         .icon = "test",
         .help = "Writes the input so far and its outcome as a script for orbsmith simulate.",
         .timing = Timing::AnyTime,
         .run = [&] { saveRunAsTest(shell); },
         .isEnabled = hasRun},
        toggling(shell, &Options::showsPaths,
                 {.id = "paths",
                  .text = "Preview Paths",
                  .keys = {"Shift+P"},
                  .help = "Shows where the selected Bodies would go.",
                  .startsGroup = true}),
        toggling(shell, &Options::showsVelocities,
                 {.id = "velocities", .text = "Show Velocities", .icon = "velocity"}),
        toggling(shell, &Options::showsContacts,
                 {.id = "contacts",
                  .text = "Show Contacts",
                  .icon = "contact",
                  .help = "They are recorded only while this is on."}),
        toggling(shell, &Options::showsLoads, {.id = "loads", .text = "Show Joint Loads", .icon = "load"}),
        toggling(shell, &Options::showsSleep, {.id = "sleep", .text = "Show Sleep", .icon = "sleep"}),
        toggling(shell, &Options::isMuted,
                 {.id = "mute", .text = "Mute", .keys = {"Ctrl+M"}, .icon = "mute", .startsGroup = true}),
        {.id = "inputs",
         .text = "Input Actions…",
         .help = "Which keys, gamepad buttons and touch buttons move, jump and use.",
         .run = [&] { editInputActions(shell); }},
    };
}

} // namespace

Menu playMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    Menu menu{
        "&Play",
        {
            {.id = "play",
             .text = "Play or Stop",
             .keys = {"F5"},
             .help = "Plays a copy. Stop returns to exactly what you made.",
             .timing = Timing::AnyTime,
             .savesScripts = true,
             .run = [&] { workspace.isPlaying() ? workspace.runs.stop() : void(workspace.runs.play()); },
             .liveText = [&] { return workspace.isPlaying() ? "Stop" : "Play"; }},
            {.id = "playHere",
             .text = "Play from the Pointer",
             .keys = {"Shift+F5"},
             .help = "Plays with the Camera Target moved to the pointer.",
             .timing = Timing::AnyTime,
             .savesScripts = true,
             .run =
                 [&] {
                     workspace.isPlaying() ? workspace.runs.stop()
                                           : void(workspace.runs.play(
                                                 shell.canvas.dropPointIn(cameraSpaceOf(workspace.world()))));
                 }},
            toggling(shell, &Options::playsInGame,
                     {.id = "playInGame",
                      .text = "Play as the Player Sees It",
                      .help = "Each run shows through the game's camera, with no outlines or marks."}),
            {.id = "pause",
             .text = "Pause",
             .keys = {"F6"},
             .icon = "pause",
             .timing = Timing::AnyTime,
             .savesScripts = true,
             .run = [&] { workspace.runs.setPaused(!isPaused(workspace)); },
             .isChecked = [&] { return isPaused(workspace); }},
            {.id = "step",
             .text = "One Step",
             .keys = {"F7"},
             .icon = "step",
             .timing = Timing::AnyTimeKeepingGesture,
             .run = [&] { workspace.runs.stepOnce(); }},
        }};
    std::ranges::move(robotCommands(shell), std::back_inserter(menu.commands));
    std::ranges::move(timelineCommands(shell), std::back_inserter(menu.commands));
    return menu;
}

} // namespace orb
