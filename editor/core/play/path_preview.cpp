#include "editor/core/play/path_preview.h"

#include "editor/core/operations/bodies.h"
#include "editor/core/operations/transform.h"
#include "engine/model/tree.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace orb {

namespace {

constexpr std::size_t mostBodies = 100;

/// Copying all of a large world would stall a drag, so that gives only what is round the Bodies.
World surroundingsOf(const Document& document, const Ids& bodies) {
    constexpr std::size_t mostElements = 5000;
    constexpr std::size_t mostItems = 2000;
    const World& world = document.world();
    if (world.size() <= mostElements) {
        return world;
    }
    const Rect box = boundsOf(world, bodies);
    std::vector<const Element*> items;
    for (const double reach : {250, 500, 1000, 2000, 4000}) {
        std::vector<const Element*> more = document.index().itemsIn(box.grown(reach));
        if (more.size() > mostItems) {
            break;
        }
        items = std::move(more);
    }
    World near;
    near.settings = world.settings;
    for (Layer& layer : near.settings.layers) {
        layer.makeLocal();
        layer.instances.clear();
        near.put(world.share(layer.space));
        near.put(world.share(staticBodyOf(world, layer.space)));
    }
    std::ranges::stable_partition(items, [](const Element* item) { return !item->is<Joint>(); });
    for (const Element* item : items) {
        if (!item->is<Joint>() ||
            (near.contains(item->as<Joint>().bodyA) && near.contains(item->as<Joint>().bodyB))) {
            forEachInTree(world, *item, [&](const Element& part) { near.put(world.share(part.id)); });
        }
    }
    return near;
}

} // namespace

PathPreview::PathPreview() {
    due_.setSingleShot(true);
    due_.setInterval(30);
    connect(&due_, &QTimer::timeout, this, &PathPreview::start);
    connect(&job_, &QFutureWatcherBase::finished, this, &PathPreview::deliver);
}

PathPreview::~PathPreview() {
    *isWanted_ = false;
    job_.waitForFinished();
}

void PathPreview::follow(const Document* document) {
    const Ids before = watched_;
    if (std::exchange(document_, document) != document || document == nullptr) {
        watched_.clear();
    }
    if (document != nullptr) {
        watchSelection();
    }
    if (watched_ != before) {
        *isWanted_ = false;
        editCount_.reset();
        trails_.clear();
        emit changed();
    }
    if (!watched_.empty() && !due_.isActive()) {
        due_.start();
    }
}

void PathPreview::watchSelection() {
    constexpr std::size_t mostSelected = 1000;
    const World& world = document_->world();
    const IdSet& selected = document_->selection().ids;
    const Ids bodies = selected.size() > mostSelected ? Ids() : bodiesOf(world, rootsOf(world, selected));
    if (!bodies.empty() || selected.empty() || selected.size() > mostSelected) {
        watched_ = bodies.size() > mostBodies ? Ids() : bodies;
    }
    std::erase_if(watched_, [&](Id id) { return !world.contains(id) || !world.at(id).is<Body>(); });
}

void PathPreview::start() {
    constexpr int longestJob = 1500; // In ms. A heavy scene gets shorter trails.
    if (watched_.empty() || job_.isRunning() || editCount_ == document_->editCount()) {
        return;
    }
    editCount_ = document_->editCount();
    isWanted_ = std::make_shared<std::atomic<bool>>(true);
    job_.setFuture(QtConcurrent::run([world = std::make_shared<World>(surroundingsOf(*document_, watched_)),
                                      bodies = watched_, isWanted = isWanted_] {
        const QDeadlineTimer deadline(longestJob);
        return trailsOf(std::move(*world), bodies, seconds,
                        [&](double /*done*/) { return *isWanted && !deadline.hasExpired(); });
    }));
}

void PathPreview::deliver() {
    if (*isWanted_) {
        trails_ = job_.result();
        emit changed();
    }
    start();
}

} // namespace orb
