#include "editor/ui/canvas/canvas.h"

#include "editor/core/document/units.h"
#include "editor/core/operations/elements/transform.h"
#include "editor/core/outline/outline_tree.h"
#include "editor/core/tools/picking.h"
#include "editor/core/tools/wire_lines.h"
#include "editor/ui/canvas/area_painter.h"
#include "editor/ui/canvas/label_painter.h"
#include "editor/ui/canvas/near_marks.h"
#include "editor/ui/canvas/overlay_painter.h"
#include "editor/ui/canvas/reach_painter.h"
#include "editor/ui/canvas/ruler_painter.h"
#include "editor/ui/canvas/run_painter.h"
#include "editor/ui/canvas/wire_painter.h"
#include "editor/ui/theme/theme.h"
#include "editor/ui/widgets/text.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

bool hasSprites(const World& world) {
    return std::ranges::any_of(world.elements(), [&](const ElementPtr& element) {
        return (element->is<Sprite>() || element->is<TileMap>()) && isShown(world, *element);
    });
}

} // namespace

Canvas::Canvas(Workspace& workspace) : workspace_(workspace), picture_(workspace.jobs, *this) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setAccessibleName("Canvas");
    workspace.connectAll(std::tuple{&Tabs::currentChanged, &Tabs::selectionChanged, &RunControl::playChanged},
                         this, [this] {
                             pick_.reset();
                             canPlayMove_ = !workspace_.isPlaying() || hasMovingBodies(workspace_.world());
                             redraw();
                         });
    workspace.connectAll(std::tuple{&Workspace::optionsChanged, &ProblemList::changed,
                                    &RunControl::playStepped, &Tabs::titlesChanged},
                         this, &Canvas::redraw);
    connect(&workspace.tabs, &Tabs::worldChanged, this, &Canvas::redraw);
    connect(&workspace.exploration, &Exploration::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.runs, &RunControl::starting, this, [this] {
        // Whoever is at work far from the player wants to see what is there, until they steer.
        const Element* target = workspace_.world().find(workspace_.world().settings.cameraTarget);
        const bool isAway =
            target != nullptr && shown().view && !shown().runStart &&
            !Rect::between({}, size()).contains(shown().view->toCanvas(size())(target->position));
        shown().play->isViewFree = isAway;
        shown().play->followsAtFirstKey = isAway;
    });
    connect(&workspace.runs.pathPreview(), &PathPreview::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.files, &ProjectFiles::assetsChanged, this, [this] {
        picture_.reloadAssets();
        ghostPictures_.clear();
        update();
    });
    connect(&workspace.runs, &RunControl::playChanged, this, [this] {
        if (shown().play && !shown().play->isPaused) {
            setFocus(); // The game needs the keyboard.
        }
    });
    seeing_.setSingleShot(true);
    seeing_.setInterval(200);
    connect(&seeing_, &QTimer::timeout, this, [this] { seen_ = {&shown().document, window()->size()}; });
    connect(&workspace.tabs, &Tabs::currentChanged, &seeing_, qOverload<>(&QTimer::start));
    animating_.setSingleShot(true);
    animating_.setInterval(25);
    connect(&animating_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    edgeScrolling_.setInterval(16);
    connect(&edgeScrolling_, &QTimer::timeout, this, &Canvas::scrollAtEdges);
}

View Canvas::view() const {
    const World& world = shown().shownWorld();
    const View own = shown().view ? *shown().view : fittedView(size());
    const bool follows = shown().play && !shown().play->isViewFree && world.settings.cameraTarget != Id::None;
    return follows ? View{screenOf(world, cameraOf(world)).centre(), own.zoom} : own;
}

View Canvas::fittedView(Vec2 canvasSize) const {
    const World& world = shown().shownWorld();
    const Rect screen = screenOf(world, cameraOf(world));
    const bool isBlank =
        shown().document.index().itemsSeenIn(screen, cameraSpaceOf(world), cameraOf(world)).empty();
    const Rect all = (isBlank && !shown().play) || world.settings.isPrefab
                         ? shownBounds(shown().document.world())
                         : screen;
    return View::fitting(all.isNone() ? screen : all, canvasSize,
                         world.settings.isPrefab ? 2 : std::max(1.0, world.settings.zoom));
}

