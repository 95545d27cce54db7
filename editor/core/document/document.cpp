#include "editor/core/document/document.h"

#include "editor/core/document/edit_command.h"
#include "editor/core/document/transaction.h"
#include "engine/model/tree.h"

namespace orb {

namespace {

/// The frontmost Layer that can be drawn on, and of those one with Bodies, or else with ground.
Id likeliestSpace(const World& world) {
    Id best = Id::None;
    int bestScore = 0;
    for (const Layer& layer : world.settings.layers) {
        const bool hasBodies = std::ranges::any_of(world.children(layer.space), &Element::is<Body>);
        const bool hasGround =
            std::ranges::any_of(world.children(staticBodyOf(world, layer.space)), &Element::is<Shape>);
        const bool isOpen = layer.visible && !layer.locked && !layer.isUnread();
        const int score = (isOpen ? 4 : 0) + (hasBodies ? 2 : hasGround ? 1 : 0);
        if (score >= bestScore) {
            best = layer.space;
            bestScore = score;
        }
    }
    return best;
}

void amendSettings(Edit& edit, const std::function<void(WorldSettings&)>& amend) {
    for (auto* snapshot : {&edit.settingsBefore, &edit.settingsAfter}) {
        if (*snapshot) {
            WorldSettings settings = **snapshot;
            amend(settings);
            *snapshot = std::make_shared<const WorldSettings>(std::move(settings));
        }
    }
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

void Document::expectWork(const std::string& label, std::size_t elements) {
    if (elements >= many) {
        emit busy(label);
    }
}

void Document::interrupt() {
    if (open_ != nullptr) {
        open_->cancel();
    }
}

void Document::absorb(const Edit& edit, const std::function<void(WorldSettings&)>& amend) {
    interrupt();
    IdSet touched;
    for (const Swap& swap : edit.swaps) {
        touched.insert(swap.id);
    }
    const auto isTouched = [&](const Swap& swap) {
        return touched.contains(swap.id) || touched.contains((swap.after ? swap.after : swap.before)->parent);
    };
    if (std::ranges::any_of(editsInHistory(),
                            [&](const Edit* step) { return std::ranges::any_of(step->swaps, isTouched); })) {
        const bool wasModified = isModified();
        history_.clear();
        if (wasModified) {
            history_.resetClean();
        }
    }
    for (Edit* step : editsInHistory()) {
        amendSettings(*step, amend);
    }
    applyEdit(world_, edit);
    publish(edit, selection_);
}

void Document::mapPaths(const PathMap& map) {
    rewrite([&](const Element& element) { return withPathsMapped(element, map); },
            [&](WorldSettings& settings) { return orb::mapPaths(settings, map); });
}

void Document::rename(const Renaming& renaming) {
    rewrite([&](const Element& element) { return renaming.element(element); },
            [&](WorldSettings& settings) { return renaming.applyTo(settings); });
}

void Document::rewrite(const ElementMap& change, const std::function<bool(WorldSettings&)>& changeSettings) {
    interrupt();
    const auto mapped = [&](const ElementPtr& element) {
        std::optional<Element> changed = element ? change(*element) : std::nullopt;
        return changed ? std::make_shared<const Element>(std::move(*changed)) : element;
    };
    for (Edit* step : editsInHistory()) {
        for (Swap& swap : step->swaps) {
            swap = {swap.id, mapped(swap.before), mapped(swap.after)};
        }
        amendSettings(*step, changeSettings);
    }
    Edit edit;
    for (const ElementPtr& element : world_.elements()) {
        if (ElementPtr after = mapped(element); after != element) {
            edit.swaps.push_back({element->id, element, std::move(after)});
        }
    }
    if (WorldSettings settings = world_.settings; changeSettings(settings)) {
        edit.settingsBefore = std::make_shared<const WorldSettings>(world_.settings);
        edit.settingsAfter = std::make_shared<const WorldSettings>(std::move(settings));
    }
    applyEdit(world_, edit);
    publish(edit, selection_);
}

EditCommand& Document::commandAt(int index) {
    // The stack hands out its commands only as const.
    return *static_cast<EditCommand*>(const_cast<QUndoCommand*>(history_.command(index)));
}

std::vector<Edit*> Document::editsInHistory() {
    std::vector<Edit*> edits;
    edits.reserve(static_cast<std::size_t>(history_.count()));
    for (int i = 0; i < history_.count(); ++i) {
        edits.push_back(&commandAt(i).edit());
    }
    return edits;
}

void Document::publish(const Edit& edit, std::shared_ptr<const Selection> selection) {
    index_.note(edit);
    announce(edit, std::move(selection));
}

void Document::announce(const Edit& edit, std::shared_ptr<const Selection> selection) {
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
    ++revision_;
    if (!edit.isEmpty()) {
        ++editCount_;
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
