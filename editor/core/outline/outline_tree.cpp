#include "editor/core/outline/outline_tree.h"

#include "engine/geometry/polygon.h"
#include "engine/model/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace orb {

std::string titleOf(const Element& element) {
    if (!element.name.empty()) {
        return element.name;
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
    return std::string(typeNameOf(element));
}

std::string captionOf(const World& world, const Element& element) {
    const auto parts = world.children(element.id);
    const auto shape = element.is<Body>() && element.name.empty()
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
    const auto found = std::ranges::find(lines_, id, &Line::id);
    return found == lines_.end() ? -1 : static_cast<int>(found - lines_.begin());
}

void OutlineTree::rebuild(const World& world, Id space) {
    lines_.clear();
    if (!matches_) {
        if (space != Id::None) {
            addChildren(world, space, 0, nullptr);
        }
        return;
    }
    IdSet shown;
    for (const Id match : *matches_) {
        const Element* element = world.find(match);
        while (element != nullptr && shown.insert(element->id).second) {
            element = world.find(element->parent);
        }
    }
    for (const Layer& layer : world.settings.layers | std::views::reverse) {
        addChildren(world, layer.space, 0, &shown);
    }
}

void OutlineTree::setOpen(const Element& element, bool isOpen) {
    if (isOpen == element.is<StaticBody>()) {
        toggled_.erase(element.id);
    } else {
        toggled_.insert(element.id);
    }
}

bool OutlineTree::reveal(const World& world, Id id) {
    bool wasClosed = false;
    for (const Element* above = world.find(world.at(id).parent); above != nullptr && !above->is<WorldSpace>();
         above = world.find(above->parent)) {
        wasClosed = wasClosed || !isOpen(*above);
        setOpen(*above, true);
    }
    return wasClosed;
}

void OutlineTree::addChildren(const World& world, Id parent, int depth, const IdSet* shown) {
    for (const Element* child : world.children(parent)) {
        if (shown != nullptr && !shown->contains(child->id)) {
            continue;
        }
        const bool hasChildren = shown == nullptr && !world.children(child->id).empty();
        lines_.push_back({child->id, depth, hasChildren, hasChildren && isOpen(*child)});
        if (shown != nullptr || lines_.back().isOpen) {
            addChildren(world, child->id, depth + 1, shown);
        }
    }
}

} // namespace orb