Transform Canvas::toCanvas() const {
    const World& world = shown().shownWorld();
    return showsGameCamera() ? gameView(world, cameraSpaceOf(world), camera(), size()).toPicture
                             : view().toCanvas(size());
}

Vec2 Canvas::camera() const {
    const World& world = shown().shownWorld();
    const View seen = view();
    return workspace_.options().previewsParallax && !showsGameCamera()
               ? cameraAt(world, seen.centre + seen.eyeOffset / seen.zoom)
               : cameraOf(world);
}

Pointer Canvas::pointerAt(Vec2 point, Qt::KeyboardModifiers modifiers) const {
    const Transform map = toCanvas();
    return {.at = map.inverse()(point),
            .pixel = 1 / map.xAxis.x,
            .shift = modifiers.testFlag(Qt::ShiftModifier),
            .ctrl = modifiers.testFlag(Qt::ControlModifier),
            .alt = modifiers.testFlag(Qt::AltModifier),
            .space = cameraSpaceOf(shown().shownWorld()),
            .camera = camera()};
}

void Canvas::showDrop(std::optional<Overlay> overlay) {
    drop_ = std::move(overlay);
    update();
}

QImage Canvas::snapshot(const World& world, const Assets& assets) {
    const Vec2 size = world.settings.resolution * devicePixelRatioF();
    return snapshot(gameScene(world, assets, {std::round(size.x), std::round(size.y)}));
}

void Canvas::zoomTo(double zoom) {
    View zoomed = view();
    zoomed.zoomBy(zoom / zoomed.zoom, size() / 2, size());
    setView(zoomed);
}

void Canvas::fitAll() {
    const World& world = shown().shownWorld();
    Rect all = shownBounds(world);
    if (const Rect viewport = screenOf(world, cameraOf(world)); all.isNone() || all.intersects(viewport)) {
        all.include(viewport);
    }
    setView(View::fitting(all, size(), 4));
}

void Canvas::fitSelection() {
    const World& world = shown().shownWorld();
    const Rect box = boundsOf(world, rootsOf(world, shown().document.selection().ids));
    if (box.isNone()) {
        fitAll();
    } else {
        setView(viewOn(box, View::fitting(box.grown(0.1 * length(box.size())), size(), 4).zoom));
    }
}

void Canvas::reveal(Id id) {
    const World& world = shown().shownWorld();
    const Rect box = itemOf(world, id) != nullptr ? treeBounds(world, world.at(id)) : Rect::none();
    if (!box.isNone() &&
        !toCanvasFrom(spaceOf(world, id)).bounds(box.corners()).intersects(Rect::between({}, size()))) {
        setView(viewOn(box, view().zoom));
    }
}

void Canvas::pickElement(bool bodiesOnly, std::function<void(Id)> chosen, std::string hint) {
    shown().tools.settle();
    if (hint.empty()) {
        hint = bodiesOnly ? "Click a Body, or blank canvas for the StaticBody · Esc: cancel"
                          : "Click an Element · Ctrl: a part of a Body · Esc: cancel";
    }
    pick_ = {bodiesOnly, std::move(chosen), std::move(hint)};
    setFocus();
    update();
}

