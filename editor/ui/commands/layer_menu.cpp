#include "editor/core/operations/layers.h"
#include "editor/ui/commands/command.h"
#include "editor/ui/files/file_flow.h"

namespace orb {

namespace {

void addEmptyLayer(Document& document) {
    Id space = Id::None;
    edit(document, "Add Layer", [&](Transaction& edit) { space = addLayer(edit); });
    document.setActiveSpace(space);
}

void deleteActiveLayer(Document& document) {
    editMany(document, "Delete Layer", bulkOf(document.world(), {document.activeSpace()}),
             [](Transaction& edit) { removeLayer(edit, edit.activeSpace()); });
}

} // namespace

Menu layerMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto active = [&] {
        return workspace.world().settings.layerOf(workspace.document().activeSpace());
    };
    return {
        "&Layer",
        {
            {.id = "layer.add",
             .text = "Add Layer",
             .icon = "plus",
             .run = [&] { addEmptyLayer(workspace.document()); }},
            {.id = "layer.delete",
             .text = "Delete Layer",
             .icon = "trash",
             .help = "A shared Layer's file is left as it is.",
             .run = [&] { deleteActiveLayer(workspace.document()); },
             .isEnabled = [&] { return workspace.world().settings.layers.size() > 1; }},
            {.id = "layer.addShared",
             .text = "Add Shared Layer…",
             .startsGroup = true,
             .run = [&] { shell.files.addSharedLayer(); }},
            {.id = "layer.makeShared",
             .text = "Make Shared…",
             .help = "Keeps the active Layer in a file of its own, for other worlds to use too.",
             .run = [&] { shell.files.makeLayerShared(); },
             .isEnabled = [=] { return active() != nullptr && active()->file.empty(); }},
            {.id = "layer.makeLocal",
             .text = "Make Local",
             .help = "Copies the active Layer into this world. Its file is left as it is.",
             .run = [&] { workspace.current().sharedFiles.makeLocal(workspace.document().activeSpace()); },
             .isEnabled = [=] { return active() != nullptr && !active()->file.empty(); }},
        }};
}

} // namespace orb
