#include "editor/core/document/document.h"

#include "editor/core/document/transaction.h"
#include "engine/model/tree.h"

namespace orb {

namespace {

/// The frontmost Layer that can be drawn on, and of those one with Bodies if there is one.
Id likeliestSpace(const World& world) {
    Id best = Id::None;
    int bestScore = 0;
    for (const Layer& layer : world.settings.layers) {
        const bool hasBodies = std::ranges::any_of(world.children(layer.space), &Element::is<Body>);
        const int score = (layer.visible && !layer.locked ? 2 : 0) + (hasBodies ? 1 : 0);
        if (score >= bestScore) {
            best = layer.space;
            bestScore = score;
        }
    }
    return best;
}

} // namespace

Document::Document(World world, unsigned seed)
    : world_(std::move(world)), index_(world_), activeSpace_(likeliestSpace(world_)), seeds_(seed) {
}

Document::~Document() {
    blockSignals(true);
    history_.blockSignals(true);
    interrupt();
}

void Document::select(Selection selection) {
    if (selection != *selection_) {
        publish({}, std::make_shared<const Selection>(std::move(selection)));
    }
}

void Document::setActiveSpace(Id space) {
    if (space == activeSpace_ || world_.settings.layerOf(space) == nullptr) {
        return;
    }
    activeSpace_ = space;
    publish({}, std::make_shared<const Selection>());
}

void Document::interrupt() {
    if (open_ != nullptr) {
        open_->cancel();
    }
}

void Document::publish(const Edit& edit, std::shared_ptr<const Selection> selection) {
    const auto isGone = [&](Id id) { return !world_.contains(id); };
    const bool mayBeStale = selection != selection_ || edit.changesTree();
    if (mayBeStale && (std::ranges::any_of(selection->ids, isGone) ||
                       (selection->inside != Id::None && isGone(selection->inside)))) {
        Selection kept{selection->ids, isGone(selection->inside) ? Id::None : selection->inside};
        std::erase_if(kept.ids, isGone);
        selection = std::make_shared<const Selection>(std::move(kept));
    }
    const Id wasActive = activeSpace_;
    const bool isNewSelection = selection != selection_;
    selection_ = std::move(selection);
    if (mayBeStale) {
        followSelection();
    }
    index_.note(edit);
    ++revision_;
    if (!edit.isEmpty()) {
        emit changed(edit);
    }
    if (isNewSelection || wasActive != activeSpace_) {
        emit selectionChanged();
    }
}

void Document::followSelection() {
    const IdSet& ids = selection_->ids;
    if (!ids.empty() &&
        std::ranges::none_of(ids, [&](Id id) { return spaceOf(world_, id) == activeSpace_; })) {
        activeSpace_ = spaceOf(world_, *ids.begin());
    } else if (!world_.contains(activeSpace_)) {
        activeSpace_ = likeliestSpace(world_);
    }
}

} // namespace orb
