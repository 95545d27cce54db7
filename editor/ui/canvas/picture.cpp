#include "editor/ui/canvas/picture.h"

#include "editor/core/operations/elements/layers.h"
#include "editor/core/operations/tiles/painting.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/images.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/world/tree.h"
#include "engine/offscreen/offscreen_renderer.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QWidget>

namespace orb {

namespace {

using ItemsBySpace = std::unordered_map<Id, std::vector<const Element*>>;

/// Returns the items to draw, in document order. In a run, all Bodies and Joints are included, since the
/// index does not follow them.
ItemsBySpace itemsInView(const OpenWorld& shown, const Rect& area, Vec2 camera) {
    const World& world = shown.shownWorld();
    const bool isIndexed = !shown.play || !shown.play->isScripted();
    std::vector<const Element*> items =
        isIndexed ? shown.document.index().itemsSeenIn(area, cameraSpaceOf(world), camera)
                  : std::vector<const Element*>();
    ItemsBySpace bySpace;
    if (!isIndexed ||
        items.size() > world.size() / 4) { // Walking all items is quicker than sorting this many.
        for (const Layer& layer : world.settings.layers) {
            bySpace[layer.space] = allItemsOf(world, layer.space);
        }
        return bySpace;
    }
    if (shown.play) {
        std::ranges::transform(items, items.begin(),
                               [&](const Element* item) { return world.find(item->id); });
        const auto moves = [](const Element* item) {
            return item == nullptr || item->is<Body>() || item->is<Joint>();
        };
        std::erase_if(items, moves);
        for (const Layer& layer : world.settings.layers) {
            std::ranges::copy_if(world.children(layer.space), std::back_inserter(items), moves);
        }
    }
    sortInDocumentOrder(world, items);
    for (const Element* item : items) {
        bySpace[spaceOf(world, item->parent)].push_back(item);
    }
    for (const Layer& layer : world.settings.layers) {
        if (layer.repeat != Vec2{}) {
            bySpace[layer.space] = allItemsOf(world, layer.space);
        }
    }
    return bySpace;
}

/// Returns the area that the Background covers: everywhere that a player could see.
Rect backgroundOf(const World& world, bool inGame, Vec2 camera) {
    const Rect first = screenOf(world, cameraOf(world));
    if (world.settings.isPrefab) {
        return Rect::around({}, 10 * limits::coordinate);
    }
    if (inGame) {
        return framedScreen(world, camera);
    }
    Rect reach = world.settings.cameraBounds.value_or(
        world.settings.cameraTarget != Id::None ? Rect::around({}, 10 * limits::coordinate) : first);
    reach.include(first);
    return reach;
}

/// Sprites are clipped to a smaller viewport only under In-Game, so that all of them can be edited.
LayerView viewOf(const World& world, Id space, const Transform& planeToPicture, const Rect& whole,
                 Vec2 camera, bool inGame) {
    const Transform toPicture = planeToPicture * betweenLayers(world, space, cameraSpaceOf(world), camera);
    const bool isClipped = inGame && world.at(space).size != Vec2{};
    return {toPicture,
            isClipped ? toPicture.bounds(
                            viewportOf(world, space, scrolls(world) ? camera : cameraOf(world)).corners())
                      : whole};
}

/// Returns a square of the grid, in the active Layer. Under the Tiles tool that is a cell of the TileMap in
/// hand, or has no size if its cells are not upright boxes.
Rect gridSquareOf(const Document& document, const Options& options) {
    const World& world = document.world();
    const std::optional<Element> map = options.tool == "Tiles" ? tileMapInHand(document) : std::nullopt;
    if (!map) {
        return {0, 0, world.settings.gridSize, world.settings.gridSize};
    }
    const CellLayout layout = TileGeometry(world, map->as<TileMap>()).layout;
    const Transform frame = frameOfTileMap(world, *map);
    const Rect square = frame.bounds(layout.boxOf(Cell{}).corners());
    const bool isUpright = layout.isSquare() && std::abs(frame.xAxis.x * frame.xAxis.y) < 1e-9;
    return isUpright && std::min(square.width(), square.height()) > 1e-3 ? square : Rect();
}

Scene sceneOf(const OpenWorld& shown, const Options& options, const Picture::Framing& framing) {
    constexpr double widestMark = 16;
    const World& world = shown.shownWorld();
    const Vec2 size{std::ceil(framing.size.x * framing.pixelRatio),
                    std::ceil(framing.size.y * framing.pixelRatio)};
    const Transform toPicture =
        Transform::scaling({framing.pixelRatio, framing.pixelRatio}) * framing.toCanvas;
    const Id active = shown.play && !shown.play->loadedWorld().empty() ? cameraSpaceOf(world)
                                                                       : shown.document.activeSpace();
    const Rect whole = Rect::between({}, size);
    const bool inGame = options.isInGame(shown.play != nullptr);
    const bool isGameView = shown.play && inGame;

    Scene scene{.world = world,
                .assets = shown.assets(),
                .size = size,
                .surround = isGameView ? Color{0, 0, 0, 1} : toColor(theme().surround),
                .seconds = framing.seconds};
    scene.background = toPicture.bounds(backgroundOf(world, inGame, framing.camera).corners());
    ItemsBySpace items =
        itemsInView(shown, toPicture.inverse().bounds(whole.grown(widestMark * framing.pixelRatio).corners()),
                    framing.camera);
    // In a recording, Pieces do not follow their wholes.
    const IdSet hidden = shown.play ? waitingPieces(world) : IdSet();
    for (const Layer& layer : world.settings.layers) {
        std::erase_if(items[layer.space],
                      [&](const Element* item) { return !hidden.empty() && hidden.contains(item->id); });
        if (isShown(world, world.at(layer.space))) {
            const LayerView view = isGameView
                                       ? gameView(world, layer.space, framing.camera, size)
                                       : viewOf(world, layer.space, toPicture, whole, framing.camera, inGame);
            scene.layers.push_back(
                {layer.space, view, std::move(items[layer.space]), layer.opacity, layer.space != active});
        }
    }
    if (!inGame) {
        scene.hiddenKinds = options.hiddenKinds;
        scene.showing.showsDisabled = true;
        const Rect square = options.showsGrid && !shown.play ? gridSquareOf(shown.document, options) : Rect();
        scene.ink = Ink{.colors = theme().ink,
                        .pixelRatio = framing.pixelRatio,
                        .isSelected = [selection = shown.document.sharedSelection()](
                                          Id id) { return selection->ids.contains(id); },
                        .faulty = elementsWithErrors(shown.problems),
                        .gridSpacing = square.size(),
                        .gridToPicture = toPicture *
                                         betweenLayers(world, active, cameraSpaceOf(world), framing.camera) *
                                         Transform::translation(square.topLeft()),
                        .isPlaying = shown.play != nullptr,
                        .ties = shown.play ? shown.play->ties() : tiesOf(world),
                        .strains = shown.play ? shown.play->strains() : std::map<Id, double>()};
    }
    if (shown.play) {
        scene.showing.puffs = shown.play->timeline()->puffs();
    } else {
        scene.showing.previewed = previewedIn(shown.document);
    }
    if (!isGameView) {
        scene.showing.waitingPieces = waitingPieces(world);
    }
    return scene;
}

} // namespace

IdSet previewedIn(const Document& document) {
    constexpr std::size_t mostSelected = 50;
    const IdSet& selected = document.selection().ids;
    IdSet previewed;
    for (const Id root : selected.size() <= mostSelected ? rootsOf(document.world(), selected) : Ids()) {
        forEachInTree(document.world(), document.world().at(root), [&](const Element& part) {
            if (!allOfType<Emitter>(part.attachments).empty() || !allOfType<Clip>(part.attachments).empty()) {
                previewed.insert(part.id);
            }
        });
    }
    return previewed;
}

Rect framedScreen(const World& world, Vec2 camera) {
    return screenOf(world, scrolls(world) ? camera : cameraOf(world));
}

class Picture::LazyRenderer {
public:
    Frame draw(const Scene& scene, double pixelRatio) {
        if (!made_) {
            made_ = OffscreenRenderer::create();
        }
        Frame frame{made_->and_then(
            [&](const OffscreenRenderer& renderer) { return renderer->draw(scene).map(toQImage); })};
        if (frame.image) {
            frame.isAnimated = made_->value()->isAnimated();
            frame.image->setDevicePixelRatio(pixelRatio);
        }
        return frame;
    }

