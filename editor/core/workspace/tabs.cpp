#include "editor/core/workspace/tabs.h"

#include "editor/core/operations/elements/layers.h"
#include "engine/project/project.h"

namespace orb {

Tabs::Tabs(OpenWorld::Surroundings shared) : surroundings(shared) {
    addNew();
    holdsPlaceholder_ = true;
}

void Tabs::setCurrent(std::size_t index) {
    if (index != current_ && index < worlds_.size()) {
        quietCurrent();
        enter(index);
    }
}

bool Tabs::showFile(const fs::path& file) {
    const auto found =
        std::ranges::find_if(worlds_, [&](const auto& world) { return world->isKeptIn(file); });
    setCurrent(static_cast<std::size_t>(found - worlds_.begin()));
    return found != worlds_.end();
}

void Tabs::add(std::unique_ptr<OpenWorld> world) {
    Document& added = world->document;
    connect(&added, &Document::changed, this, &Tabs::worldChanged);
    connect(&added, &Document::selectionChanged, this, &Tabs::selectionChanged);
    connect(&added, &Document::notice, this, &Tabs::notice);
    connect(&added.history(), &History::changed, this, &Tabs::historyChanged);
    connect(&added.history(), &History::cleanChanged, this, &Tabs::titlesChanged);

    std::unique_ptr<OpenWorld> replaced;
    if (!worlds_.empty()) {
        quietCurrent();
    }
    if (std::exchange(holdsPlaceholder_, false) && current().file().empty() &&
        current().document.history().count() == 0) {
        replaced = std::move(worlds_.back());
        worlds_.clear();
        untitledCount_ = 0;
    }
    worlds_.push_back(std::move(world));
    enter(worlds_.size() - 1);
    emit worldAdded();
}

void Tabs::addNew() {
    const std::string number = ++untitledCount_ > 1 ? std::to_string(untitledCount_) : "";
    const bool isInProject = !worlds_.empty() && current().isInProject();
    holdsPlaceholder_ = false;
    std::string title = fmt::format("untitled{}{}", number, worldSuffix);
    add(isInProject ? current().blankSibling(surroundings, std::move(title))
                    : std::make_unique<OpenWorld>(surroundings, newWorld(), std::move(title), ""));
}

void Tabs::close(std::size_t index) {
    ORB_EXPECT(index < worlds_.size());
    if (worlds_.size() == 1) {
        untitledCount_ = 0;
        addNew();
        holdsPlaceholder_ = true;
    }
    quietCurrent();
    const std::unique_ptr<OpenWorld> closing = std::move(worlds_[index]);
    worlds_.erase(worlds_.begin() + static_cast<std::ptrdiff_t>(index));
    enter(std::min(index < current_ ? current_ - 1 : current_, worlds_.size() - 1));
}

void Tabs::move(std::size_t from, std::size_t to) {
    const OpenWorld* shown = &current();
    std::unique_ptr<OpenWorld> moving = std::move(worlds_[from]);
    worlds_.erase(worlds_.begin() + static_cast<std::ptrdiff_t>(from));
    worlds_.insert(worlds_.begin() + static_cast<std::ptrdiff_t>(to), std::move(moving));
    current_ = static_cast<std::size_t>(std::ranges::find(worlds_, shown, &std::unique_ptr<OpenWorld>::get) -
                                        worlds_.begin());
}

void Tabs::quietCurrent() {
    emit quieting();
    current().tools.settle();
    current().document.interrupt();
}

void Tabs::enter(std::size_t index) {
    current_ = index;
    current().document.constrainsPolygons = surroundings.options.constrainsPolygons;
    emit currentChanged();
    emit entered();
}

} // namespace orb
