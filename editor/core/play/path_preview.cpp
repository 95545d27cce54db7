#include "editor/core/play/path_preview.h"

#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/transform.h"
#include "engine/model/world/tree.h"

#include <QDeadlineTimer>

namespace orb {

namespace {

constexpr std::size_t mostBodies = 100;

/// Returns the world to simulate. A large world would start too slowly, so it is cut down to the items near
/// `bodies`.
World surroundingsOf(const Document& document, const Ids& bodies, std::size_t mostElements) {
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
        layer.recipes.clear();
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

PathPreview::PathPreview(JobQueue& jobs, const SizeThresholds& thresholds)
    : jobs_(jobs), thresholds_(thresholds) {
    due_.setSingleShot(true);
    due_.setInterval(30);
    connect(&due_, &QTimer::timeout, this, &PathPreview::start);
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
        jobs_.cancel(job_);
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
    // The paths of a Rope's links would bury it.
    std::erase_if(watched_, [&](Id id) {
        return !world.contains(id) || !world.at(id).is<Body>() || ropeIds.contains(world.at(id).recipe);
    });
}

void PathPreview::start() {
    constexpr int longestJob = 1500; // In ms. A heavy scene gets shorter trails.
    if (!document_ || watched_.empty() || jobs_.isOpen(job_) || editCount_ == document_->editCount()) {
        return;
    }
    editCount_ = document_->editCount();
    const auto forecast = [world = surroundingsOf(*document_, watched_, thresholds_.forecastWhole),
                           bodies = watched_] {
        const QDeadlineTimer deadline(longestJob);
        return trailsOf(world, bodies, seconds,
                        [&](double /*done*/) { return !isCancelled() && !deadline.hasExpired(); });
    };
    job_ = jobs_.start(JobQueue::Lane::Background, *this, forecast, [this](std::vector<Trail> trails) {
        trails_ = std::move(trails);
        emit changed();
        start();
    });
}

} // namespace orb
