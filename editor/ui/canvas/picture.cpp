#include "editor/ui/canvas/picture.h"

#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/tree.h"

#include <QPainter>

namespace orb {

namespace {

using ItemsBySpace = std::unordered_map<Id, std::vector<const Element*>>;

/// In document order. In a run, where Bodies and Joints have left the index behind, all of those.
ItemsBySpace itemsInView(OpenWorld& shown, const Rect& area) {
    const World& world = shown.shownWorld();
    std::vector<const Element*> items = shown.document.index().itemsIn(area);
    ItemsBySpace bySpace;
    if (items.size() > world.size() / 4) { // Walking all of them is quicker than sorting this many.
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
    return bySpace;
}

Scene sceneOf(OpenWorld& shown, const Options& options, const Picture::Framing& framing) {
    constexpr double widestMark = 16;
    const World& world = shown.shownWorld();
    const Vec2 size{std::ceil(framing.size.x * framing.pixelRatio),
                    std::ceil(framing.size.y * framing.pixelRatio)};
    const Transform toPicture =
        Transform::scaling({framing.pixelRatio, framing.pixelRatio}) * framing.toCanvas;
    const Id active = shown.document.activeSpace();
    const bool isGameView = shown.play && options.inGame;
    if (isGameView) {
        return gameScene(world, shown.assets(), size);
    }

    Scene scene{
        .world = world, .assets = shown.assets(), .size = size, .surround = toColor(theme().surround)};
    if (active != Id::None) {
        scene.background = toPicture.bounds(viewportOf(world, active).corners());
    }
    const Rect whole = Rect::between({}, size);
    ItemsBySpace items = itemsInView(
        shown, toPicture.inverse().bounds(whole.grown(widestMark * framing.pixelRatio).corners()));
    for (const Layer& layer : world.settings.layers) {
        if (isShown(world, world.at(layer.space))) {
            scene.layers.push_back(
                {{toPicture, whole}, std::move(items[layer.space]), layer.space != active});
        }
    }
    if (!options.inGame) {
        scene.hiddenKinds = options.hiddenKinds;
        scene.ink =
            Ink{.colors = theme().ink,
                .pixelRatio = framing.pixelRatio,
                .isSelected = [&ids = shown.document.selection().ids](Id id) { return ids.contains(id); },
                .faulty = elementsWithErrors(shown.problems),
                .gridSpacing = options.showsGrid && !shown.play ? options.gridSize : 0,
                .gridToPicture = toPicture,
                .showsPivots = !shown.play};
    }
    return scene;
}

} // namespace

void Picture::reloadImages() {
    if (renderer_ && *renderer_ && renderer_->value()->dropChangedImages()) {
        invalidate();
    }
}

void Picture::paint(QPainter& painter, OpenWorld& shown, const Options& options, const Framing& framing) {
    if (!renderer_) {
        renderer_ = Renderer::create();
    }
    if (std::exchange(isStale_, false) || framing != framing_) {
        framing_ = framing;
        image_ = renderer_->and_then([&](const std::unique_ptr<Renderer>& renderer) {
            return renderer->draw(sceneOf(shown, options, framing));
        });
        if (image_) {
            image_->convertTo(QImage::Format_ARGB32_Premultiplied);
            image_->reinterpretAsFormat(QImage::Format_RGB32);
            image_->setDevicePixelRatio(framing.pixelRatio);
        }
    }
    if (image_) {
        painter.drawImage(0, 0, *image_);
        return;
    }
    const QRectF whole(0, 0, framing.size.x, framing.size.y);
    painter.fillRect(whole, theme().panel);
    painter.setPen(theme().text);
    painter.drawText(whole.adjusted(48, 0, -48, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     toQString("The canvas cannot be drawn: " + image_.error()));
}

} // namespace orb
