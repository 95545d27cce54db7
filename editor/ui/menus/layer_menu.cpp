#include "editor/core/operations/elements/layers.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/menus/menus.h"

namespace orb {

namespace {

void addEmptyLayer(Document& document) {
    const std::vector<Layer> before = document.world().settings.layers;
    edit(document, "Add Layer", [](Transaction& edit) {
        addLayer(edit);
    }).then(document, [&document, before] {
        const std::vector<Layer>& layers = document.world().settings.layers;
        const auto added = std::ranges::mismatch(layers, before, {}, &Layer::space, &Layer::space).in1;
        if (added != layers.end()) {
            document.setActiveSpace(added->space);
        }
    });
}

void deleteActiveLayer(Document& document) {
    edit(document, "Delete Layer", [](Transaction& edit) { removeLayer(edit, edit.activeSpace()); });
}

} // namespace

Menu layerMenu(const Shell& shell) {
    Workspace& workspace = shell.workspace;
    const auto active = [&] {
        return workspace.world().settings.layerOf(workspace.document().activeSpace());
    };
    return {"&Layer",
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
                 .run = [&] { workspace.current().makeLayerLocal(workspace.document().activeSpace()); },
                 .isEnabled = [=] { return active() != nullptr && !active()->file.empty(); }},
            }};
}

} // namespace orb