bool Canvas::cancel() {
    const bool wasBusy = pick_ || shown().tools.isBusy();
    pick_.reset();
    shown().tools.cancel();
    update();
    return wasBusy;
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Options& options = workspace_.options();
    const Picture::Framing framed = framing();
    picture_.prepare(shown(), options, framed);
    picture_.paint(painter, framed);
    if (isClockRunning() && !shown().play && picture_.isAnimated()) {
        animating_.start();
    }

    Overlay over = overlay();
    const bool isBare = isInGame() && options.tool != "Tiles" && !shown().tools.isBusy() && !pick_ && !drop_;
    if (isBare) {
        over.paths.clear();
        over.marks.clear();
        if (!hasSprites(workspace_.world())) {
            over.hint = "In-Game shows only Sprites, and this world has none · S: draw one · Alt+1: back to "
                        "the Shapes";
        } else if (!shown().play) {
            over.hint = "In-Game: only Sprites, as a player sees them · Alt+1: back to the Shapes";
        }
    }
    const World& world = shown().shownWorld();
    if (!showsGameCamera()) {
        paintFrames(painter);
    }
    const bool isEditing = !isInGame() && !shown().play;
    const LayerMaps maps = [this](Id space) { return toCanvasFrom(space); };
    if (shown().play) {
        paintRun(painter, rect(), *shown().play, options, maps);
    }
    if (const robot::Report* report = workspace_.exploration.report(); report != nullptr && !shown().play) {
        paintReach(painter, *report, workspace_.exploration.worldFile(), toCanvas());
    }
    if (isEditing) {
        paintAids(painter);
    }
    if (!isInGame() && (options.showsWires || options.tool == "Wire")) {
        paintWires(painter, rect(), shown(), pointer(), toCanvas());
    }
    painter.setOpacity(0.7);
    for (const Overlay::Ghost& ghost : over.ghosts) {
        ghostPictures_.paint(painter, shown().assets(), {&ghost.image, ghost.region},
                             toCanvasFrom(over.space) * ghost.frame);
    }
    painter.setOpacity(1);
    OverlayPainter(painter, toCanvasFrom(over.space), rect())
        .paint(over, hasMouse_ || shown().tools.isBusy() || drop_
                         ? std::optional(pointer().in(world, over.space).at)
                         : std::nullopt);
    if (isEditing && options.showsRulers) {
        paintRulers(painter, rect(), toCanvasFrom(shown().document.activeSpace()),
                    hasMouse_ ? std::optional(mouse_) : std::nullopt);
    }
    paintState(painter);
    if (const QCursor wanted = cursorFor(over, devicePixelRatioF()); wanted.shape() != cursor().shape()) {
        setCursor(wanted);
    }
    emit statusChanged(over.hint,
                       hasMouse_ ? std::optional(pointer().in(world, shown().document.activeSpace()).at)
                                 : std::nullopt,
                       framed.toCanvas.xAxis.x);
}

void Canvas::paintAids(QPainter& painter) const {
    const LayerMaps maps = [this](Id space) { return toCanvasFrom(space); };
    paintTrails(painter, workspace_.world(), workspace_.runs.pathPreview().trails(), maps);
    if (hasMouse_ && pointer().space != Id::None) {
        paintNearMarks(painter, shown().tools.context(), pointer(), maps);
    }
    if (workspace_.options().showsLabels) {
        paintLabels(painter, rect(), shown().document, camera(),
                    hasMouse_ ? std::optional(mouse_) : std::nullopt, maps);
    }
}

void Canvas::paintFrames(QPainter& painter) const {
    const World& world = shown().shownWorld();
    const Layer* layer = world.settings.layerOf(shown().document.activeSpace());
    // In a run, the state's own caption takes that corner.
    const auto caption = [&](Vec2 size) {
        return shown().play ? QString()
                            : toQString(fmt::format("Viewport {} × {}", brief(size.x), brief(size.y)));
    };
    OverlayPainter plane(painter, toCanvas(), rect());
    if (world.settings.isPrefab) {
        plane.paint({.marks = {{{}, Overlay::Glyph::Pivot}}}, {});
        return;
    }
    if (isInGame() || layer == nullptr) {
        plane.paintViewport(framedScreen(world, camera()), caption(world.settings.resolution), true);
        return;
    }
    if (workspace_.options().showsAreas) {
        paintAreas(painter, rect(), toCanvasFrom(layer->space), shown(), layer->space);
    }
    const Rect viewport = viewportOf(world, layer->space, cameraOf(world));
    OverlayPainter(painter, toCanvasFrom(layer->space), rect())
        .paintViewport(viewport, caption(viewport.size() * (layer->fixed ? 1 : world.settings.zoom)), false);
    if (world.settings.cameraBounds) {
        plane.paintBounds(*world.settings.cameraBounds, Qt::white);
    }
    if (const std::optional<Rect>& bounds = world.at(layer->space).as<WorldSpace>().bounds) {
        OverlayPainter(painter, toCanvasFrom(layer->space), rect())
            .paintBounds(*bounds, theme().danger, "Bounds");
    }
}

