#include "editor/ui/files/file_drop.h"

#include "editor/core/commands/dropping.h"
#include "editor/core/operations/content/pictures.h"
#include "editor/core/operations/logic/parts.h"
#include "editor/core/operations/prefabs/prefabs.h"
#include "editor/core/tools/drawing.h"
#include "editor/core/tools/snapping.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/files/file_flow.h"
#include "editor/ui/widgets/thumbnail_view.h"
#include "engine/import/import.h"
#include "engine/model/world/tree.h"
#include "engine/project/adopting.h"
#include "engine/project/image_header.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"

#include <QDropEvent>

namespace orb {

namespace {

bool fills(const World& world, const DrawingStart& start, const Pointer& pointer) {
    return !pointer.shift && start.holder != Id::None && world.at(start.holder).is<Shape>();
}

Vec2 sizeOfImage(const fs::path& file) {
    const Result<ImageSize> image = readImageSize(file);
    if (!image) {
        Transaction::refuse(fmt::format("{}: {}", file.filename().string(), image.error()));
    }
    return {static_cast<double>(image->width), static_cast<double>(image->height)};
}

void addImages(OpenWorld& shown, const std::vector<fs::path>& files, const Pointer& pointer) {
    Overlay unused;
    const World& world = shown.document.world();
    const DrawingStart start =
        spriteStartAt(shown.tools.context(), pointer.in(world, shown.document.activeSpace()), unused);
    if (files.size() == 1 && fills(world, start, pointer)) {
        edit(shown.document, "Fill Shape", [start, files](Transaction& edit) {
            const Vec2 size = sizeOfImage(files.front());
            edit.select(Ids{fillShape(edit, start.holder, adoptFile(edit.assets(), files.front()), size)});
        });
        return;
    }
    edit(shown.document, "Add Sprite", [start, files](Transaction& edit) {
        Ids added;
        std::optional<double> right; // Several images go in a row.
        for (const fs::path& file : files) {
            const Vec2 size = sizeOfImage(file);
            const Rect box =
                Rect::centred({right ? *right + size.x / 2 : start.point.x, start.point.y}, size);
            right = box.right;
            added.push_back(addSprite(edit, box, start.holder, adoptFile(edit.assets(), file)));
        }
        edit.select(added);
    });
}

Vec2 landingOf(const ToolContext& context, const Pointer& pointer, Overlay& overlay) {
    const Pointer own = pointer.in(context.world(), context.document.activeSpace());
    return Snapper(context, own, overlay, Snapper::Own::Attracts).point(own.at);
}

void addPrefab(OpenWorld& shown, const fs::path& file, const Pointer& pointer) {
    Overlay unused;
    const Vec2 point = landingOf(shown.tools.context(), pointer, unused);
    if (pathWithin(resolved(shown.assets().builtIn / partsFolder), resolved(file))) {
        edit(shown.document, "Add Part", [file, point](Transaction& edit) {
            const std::shared_ptr<const Prefab> part = prefabsIn(edit.assets())(edit.assets().pathTo(file));
            if (!part->world) {
                Transaction::refuse(describe(part->problems.front(), file.filename().string()));
            }
            const Ids items = placePart(edit, *part->world, point);
            // A HUD is on another Layer, and the next part should not follow it there.
            edit.select(spaceOf(edit.world(), items.front()) == edit.activeSpace() ? items : Ids());
        });
        return;
    }
    edit(shown.document, "Place Prefab", [file, point, own = shown.file()](Transaction& edit) {
        edit.select(placePrefab(edit, edit.assets().pathTo(file), point));
        if (!own.empty() && prefabPathsOf(edit.world()).contains(edit.assets().pathTo(own))) {
            Transaction::refuse("Not placed: a prefab cannot contain itself");
        }
    });
}

class DropFilter : public QObject {
public:
    explicit DropFilter(const Shell& shell) : QObject(&shell.canvas), shell_(shell) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop) {
            shell_.canvas.showDrop(std::nullopt);
        }
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
            event->type() != QEvent::Drop) {
            return false;
        }
        auto* drop = static_cast<QDropEvent*>(event);
        const std::vector<fs::path> files = filesIn(*drop->mimeData());
        if (files.empty()) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        const Pointer pointer =
            shell_.canvas.pointerAt({drop->position().x(), drop->position().y()}, drop->modifiers());
        if (event->type() == QEvent::Drop) {
            placeFiles(shell_, files, pointer);
            shell_.canvas.setFocus();
        } else if (files.size() == 1 && isImageName(files.front())) {
            shell_.canvas.showDrop(preview(files.front(), pointer));
        } else if (files.size() == 1 && isSoundName(files.front().string())) {
            shell_.canvas.showDrop(previewSoundDrop(shell_.workspace.current().tools.context(), pointer));
        } else if (files.size() == 1 && files.front().string().ends_with(prefabSuffix)) {
            if (event->type() == QEvent::DragEnter) {
                const Assets& assets = shell_.workspace.current().assets();
                dragged_ = prefabsIn(assets)(assets.pathTo(files.front()));
            }
            shell_.canvas.showDrop(previewPrefab(pointer));
        }
        return true;
    }

