#include "editor/core/commands/selection_commands.h"
#include "editor/core/document/recipes.h"
#include "editor/core/operations/logic/attachments.h"
#include "editor/core/operations/prefabs/prefab_files.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/file_drop.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/files/prompts.h"
#include "editor/ui/menus/menus.h"
#include "editor/ui/shell/panel_requests.h"
#include "editor/ui/widgets/text.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"

#include <QMainWindow>
#include <QMenu>

namespace orb {

namespace {

Ids selectedInstances(const Document& document) {
    return instancesOf(document.world(), {document.selection().ids.begin(), document.selection().ids.end()});
}

/// The world must have a folder of its own.
void askWhereToMakePrefab(const Shell& shell, const char* title) {
    const World& world = shell.workspace.world();
    QString name = "new";
    for (const Id id : rootsOf(world, shell.workspace.document().selection().ids) | std::views::reverse) {
        const std::string& label = world.at(id).group.empty() ? world.at(id).name : world.at(id).group;
        name = label.empty() ? name : fileNameFor(label);
    }
    const Ids instances = selectedInstances(shell.workspace.document());
    if (instances.size() == 1) {
        name = fileNameFor(titleOf(*findInstance(world.settings, instances.front())) + " variant");
    }
    const fs::path folder = shell.workspace.current().assets().root / "prefabs";
    makeFolders(folder);
    Document& document = shell.workspace.document();
    chooseFileToWrite(shell.window, title, folder / (toPath(name) += prefabSuffix), prefabSuffix)
        .then(document,
              [&document, title](const fs::path& file) {
                  const auto make = [file](Transaction& edit, const Ids& roots) {
                      edit.select(makePrefab(edit, roots, file));
                  };
                  return file.empty() ? Pending<Result<>>() : editRoots(document, title, make);
              })
        .then(document, [folder] {
            std::error_code ignored;
            fs::remove(folder, ignored); // Removes the folder only if it is still empty.
        });
}

void makeFromSelection(const Shell& shell, const char* title) {
    (shell.workspace.current().hasOwnFolder() ? Pending<bool>(true) : shell.files.saveAs())
        .then(shell.workspace.document(), [&shell, title](bool hasFolder) {
            if (hasFolder) {
                askWhereToMakePrefab(shell, title);
            }
        });
}

void listPrefabs(const Shell& shell, QMenu& menu) {
    const OpenWorld& world = shell.workspace.current();
    std::set<std::string> paths;
    for (const fs::path& folder :
         {world.hasOwnFolder() ? world.assets().root : fs::path(), world.assets().builtIn / "prefabs"}) {
        for (const fs::path& file : folder.empty() ? std::vector<fs::path>() : browsableContentsOf(folder)) {
            if (file.string().ends_with(prefabSuffix) && paths.insert(world.assets().pathTo(file)).second) {
                menu.addAction(
                    withoutMnemonics(toQString(file.filename().string()).chopped(prefabSuffix.size())),
                    [&shell, file] { placeFiles(shell, {file}, shell.canvas.dropPointer()); });
            }
        }
    }
}

void editPrefab(const Shell& shell) {
    const InstancePtr instance =
        findInstance(shell.workspace.world().settings, selectedInstances(shell.workspace.document()).front());
    if (const Result<fs::path> file = ownFileOf(shell.workspace.current().assets(), instance->file)) {
        shell.files.open({*file});
    } else {
        shell.workspace.notify(fmt::format("{} was not opened: {}", instance->file, file.error()));
    }
}

void writeNewBehaviour(const Shell& shell) {
    const Assets assets = shell.workspace.current().assets();
    if (!shell.workspace.current().hasOwnFolder()) {
        shell.workspace.notify("Save this world first. A Behaviour is a file beside it");
        return;
    }
    askForText(shell.window, "New Behaviour", "Its name, such as Spinner:")
        .then(shell.window, [&shell, assets](const std::string& name) {
            if (name.empty()) {
                return;
            }
            if (const Result<fs::path> file = createBehaviour(assets, name)) {
                shell.workspace.files.reloadAssets();
                editRoots(shell.workspace.document(), "Add Behaviour",
                          [type = file->stem().string()](Transaction& edit, const Ids& roots) {
                              edit.select(Ids{addBehaviour(edit, roots.front(), type)});
                          });
                shell.panels.editFile(*file, 0);
            } else {
                shell.workspace.notify("No Behaviour was made: " + file.error());
            }
        });
}

} // namespace

Menu prefabMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto hasInstance = [&] {
        const World& world = workspace.world();
        return hasRecipes(world.settings) &&
               std::ranges::any_of(workspace.document().selection().ids,
                                   [&](Id id) { return instanceIds.contains(world.at(id).recipe); });
    };
    const auto forEach = [&](const char* label,
                             const std::function<void(Transaction&, const Instance&)>& operation) {
        return [=, &workspace] {
            Document& document = workspace.document();
            const Ids instances = selectedInstances(document);
            edit(document, label, [instances, operation](Transaction& edit) {
                ProgressScope progress(1, instances.size());
                for (const Id instance : instances) {
                    progress.next();
                    operation(edit, Instance(*findInstance(edit.world().settings, instance)));
                }
            });
        };
    };
    return {
        "Prefa&b",
        {
            {.id = "placePrefab",
             .text = "Place Prefab",
             .startsGroup = true,
             .isInContextMenu = true,
             .fill = [&](QMenu& submenu) { listPrefabs(shell, submenu); }},
            {.id = "makePrefab",
             .text = "Make Prefab…",
             .keys = {"Ctrl+Shift+M"},
             .help = "Saves the selection to a file, to place again and again.",
             .isInContextMenu = true,
             .run = [&] { makeFromSelection(shell, "Make Prefab"); },
             .isEnabled = [&] { return !workspace.document().selection().ids.empty(); }},
            {.id = "makeVariant",
             .text = "Make Variant…",
             .help = "Saves this Instance, with its overrides and whatever else is selected, as a prefab "
                     "that follows the first.",
             .run = [&] { makeFromSelection(shell, "Make Variant"); },
             .isEnabled = hasInstance},
            {.id = "editPrefab",
             .text = "Edit Prefab",
             .help = "Opens its file. Every Instance follows when that is saved.",
             .startsGroup = true,
             .isInContextMenu = true,
             .run = [&] { editPrefab(shell); },
             .isEnabled = hasInstance},
            {.id = "applyOverrides",
             .text = "Apply Overrides",
             .help = "Writes what this Instance changes into the prefab's file.",
             .run = forEach("Apply Overrides",
                            [](Transaction& edit, const Instance& each) {
                                applyOverrides(edit, each.id, overridesOf(each));
                            }),
             .isEnabled =
                 [=, &workspace] {
                     return hasInstance() && selectedInstances(workspace.document()).size() == 1;
                 }},
            {.id = "revertOverrides",
             .text = "Revert Overrides",
             .run = forEach("Revert Overrides",
                            [](Transaction& edit, const Instance& each) {
                                revertOverrides(edit, each.id, overridesOf(each));
                            }),
             .isEnabled = hasInstance},
            {.id = "unpack",
             .text = "Unpack",
             .help = "Cuts the tie to the prefab.",
             .run = forEach("Unpack", [](Transaction& edit, const Instance& each) { unpack(edit, each.id); }),
             .isEnabled = hasInstance},
            {.id = "classes",
             .text = "Classes…",
             .help = "The project's sets of custom properties.",
             .startsGroup = true,
             .run = [&] { editClasses(shell); }},
            {.id = "newBehaviour",
             .text = "New Behaviour…",
             .help = "A Lua file of the project, which Add Behaviour then offers.",
             .run = [&] { writeNewBehaviour(shell); }},
        }};
}

} // namespace orb
