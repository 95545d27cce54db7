#include "editor/core/operations/bodies.h"
#include "editor/core/operations/poses.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command.h"
#include "editor/ui/files/dialogs.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/progress.h"
#include "engine/timeline/test_script.h"

#include <QMainWindow>

namespace orb {

namespace {

using Manner = Command::Manner;

bool isPaused(const Workspace& workspace) {
    return workspace.isPlaying() && workspace.current().play->isPaused;
}

void settle(const Shell& shell) {
    Document& document = shell.workspace.document();
    const Ids bodies = bodiesOf(document.world(), rootsOf(document.world(), document.selection().ids));
    Result<World> after = failure("select the Bodies that should drop");
    if (!bodies.empty()) {
        World copy = document.world();
        runWithProgress(shell.window, "Settle", [&](const Progress& progress) {
            after = settled(std::move(copy), {bodies.begin(), bodies.end()},
                            [&](double done) { return progress(done, "Dropping"); });
        });
    }
    editMany(document, "Settle", bodies.size(), [&](Transaction& edit) {
        if (!after) {
            Transaction::refuse("Not settled: " + after.error());
        }
        takePoses(edit, *after, bodies);
    });
}

void saveRunAsTest(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    workspace.steer(&Playtest::cancelCatchUp);
    const std::shared_ptr<Timeline> run = workspace.current().lastRun;
    const auto scriptFor = [&](const fs::path& file) -> Result<std::string> {
        const OpenWorld& world = workspace.current();
        return world.isRunAsAuthored
                   ? testScriptOf(*run, world.assets().pathTo(world.exportedFile()),
                                  world.assets().pathTo(file))
                   : failure("the run did not start from the level as it is. Play it again with F5");
    };
    const fs::path root =
        workspace.current().hasOwnFolder() ? workspace.current().assets().root : shell.files.startFolder();
    const fs::path suggestion = (isFolder(root / "tests") ? root / "tests" : root) / "run.lua";
    Result<> outcome = scriptFor(suggestion).map([](const std::string& /*script*/) {});
    const fs::path file =
        outcome ? chooseFileToWrite(shell.window, "Save Run as Test", suggestion, ".lua") : fs::path();
    if (!file.empty()) {
        outcome = scriptFor(file).and_then(
            [&](const std::string& script) { return writeFile(file, script, Replacing::anything()); });
    }
    if (!outcome || !file.empty()) {
        emit workspace.notice(
            outcome ? fmt::format("Saved {}. Its second line says how to run it{}", file.filename().string(),
                                  workspace.document().isModified() ? ", once the world is saved too" : "")
                    : "No test was saved: " + outcome.error());
    }
}

std::vector<Command> timelineCommands(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto steering = [&](Command command, const std::function<void(Playtest&)>& change) {
        command.manner = Manner::Looks;
        command.isEnabled = [&] { return workspace.isPlaying(); };
        command.run = [&workspace, change] {
            workspace.steer(change);
            emit workspace.rewound();
        };
        return command;
    };
    const auto hasRun = [&] { return workspace.current().lastRun != nullptr; };
    return {
        steering({.id = "stepBack", .text = "One Step Back", .keys = {"Shift+F7"}, .icon = "step-back"},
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
         .manner = Manner::Settles,
         .savesScripts = true,
         .startsGroup = true,
         .run = [&] { workspace.replayWithChanges(); },
         .isEnabled = hasRun},
        {.id = "keepPose",
         .text = "Keep Pose",
         .keys = {"Ctrl+P"},
         .icon = "pin",
         .help = "Writes where the selected Bodies are in the run into the level.",
         .manner = Manner::Settles,
         .run = [&] { workspace.keepPose(); },
         .isEnabled = [&] { return workspace.isPlaying() && !workspace.document().selection().ids.empty(); }},
        {.id = "settle",
         .text = "Settle",
         .keys = {"End"},
         .help = "Drops the selection until it rests, with all else held still.",
         .isInContextMenu = true,
         .run = [&] { settle(shell); },
         .isEnabled = [&] { return !workspace.document().selection().ids.empty(); }},
        {.id = "saveRun",
         .text = "Save Run as Test…",
         .icon = "test",
         .help = "Writes the input so far and its outcome as a script for orbsmith simulate.",
         .manner = Manner::Settles,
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
    };
}

} // namespace

Menu playMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    Menu menu{"&Play",
              {
                  {.id = "play",
                   .text = "Play or Stop",
                   .keys = {"F5"},
                   .help = "Plays a copy. Stop returns to exactly what you made.",
                   .manner = Manner::Settles,
                   .savesScripts = true,
                   .run = [&] { workspace.isPlaying() ? workspace.stop() : workspace.play(); },
                   .liveText = [&] { return workspace.isPlaying() ? "Stop" : "Play"; }},
                  {.id = "playHere",
                   .text = "Play from the Pointer",
                   .keys = {"Shift+F5"},
                   .help = "Plays with the Camera Target moved to the pointer.",
                   .manner = Manner::Settles,
                   .savesScripts = true,
                   .run =
                       [&] {
                           workspace.isPlaying()
                               ? workspace.stop()
                               : workspace.play(shell.canvas.dropPointIn(cameraSpaceOf(workspace.world())));
                       }},
                  {.id = "pause",
                   .text = "Pause",
                   .keys = {"F6"},
                   .icon = "pause",
                   .manner = Manner::Settles,
                   .savesScripts = true,
                   .run = [&] { workspace.setPaused(!isPaused(workspace)); },
                   .isChecked = [&] { return isPaused(workspace); }},
                  {.id = "step",
                   .text = "One Step",
                   .keys = {"F7"},
                   .icon = "step",
                   .manner = Manner::Looks,
                   .run = [&] { workspace.stepOnce(); }},
              }};
    std::ranges::move(timelineCommands(shell), std::back_inserter(menu.commands));
    return menu;
}

} // namespace orb
