#include "editor/ui/canvas/canvas.h"
#include "editor/ui/commands/command.h"

namespace orb {

namespace {

bool isPaused(const Workspace& workspace) {
    return workspace.isPlaying() && workspace.current().play->isPaused;
}

} // namespace

Menu playMenu(const Shell& shell) {
    using Manner = Command::Manner;
    Workspace& workspace = shell.workspace;
    return {"&Play",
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
}

} // namespace orb
