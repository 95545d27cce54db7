#include "editor/core/document/document.h"
#include "editor/core/document/edit_command.h"

#include <QThreadPool>

// The part of Document that makes a large change on a copy, so that the window can paint the old world
// meanwhile.
namespace orb {

Result<> Document::editDraft(const std::string& label, const std::function<Result<>(Document&)>& edit,
                             bool continues) {
    Result<> outcome;
    const Result<std::unique_ptr<Document>> made =
        draftAfter(label, [&](Document& draft) { outcome = edit(draft); });
    if (!made || !outcome) {
        return made ? outcome : tl::unexpected(made.error());
    }
    Document& draft = **made;
    seeds_ = draft.seeds_;
    if (draft.history_.count() == 0) {
        announce({}, draft.selection_);
        return {};
    }
    Edit step = std::move(draft.commandAt(0).edit());
    const std::shared_ptr<const Selection> before = selection_;
    takeWorldOf(draft);
    announce(step, draft.selection_);
    history_.push(new EditCommand(*this, label, std::move(step), {before, selection_}, continues));
    return {};
}

void Document::travelTo(int index) {
    constexpr std::size_t manySwaps = 6 * many; // Swapping back costs much less than the edit did.
    const int start = history_.index();
    const int goal = std::clamp(index, 0, history_.count());
    const bool isBack = goal < start;
    std::vector<EditCommand*> steps;
    std::size_t swaps = 0;
    for (int i = std::min(start, goal); i < std::max(start, goal); ++i) {
        steps.push_back(&commandAt(i));
        swaps += steps.back()->edit().swaps.size();
    }
    const std::string label = isBack ? "Undo" : "Redo";
    interrupt();
    expectWork(label, swaps);
    if (swaps >= manySwaps) {
        Edit whole;
        const Result<std::unique_ptr<Document>> made = draftAfter(label, [&](Document& draft) {
            for (EditCommand* step : steps) {
                whole.append(step->edit());
            }
            if (isBack) {
                whole = whole.reversed();
            }
            applyEdit(draft.world_, whole);
        });
        if (!made) {
            emit notice(made.error());
            return;
        }
        for (EditCommand* step : steps) {
            step->setApplied(!isBack);
        }
        takeWorldOf(**made);
        announce(whole, isBack ? steps.front()->selections().before : steps.back()->selections().after);
    }
    history_.setIndex(goal);
}

Result<std::unique_ptr<Document>> Document::draftAfter(const std::string& label,
                                                       const std::function<void(Document&)>& work) {
    auto draft = std::make_unique<Document>(World());
    draft->selection_ = selection_;
    draft->activeSpace_ = activeSpace_;
    draft->seeds_ = seeds_;
    draft->constrainsPolygons = constrainsPolygons;
    draft->assets = assets;
    draft->measureImage = measureImage;
    const std::uint64_t revision = revision_;
    runsLongWork(label + ": working", [&] {
        draft->world_ = world_;
        work(*draft);
        draft->index_.prepare();
    });
    if (revision_ != revision) {
        return failure("Not done: the world changed meanwhile");
    }
    return draft;
}

void Document::takeWorldOf(Document& draft) {
    std::swap(world_, draft.world_);
    index_.swap(draft.index_);
    // Freeing a world takes about as long as copying it.
    QThreadPool::globalInstance()->start(
        [old = std::make_shared<World>(std::move(draft.world_))] { *old = World(); });
}

} // namespace orb
