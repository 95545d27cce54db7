#pragma once

#include "editor/core/document/units.h"

#include <string>

namespace orb {

/// Returns the label of an Element in lists: the first that it has of Name, Class, text, image and type.
std::string titleOf(const Element& element);
/// Returns `titleOf(element)`, but describes an unnamed Body by its first Shape: "Body · Wood circle".
std::string captionOf(const World& world, const Element& element);

/// The Element tree of one Layer as a flat list of the visible lines. A list view can scroll 100,000 lines,
/// where a tree view would stall. Groups, Instances and Ropes are folders, and Pieces are listed under their
/// whole.
class OutlineTree {
public:
    struct Folder {
        Unit unit;
        Ids items; ///< Includes the items of nested folders.
    };

    struct Line {
        Id id; ///< For a folder, its first item.
        int depth;
        bool hasChildren;
        bool isOpen;
        const Folder* folder = nullptr;
    };

    const std::vector<Line>& lines() const { return lines_; }

    /// Returns the index of the Element's line, or -1 if it is not shown.
    int lineOf(Id id) const;
    int lineOf(const Unit& unit) const;

    void rebuild(const World& world, Id space);

    // `setOpen`, `reveal` and `setFilter` take effect at the next `rebuild`.
    void setOpen(const World& world, const Line& line, bool isOpen);
    /// Opens the ancestors and folders that contain `id`. Returns true if any was closed.
    bool reveal(const World& world, Id id);

    /// Shows only `matches` and their ancestors, from every Layer. Unset removes the filter.
    void setFilter(std::optional<IdSet> matches) { matches_ = std::move(matches); }

    const std::optional<IdSet>& filter() const { return matches_; }

private:
    bool isOpen(const Element& element) const {
        return element.is<StaticBody>() != toggled_.contains(element.id);
    }

    void setOpen(const Element& element, bool isOpen);
    void addElement(const World& world, const Element& element, int depth, const IdSet* shown);
    /// `level` is the number of enclosing folders that are already listed.
    void addItem(const World& world, const Element& item, std::size_t level);

    std::vector<Line> lines_;
    std::map<Id, Ids> piecesOf_;
    IdSet foldedPieces_;
    std::map<Unit, Folder> folders_;
    std::set<const Folder*> listed_;
    std::set<Unit> openFolders_;
    IdSet toggled_; ///< Elements not in their default state: open for the StaticBody, closed for others.
    std::optional<IdSet> matches_;
};

} // namespace orb