private:
    Overlay preview(const fs::path& file, const Pointer& pointer) const {
        const ToolContext& context = shell_.workspace.current().tools.context();
        if (context.options.tool == "Tiles") {
            return {.hint = "Drop to make a tileset of this sheet"};
        }
        Overlay overlay{.space = context.document.activeSpace()};
        const DrawingStart start =
            spriteStartAt(context, pointer.in(context.world(), overlay.space), overlay);
        const bool isFill = fills(context.world(), start, pointer);
        overlay.hint =
            isFill
                ? "Drop to fill the lit Shape · Shift: a Sprite of its own size instead"
                : "Drop to add a Sprite · Drop on a Shape to fill it · For a sheet of tiles, press E first";
        if (const Result<ImageSize> size = readImageSize(file); size && !isFill) {
            overlay.addBox(Rect::centred(start.point, sizeOfImage(file)), Overlay::Style::Band);
        }
        return overlay;
    }

    Overlay previewPrefab(const Pointer& pointer) const {
        constexpr std::size_t mostTraced = 200;
        const ToolContext& context = shell_.workspace.current().tools.context();
        Overlay overlay{.hint = "Drop to place it, then turn it by its handle",
                        .space = context.document.activeSpace()};
        const Transform toPlace = Transform::translation(landingOf(context, pointer, overlay));
        if (dragged_ && dragged_->world) {
            const World& prefab = *dragged_->world;
            const std::vector<const Element*> items =
                allItemsOf(prefab, prefab.settings.layers.front().space);
            for (const Element* item : items | std::views::take(mostTraced)) {
                overlay.highlight(prefab, *item, {.pixel = pointer.pixel});
            }
        }
        for (Overlay::Path& path : overlay.paths) {
            path.points = toPlace.map(path.points);
        }
        return overlay;
    }

    const Shell& shell_;
    std::shared_ptr<const Prefab> dragged_;
};

/// Gives a sound, or the Clips of an Aseprite file, to what is under the pointer.
void attachFile(OpenWorld& world, const fs::path& file, const Pointer& pointer) {
    (isSoundName(file.string()) ? dropSound : dropAseprite)(world.tools.context(), file, pointer);
}

} // namespace

void placeFiles(const Shell& shell, const std::vector<fs::path>& files, const Pointer& pointer) {
    std::vector<fs::path> worlds;
    std::vector<fs::path> images;
    for (const fs::path& file : files) {
        if (file.string().ends_with(prefabSuffix)) {
            if (shell.workspace.mayEdit()) {
                addPrefab(shell.workspace.current(), file, pointer);
                // Only the Select tool shows what can be dragged next, such as a lift's route.
                shell.workspace.changeOptions([](Options& options) { options.tool = "Select"; });
            }
        } else if (isSoundName(file.string()) || isAsepriteFile(file)) {
            if (shell.workspace.mayEdit()) {
                attachFile(shell.workspace.current(), file, pointer);
            }
        } else if (file.string().ends_with(tilesetSuffix)) {
            if (shell.workspace.mayEdit()) {
                shell.workspace.document().setTileBrush({shell.workspace.current().assets().pathTo(file)});
                shell.workspace.changeOptions([](Options& options) { options.tool = "Tiles"; });
            }
        } else if (!file.string().ends_with(layerSuffix)) {
            (file.extension() == ".xml" || isForeignFile(file) || isFolder(file) ? worlds : images)
                .push_back(file);
        } else if (shell.workspace.mayEdit()) {
            shell.workspace.current().addSharedLayer(file);
        }
    }
    if (!images.empty() && shell.workspace.mayEdit()) {
        if (shell.workspace.options().tool == "Tiles") {
            shell.panels.setUpSheet(images.front());
        } else {
            addImages(shell.workspace.current(), images, pointer);
        }
    }
    if (!worlds.empty()) {
        shell.files.open(worlds);
    }
}

void takeDroppedFiles(const Shell& shell) {
    shell.canvas.setAcceptDrops(true);
    shell.canvas.installEventFilter(new DropFilter(shell));
}

} // namespace orb
