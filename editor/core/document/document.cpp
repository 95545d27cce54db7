#include "editor/core/document/document.h"

#include "engine/model/world/tree.h"

namespace orb {

namespace {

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

Document::Update::Update(const World& before, World after, const std::vector<EditPtr>& touching)
    : world(std::move(after)), news(editBetween(before, world, touching)), bounds(measureItems(world, news)) {
}

Document::Document(JobQueue& jobs, MeasuredWorld world, unsigned seed)
    : jobs_(jobs), world_(std::move(world.world)), index_(world_, std::move(world.boxes)),
      activeSpace_(defaultActiveSpace(world_)), seeds_(seed) {
    for (const ElementPtr& element : world_.elements()) {
        noteWires(element->id, element.get());
    }
    for (const Layer& layer : world_.settings.layers) {
        const std::vector<const Element*> maps = tileMapsOf(world_, staticBodyOf(world_, layer.space));
        if (!maps.empty() && (layer.space == activeSpace_ || tileBrush_ == TileBrush())) {
            tileBrush_.tileset = maps.back()->as<TileMap>().tileset;
        }
    }
}

Document::~Document() {
    blockSignals(true);
    interrupt();
}

Snapshot Document::snapshot() {
    return {world(), selection_, activeSpace_, static_cast<unsigned>(seeds_()), constrainsPolygons, assets};
}

void Document::select(Selection selection) {
    if (selection != *selection_) {
        announce({}, std::make_shared<const Selection>(std::move(selection)));
    }
}

void Document::setActiveSpace(Id space) {
    if (space == activeSpace_ || world_.settings.layerOf(space) == nullptr) {
        return;
    }
    activeSpace_ = space;
    announce({}, std::make_shared<const Selection>());
}

void Document::setTileBrush(TileBrush brush) {
    tileBrush_ = std::move(brush);
    const Element* selected = world_.find(selection_->single());
    const bool isOtherTileset = selected != nullptr && selected->is<TileMap>() &&
                                selected->as<TileMap>().tileset != tileBrush_.tileset;
    announce({}, std::make_shared<const Selection>(isOtherTileset ? Selection() : *selection_));
}

Pending<> Document::travelBy(int steps) {
    return jobs_.turn().then(*this, [this, steps]() -> Pending<> {
        interrupt();
        const int start = history_.index();
        const int goal = std::clamp(start + steps, 0, history_.count());
        if (goal == start) {
            return {};
        }
        const bool isBack = goal < start;
        const auto passed =
            std::span(history_.steps()).subspan(std::min(start, goal), std::abs(goal - start));
        std::vector<EditPtr> edits;
        std::ranges::transform(passed, std::back_inserter(edits), &History::Step::edit);
        const SelectionPtr selection = isBack ? passed.front().selectionBefore : passed.back().selectionAfter;
        const auto travel = [before = world_, edits, isBack] {
            World after = before;
            {
                ProgressScope progress(0.6, edits.size());
                for (std::size_t i = 0; i < edits.size(); ++i) {
                    progress.next();
                    isBack ? applyEdit(after, edits[edits.size() - 1 - i]->reversed())
                           : applyEdit(after, *edits[i]);
                }
            }
            return Update(before, std::move(after), edits);
        };
        return jobs_.run(isBack ? "Undo" : "Redo", travel)
            .then(*this,
                  [this, goal, selection, editCount = editCount_](const std::optional<Update>& update) {
                      ORB_EXPECT(editCount_ == editCount);
                      if (update) {
                          show(*update, selection);
                          history_.moveTo(goal, history_.cleanIndex());
                          emit history_.changed();
                      }
                  });
    });
}

void Document::interrupt() {
    if (const std::function<void()> interruptOpenEdit = interruptOpenEdit_) {
        interruptOpenEdit();
    }
}

void Document::applyExternalEdit(const Edit& edit, const std::function<void(WorldSettings&)>& amend) {
    interrupt();
    IdSet touched;
    for (const Swap& swap : edit.swaps) {
        touched.insert(swap.id);
    }
    const auto isTouched = [&](const Swap& swap) {
        return touched.contains(swap.id) || touched.contains((swap.after ? swap.after : swap.before)->parent);
    };
    if (std::ranges::any_of(history_.steps(), [&](const History::Step& step) {
            return std::ranges::any_of(step.edit->swaps, isTouched);
        })) {
        history_.clear();
    }
    changeSteps([&](Edit& step) { amendSettings(step, amend); });
    showEdit(edit);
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
    changeSteps([&](Edit& step) {
        for (Swap& swap : step.swaps) {
            swap = {swap.id, mapped(swap.before), mapped(swap.after)};
        }
        amendSettings(step, changeSettings);
    });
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
    if (const std::optional<Element> moved = change({.data = TileMap{.tileset = tileBrush_.tileset}})) {
        tileBrush_.tileset = moved->as<TileMap>().tileset;
    }
    showEdit(edit);
}

void Document::changeSteps(const std::function<void(Edit&)>& change) {
    for (History::Step& step : history_.steps_) {
        Edit changed = *step.edit;
        change(changed);
        step.edit = std::make_shared<const Edit>(std::move(changed));
    }
}

void Document::show(const Update& update, SelectionPtr selection) {
    world_ = update.world;
    index_.update(update.bounds);
    announce(update.news, std::move(selection));
}

void Document::showEdit(const Edit& edit) {
    ORB_EXPECT(!jobs_.isBusy() && !isMidEdit());
    applyEdit(world_, edit);
    index_.update(measureItems(world_, edit));
    announce(edit, selection_);
}

void Document::noteWires(Id id, const Element* element) {
    if (element != nullptr && !allOfType<Wire>(element->attachments).empty()) {
        wired_.insert(id);
    } else {
        wired_.erase(id);
    }
}

void Document::announce(const Edit& edit, SelectionPtr selection) {
    for (const Swap& swap : edit.swaps) {
        noteWires(swap.id, swap.after.get());
    }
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
    const bool isNewBrush = followSelectedTileMap();
    ++revision_;
    if (!edit.isEmpty()) {
        ++editCount_;
        emit changed(edit);
    }
    if (isNewSelection || isNewBrush || wasActive != activeSpace_) {
        emit selectionChanged();
    }
}

void Document::followSelection() {
    const IdSet& ids = selection_->ids;
    if (!ids.empty() &&
        std::ranges::none_of(ids, [&](Id id) { return spaceOf(world_, id) == activeSpace_; })) {
        activeSpace_ = spaceOf(world_, *ids.begin());
    } else if (!world_.contains(activeSpace_)) {
        activeSpace_ = defaultActiveSpace(world_);
    }
}

bool Document::followSelectedTileMap() {
    const Element* selected = world_.find(selection_->single());
    if (selected == nullptr || !selected->is<TileMap>() ||
        selected->as<TileMap>().tileset == tileBrush_.tileset) {
        return false;
    }
    tileBrush_ = {.tileset = selected->as<TileMap>().tileset};
    return true;
}

} // namespace orb