    void dropChangedAssets() {
        if (made_ && *made_) {
            made_->value()->dropChangedAssets();
        }
    }

private:
    std::optional<Result<OffscreenRenderer>> made_; ///< Unset until the first draw.
};

Picture::Picture(JobQueue& jobs, QWidget& canvas)
    : jobs_(jobs), canvas_(canvas), renderer_(std::make_shared<LazyRenderer>()) {
    // Starting the driver and compiling the shaders is slow, so it is done while the first world is read.
    const auto warmUp = [renderer = renderer_] {
        Scene blank = gameScene(newWorld(), {}, {64, 64});
        blank.ink = Ink{.gridSpacing = {32, 32}};
        return renderer->draw(blank, 1).isAnimated;
    };
    jobs_.start(JobQueue::Lane::Drawing, canvas_, warmUp, [](bool) {});
}

Picture::~Picture() {
    jobs_.cancel(drawing_);
    // The last job takes the Renderer, so that it is destroyed on its own thread.
    jobs_.finish(jobs_.start(
        JobQueue::Lane::Drawing, jobs_, [renderer = std::move(renderer_)] { return true; }, [](bool) {}));
}

void Picture::reloadAssets() {
    const auto drop = [renderer = renderer_] {
        renderer->dropChangedAssets();
        return true;
    };
    jobs_.start(JobQueue::Lane::Drawing, canvas_, drop, [](bool) {});
    invalidate();
}

QImage Picture::snapshot(Scene scene, double pixelRatio) {
    const auto draw = [renderer = renderer_, pixelRatio, scene = std::move(scene)] {
        return renderer->draw(scene, pixelRatio).image.value_or(QImage());
    };
    QImage image;
    jobs_.finish(
        jobs_.start(JobQueue::Lane::Drawing, canvas_, draw, [&](QImage drawn) { image = std::move(drawn); }));
    return image;
}

void Picture::prepare(const OpenWorld& shown, const Options& options, const Framing& framing) {
    if ((!isStale_ && framing == framing_) || jobs_.isOpen(drawing_)) {
        return;
    }
    isStale_ = false;
    auto draw = [renderer = renderer_, scene = sceneOf(shown, options, framing),
                 pixelRatio = framing.pixelRatio] {
        Frame frame = renderer->draw(scene, pixelRatio);
        if (frame.image) {
            frame.image->convertTo(QImage::Format_ARGB32_Premultiplied);
            frame.image->reinterpretAsFormat(QImage::Format_RGB32);
        }
        return frame;
    };
    drawing_ = jobs_.start(JobQueue::Lane::Drawing, canvas_, std::move(draw), [this, framing](Frame frame) {
        frame_ = std::move(frame);
        framing_ = framing;
        if (!isWaiting_) {
            canvas_.update();
        }
    });
    const QScopedValueRollback waiting(isWaiting_, true);
    jobs_.waitBriefly(drawing_);
}

void Picture::paint(QPainter& painter, const Framing& framing) const {
    if (frame_.image && framing == framing_) {
        painter.drawImage(0, 0, *frame_.image);
        return;
    }
    const QRectF whole(0, 0, framing.size.x, framing.size.y);
    if (frame_.image) {
        const Rect moved = (framing.toCanvas * framing_.toCanvas.inverse())
                               .bounds(Rect::between({}, framing_.size).corners());
        painter.fillRect(whole, theme().surround);
        painter.drawImage(QRectF(moved.left, moved.top, moved.width(), moved.height()), *frame_.image);
        return;
    }
    painter.fillRect(whole, theme().panel);
    painter.setPen(theme().text);
    painter.drawText(whole.adjusted(48, 0, -48, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     toQString("The canvas cannot be drawn: " + frame_.image.error()));
}

} // namespace orb
