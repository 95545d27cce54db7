#include "editor/core/outline/outline_tree.h"

#include "engine/geometry/polygon.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

#include <fmt/core.h>

#include <algorithm>

namespace orb {

namespace {

bool isInFolder(const Element* item) {
    return !item->group.empty() || item->recipe != Id::None;
}

/// Maps each Piece to its whole. A Piece that is itself a whole, or in another folder or Layer, is left out.
std::map<Id, Id> wholesOfPieces(const World& world) {
    std::map<Id, Id> wholes;
    IdSet breaking;
    for (const Fracture& fracture : world.settings.physics.fractures) {
        const Element* whole = world.soleBodyNamed(fracture.body);
        if (whole == nullptr) {
            continue;
        }
        breaking.insert(whole->id);
        for (const Piece& each : fracture.pieces) {
            const Element* piece = world.soleBodyNamed(each.body);
            if (piece != nullptr && std::tie(piece->parent, piece->group, piece->recipe) ==
                                        std::tie(whole->parent, whole->group, whole->recipe)) {
                wholes.try_emplace(piece->id, whole->id);
            }
        }
    }
    std::erase_if(wholes, [&](const auto& entry) { return breaking.contains(entry.first); });
    return wholes;
}

} // namespace

std::string titleOf(const Element& element) {
    if (!element.name.empty()) {
        return element.name;
    }
    if (!element.className.empty()) {
        return element.className;
    }
    if (auto behaviours = allOfType<Behaviour>(element.attachments); !behaviours.empty()) {
        return behaviours.front().type;
    }
    if (element.is<StaticBody>()) {
        return "Static Body";
    }
    if (element.is<Sprite>() && !element.as<Sprite>().text.empty()) {
        return inQuotes(element.as<Sprite>().text);
    }
    if (const auto* sprite = std::get_if<Sprite>(&element.data);
        sprite != nullptr && !sprite->texture.empty()) {
        return sprite->texture.substr(sprite->texture.rfind('/') + 1);
    }
    if (element.is<Shape>() && element.as<Shape>().hasArea() && isRectangle(element.as<Shape>().points)) {
        return "Box";
    }
    return std::string(typeNameOf(element));
}

std::string captionOf(const World& world, const Element& element) {
    const auto parts = world.children(element.id);
    const auto shape = element.is<Body>() && element.name.empty() && element.className.empty() &&
                               allOfType<Behaviour>(element.attachments).empty()
                           ? std::ranges::find_if(parts, &Element::is<Shape>)
                           : parts.end();
    if (shape == parts.end()) {
        return titleOf(element);
    }
    constexpr std::array nouns{"circle", "segment", "polygon", "chain"};
    const auto& data = (*shape)->as<Shape>();
    return fmt::format("Body · {}{}{}", data.material, data.material.empty() ? "" : " ",
                       isRectangle(data.points) ? "box" : nouns[static_cast<std::size_t>(data.type)]);
}

int OutlineTree::lineOf(Id id) const {
    const auto found = std::ranges::find_if(
        lines_, [&](const Line& line) { return line.id == id && line.folder == nullptr; });
    return found == lines_.end() ? -1 : static_cast<int>(found - lines_.begin());
}

int OutlineTree::lineOf(const Unit& unit) const {
    const auto found = std::ranges::find_if(
        lines_, [&](const Line& line) { return line.folder != nullptr && line.folder->unit == unit; });
    return found == lines_.end() ? -1 : static_cast<int>(found - lines_.begin());
}

void OutlineTree::rebuild(const World& world, Id space) {
    lines_.clear();
    folders_.clear();
    listed_.clear();
    piecesOf_.clear();
    foldedPieces_.clear();
    if (matches_) {
        IdSet shown;
        for (const Id match : *matches_) {
            const Element* element = world.find(match);
            while (element != nullptr && shown.insert(element->id).second) {
                element = world.find(element->parent);
            }
        }
        for (const Layer& layer : world.settings.layers | std::views::reverse) {
            std::ranges::for_each(world.children(layer.space),
                                  [&](const Element* child) { addElement(world, *child, 0, &shown); });
        }
    } else if (space != Id::None) {
        for (const auto& [piece, whole] : wholesOfPieces(world)) {
            piecesOf_[whole].push_back(piece);
            foldedPieces_.insert(piece);
        }
        forEachItem(world, space, [&](const Element& item) {
            for (const Unit& unit : enclosingUnits(world, item)) {
                folders_.try_emplace(unit, Folder{unit}).first->second.items.push_back(item.id);
            }
        });
        for (const Element* child : world.children(space)) {
            addItem(world, *child, 0);
            if (child->is<StaticBody>() && !folders_.empty()) {
                std::ranges::for_each(world.children(child->id) | std::views::filter(isInFolder),
                                      [&](const Element* item) { addItem(world, *item, 0); });
            }
        }
    }
}

void OutlineTree::setOpen(const World& world, const Line& line, bool isOpen) {
    if (line.folder == nullptr) {
        setOpen(world.at(line.id), isOpen);
    } else if (isOpen) {
        openFolders_.insert(line.folder->unit);
    } else {
        openFolders_.erase(line.folder->unit);
    }
}

bool OutlineTree::reveal(const World& world, Id id) {
    const Element* item = itemOf(world, id);
    bool wasClosed = false;
    if (const std::map<Id, Id> wholes = wholesOfPieces(world); item != nullptr && wholes.contains(item->id)) {
        wasClosed = !isOpen(world.at(wholes.at(item->id)));
        setOpen(world.at(wholes.at(item->id)), true);
    }
    for (const Unit& unit : item != nullptr ? enclosingUnits(world, *item) : std::vector<Unit>()) {
        wasClosed = openFolders_.insert(unit).second || wasClosed;
    }
    for (const Element* above = world.find(world.at(id).parent); above != nullptr && !above->is<WorldSpace>();
         above = world.find(above->parent)) {
        if (!above->is<StaticBody>() || !isInFolder(item)) {
            wasClosed = wasClosed || !isOpen(*above);
            setOpen(*above, true);
        }
    }
    return wasClosed;
}

void OutlineTree::setOpen(const Element& element, bool isOpen) {
    if (isOpen == element.is<StaticBody>()) {
        toggled_.erase(element.id);
    } else {
        toggled_.insert(element.id);
    }
}

void OutlineTree::addElement(const World& world, const Element& element, int depth, const IdSet* shown) {
    if (shown != nullptr && !shown->contains(element.id)) {
        return;
    }
    const auto children = world.children(element.id);
    const auto isListedHere = [&](const Element* child) {
        return shown != nullptr || !element.is<StaticBody>() || !isInFolder(child);
    };
    const bool hasChildren =
        shown == nullptr && (std::ranges::any_of(children, isListedHere) || piecesOf_.contains(element.id));
    lines_.push_back({element.id, depth, hasChildren, hasChildren && isOpen(element)});
    if (shown != nullptr || lines_.back().isOpen) {
        for (const Element* child : children | std::views::filter(isListedHere)) {
            addElement(world, *child, depth + 1, shown);
        }
        if (const auto pieces = piecesOf_.find(element.id); pieces != piecesOf_.end()) {
            Ids inOrder = pieces->second;
            std::ranges::sort(inOrder, {}, [&](Id id) { return world.at(id).order; });
            std::ranges::for_each(inOrder,
                                  [&](Id id) { addElement(world, world.at(id), depth + 1, nullptr); });
        }
    }
}

void OutlineTree::addItem(const World& world, const Element& item, std::size_t level) {
    if (foldedPieces_.contains(item.id)) {
        return;
    }
    const std::vector<Unit> units = item.is<StaticBody>() ? std::vector<Unit>() : enclosingUnits(world, item);
    if (units.size() <= level) {
        addElement(world, item, static_cast<int>(level), nullptr);
        return;
    }
    const Folder& folder = folders_.at(units[level]);
    if (!listed_.insert(&folder).second) {
        return;
    }
    const bool isOpen = openFolders_.contains(folder.unit);
    lines_.push_back({item.id, static_cast<int>(level), true, isOpen, &folder});
    for (const Id id : isOpen ? folder.items : Ids()) {
        addItem(world, world.at(id), level + 1);
    }
}

} // namespace orb
