#pragma once

#include "editor/core/document/units.h"

#include <string>

namespace orb {

/// What lists call an Element: its Name, or else its image or its type.
std::string titleOf(const Element& element);
/// Also tells unnamed Bodies apart, by their first Shape: "Body · Wood circle".
std::string captionOf(const World& world, const Element& element);

/// The Element tree of one Layer as a flat list of the lines that show. A list view can scroll
/// 100,000 of these, where a tree view would stall. Groups and Instances are folders.
class OutlineTree {
public:
    struct Folder {
        Unit unit;
        Ids items; ///< At any depth.
    };

    struct Line {
        Id id; ///< For a folder, its first item.
        int depth;
        bool hasChildren;
        bool isOpen;
        const Folder* folder = nullptr;
    };

    const std::vector<Line>& lines() const { return lines_; }

    /// -1 if it does not show.
    int lineOf(Id id) const;
    int lineOf(const Unit& unit) const;

    void rebuild(const World& world, Id space);

    // These take effect at the next `rebuild`.
    void setOpen(const World& world, const Line& line, bool isOpen);
    /// Opens all above it, and says whether any was closed.
    bool reveal(const World& world, Id id);

    /// Shows only these, in every Layer, and what leads to them. Unset shows all.
    void setFilter(std::optional<IdSet> matches) { matches_ = std::move(matches); }

    const std::optional<IdSet>& filter() const { return matches_; }

private:
    bool isOpen(const Element& element) const {
        return element.is<StaticBody>() != toggled_.contains(element.id);
    }

    void setOpen(const Element& element, bool isOpen);
    void addElement(const World& world, const Element& element, int depth, const IdSet* shown);
    /// `level` folders are round it already.
    void addItem(const World& world, const Element& item, std::size_t level);

    std::vector<Line> lines_;
    std::map<Unit, Folder> folders_;
    std::set<const Folder*> listed_;
    std::set<Unit> openFolders_;
    IdSet toggled_; ///< The StaticBody starts open, and all else closed.
    std::optional<IdSet> matches_;
};

} // namespace orb