void Canvas::paintState(QPainter& painter) const {
    if (workspace_.options().showsRulers && !isInGame() && !shown().play) {
        painter.translate(rulerThickness, rulerThickness);
    }
    OverlayPainter pen(painter, {}, rect());
    if (const auto& play = shown().play) {
        pen.paintPlayFrame(play->isPaused ? theme().warning : theme().play);
        if (play->slowStepSeconds() > 0) {
            pen.paintCaption(theme().warning,
                             QString("A slow step of the physics: %1 s so far   ·   F5: stop")
                                 .arg(play->slowStepSeconds()));
        } else if (const std::optional<double> done = play->catchingUp()) {
            pen.paintCaption(theme().play,
                             QString("Catching up: %1%   ·   Esc: cancel").arg(*done * 100, 0, 'f', 0));
        } else if (play->isPaused) {
            pen.paintCaption(theme().warning,
                             QString(play->timeline()->isRewound() ? "Rewound to %1 s" : "Paused at %1 s")
                                 .arg(play->seconds(), 0, 'f', 2));
        } else if (play->timeline()->isReplaying()) {
            pen.paintCaption(theme().play,
                             QString(play->loop ? "Looping" : "Replaying") + "   ·   New input takes over");
        } else if (workspace_.runs.isPlayingElsewhere()) {
            pen.paintCaption(theme().play,
                             "Now in " + toQString(fs::path(play->loadedWorld()).filename().string()));
        }
    } else if (pick_) {
        pen.paintCaption(theme().accent, toQString(pick_->hint));
    } else if (const Element* entered = workspace_.world().find(shown().document.selection().inside);
               entered != nullptr && !isInGame()) {
        pen.paintCaption(theme().accent,
                         "Inside " + toQString(titleOf(*entered)).simplified() + "   ·   Esc: come out");
    } else if (workspace_.world().settings.isPrefab) {
        pen.paintCaption(theme().accent, "Prefab   ·   Its Instances follow when it is saved");
    }
}

/// The level stays where it is in the window when a panel opens. A view that has not been chosen fits the
/// level anew only if the window itself has changed, or it has not been seen yet.
void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    const QRect place(mapTo(window(), QPoint()), QWidget::size());
    const QRect before = std::exchange(placeInWindow_, place);
    const bool isForPanel = seen_.windowSize == window()->size();
    if (isForPanel && !shown().view && !shown().play && seen_.document == &shown().document) {
        shown().view =
            fittedView({static_cast<double>(before.width()), static_cast<double>(before.height())});
    }
    seeing_.start();
    const QPointF shift = QRectF(before).center() - QRectF(place).center();
    for (const auto& world : workspace_.tabs.all()) {
        if (world->view && before.isValid()) {
            world->view->panBy({shift.x(), shift.y()});
            world->view->eyeOffset =
                isForPanel ? world->view->eyeOffset + Vec2{shift.x(), shift.y()} : Vec2{};
        }
    }
}

bool Canvas::showsGameCamera() const {
    return shown().play && isInGame() && !shown().shownWorld().settings.layers.empty();
}

Pointer Canvas::pointer() const {
    Pointer now = pointerAt(mouse_, modifiers_);
    now.isOnCanvas = hasMouse_;
    return now;
}

Transform Canvas::toCanvasFrom(Id space) const {
    const World& world = shown().shownWorld();
    return toCanvas() * betweenLayers(world, space, cameraSpaceOf(world), camera());
}

/// With parallax, the view must go further than the box is away to bring it to the middle.
View Canvas::viewOn(const Rect& boxInActiveLayer, double zoom) const {
    const World& world = shown().shownWorld();
    const Id active = shown().document.activeSpace();
    const Id space = world.settings.layerOf(active) != nullptr
                         ? active
                         : cameraSpaceOf(world); // A run may be in another world.
    const Vec2 speed = world.settings.layerOf(space)->scrolling();
    const Vec2 offset = boxInActiveLayer.centre() - viewportOf(world, space, {}).centre();
    const Vec2 wanted{speed.x != 0 ? offset.x / speed.x : camera().x,
                      speed.y != 0 ? offset.y / speed.y : camera().y};
    const Vec2 then = workspace_.options().previewsParallax ? boundedCamera(world, wanted) : camera();
    return {
        limits::clamped(betweenLayers(world, space, cameraSpaceOf(world), then)(boxInActiveLayer.centre())),
        zoom};
}

