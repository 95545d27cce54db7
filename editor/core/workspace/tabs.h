#pragma once

#include "editor/core/world/open_world.h"

namespace orb {

/// The open worlds, of which there is always one at least. It forwards the signals of their documents, so
/// panels never need to know which is the current one.
class Tabs : public QObject {
    Q_OBJECT

public:
    explicit Tabs(OpenWorld::Surroundings shared);

    /// For making an OpenWorld to `add`.
    OpenWorld::Surroundings surroundings;

    const std::vector<std::unique_ptr<OpenWorld>>& all() const { return worlds_; }

    std::size_t currentIndex() const { return current_; }

    OpenWorld& current() const { return *worlds_[current_]; }

    void setCurrent(std::size_t index);

    /// Makes the world that is kept in that file the current one, and says whether there is one.
    bool showFile(const fs::path& file);

    /// It becomes the current one. It takes the place of a new world that nobody asked for or has touched.
    void add(std::unique_ptr<OpenWorld> world);

    /// Adds an empty world, like the current world if that is in a project.
    void addNew();

    /// Asks nothing about unsaved work.
    void close(std::size_t index);
    void move(std::size_t from, std::size_t to);

    /// Ends the current world's run and its gesture.
    void quietCurrent();

    /// For when a world's file or title has changed.
    void noteTitles() { emit titlesChanged(); }

signals:
    /// Another world is the current one. It stands for all the signals below as well.
    void currentChanged();

    /// The title of a tab, or whether its world has unsaved changes.
    void titlesChanged();
    void worldChanged(const orb::Edit& edit);
    void selectionChanged();
    void historyChanged();

    /// It follows `currentChanged`, once all the panels show the new world.
    void entered();

    /// A world that was made or opened has been `entered`.
    void worldAdded();

    /// Whatever is under way in the current world must stop.
    void quieting();
    void notice(const std::string& message);

private:
    void enter(std::size_t index);

    std::vector<std::unique_ptr<OpenWorld>> worlds_;
    std::size_t current_ = 0;
    int untitledCount_ = 0;
    bool holdsPlaceholder_ = false; ///< The only world is a new one that nobody asked for.
};

} // namespace orb