bool Canvas::isClockRunning() const {
    return isInGame() || !previewedIn(shown().document).empty();
}

double Canvas::seconds() {
    if (!isClockRunning()) {
        inGameClock_.invalidate();
    } else if (!inGameClock_.isValid()) {
        inGameClock_.start();
    }
    if (shown().play) {
        return shown().play->seconds();
    }
    return inGameClock_.isValid() && picture_.isAnimated()
               ? static_cast<double>(inGameClock_.elapsed()) / 1000
               : 0;
}

Overlay Canvas::overlay() {
    Overlay over;
    if (const auto& play = shown().play) {
        over.hint = canPlayMove_ ? fmt::format("{} a Body to throw it · F5: stop · F6: {} · F7: one step",
                                               play->readsMouse() ? "Ctrl+drag" : "Drag",
                                               play->isPaused ? "go on" : "pause")
                                 : "Nothing can move · Stop, then press D and draw a Shape, or select Shapes "
                                   "and press Ctrl+B to make a Body";
        if (play->isHolding()) {
            over.cursor = Cursor::Grabbing;
        }
    } else if (drop_) {
        over = *drop_;
    } else if (pick_) {
        over = {.hint = pick_->hint, .cursor = Cursor::Point};
        if (const Id target = hasMouse_ ? pickTarget() : Id::None;
            itemOf(workspace_.world(), target) != nullptr) {
            over.highlight(workspace_.world(), workspace_.world().at(target), pointer());
        }
    } else {
        over = shown().tools.overlay(pointer());
        if (const auto run = robotRunAtPointer()) {
            over.readout = run->second;
            over.hint = "Click to watch the robot's run to here, and press a key to take it over";
            over.cursor = Cursor::Point;
        }
    }
    if (panButton_ != Qt::NoButton || isSpaceHeld_) {
        over.cursor = panButton_ != Qt::NoButton ? Cursor::Grabbing : Cursor::Grab;
    }
    return over;
}

std::optional<std::pair<robot::Lead, std::string>> Canvas::robotRunAtPointer() const {
    const Exploration& robot = workspace_.exploration;
    if (robot.report() == nullptr || !hasMouse_ || workspace_.options().tool != "Select" ||
        shown().tools.isBusy() || shown().play || pick_) {
        return std::nullopt;
    }
    const Pointer now = pointer();
    if (const robot::Finding* finding = robot.findingAt(now.at, findingRadius * now.pixel)) {
        return std::pair(finding->lead, finding->text);
    }
    const robot::Lead* lead = shown().document.selection().ids.empty() ? robot.leadTo(now.at) : nullptr;
    const bool isBlank = lead != nullptr &&
                         std::ranges::all_of(hitsAt(shown().tools.context(), now), &Element::is<Sprite>) &&
                         !wireAt(shown().tools.context(), now, true);
    return isBlank ? std::optional(std::pair(*lead, std::string())) : std::nullopt;
}

Id Canvas::pickTarget() const {
    const World& world = workspace_.world();
    const ToolContext& context = shown().tools.context();
    if (!pick_->bodiesOnly) {
        const std::vector<const Element*> hits = hitsAt(context, pointer());
        return hits.empty() ? Id::None
                            : (pointer().ctrl ? hits.front() : itemOf(world, hits.front()->id))->id;
    }
    for (const Element* hit : activeHitsAt(context, pointer())) {
        if (const Element* body = bodyOf(world, hit->id); body != nullptr && body->is<Body>()) {
            return body->id;
        }
    }
    return staticBodyOf(world, context.document.activeSpace());
}

Picture::Framing Canvas::framing() {
    return {toCanvas(), camera(), seconds(), size(), devicePixelRatioF()};
}

void Canvas::redraw() {
    picture_.invalidate();
    update();
}

void Canvas::setView(const View& view) {
    if (!showsGameCamera()) {
        shown().view = view;
    }
    update();
}

} // namespace orb
