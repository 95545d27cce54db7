#include "engine/project/renaming.h"

#include "engine/model/recipes/prefab.h"
#include "engine/model/values/text.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/scripts.h"

namespace orb {

namespace {

/// Returns a module's name after a rename, in the style of the old name where that can name the new file.
std::string moduleAfter(const std::string& name, const PathMap& paths) {
    constexpr std::string_view usualFolder = "scripts/";
    constexpr std::string_view suffix = ".lua";
    const std::vector<std::string> places = placesOfModule(name);
    const auto old =
        std::ranges::find_if(places, [&](const std::string& place) { return paths(place) != place; });
    if (old == places.end()) {
        return name;
    }
    std::string path = paths(*old);
    if (!path.ends_with(suffix) || path.find('.') < path.size() - suffix.size()) {
        return path;
    }
    if (old - places.begin() == 1 && path.starts_with(usualFolder)) {
        path.erase(0, usualFolder.size());
    }
    if (!name.ends_with(suffix)) {
        path.resize(path.size() - suffix.size());
        std::ranges::replace(path, '/', name.find('.') != std::string::npos ? '.' : '/');
    }
    return path;
}

/// Renames the folder in a string that more is joined to, as in "images/hero" .. n .. ".png".
std::string startAfter(const std::string& text, const PathMap& paths) {
    const std::size_t folderSize = text.rfind('/') + 1;
    return folderSize == 0 ? text : paths(text.substr(0, folderSize)) + text.substr(folderSize);
}

/// Follows each `@Class='Boss'` of an XPath.
std::string queryAfter(std::string text, const Renaming& renaming) {
    constexpr std::string_view key = "@Class";
    for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at + 1)) {
        const std::size_t open = text.find_first_not_of(" !=", at + key.size());
        const bool isQuoted = open != std::string::npos && (text[open] == '"' || text[open] == '\'');
        if (const std::size_t close = isQuoted ? text.find(text[open], open + 1) : std::string::npos;
            close != std::string::npos) {
            text.replace(open + 1, close - open - 1,
                         renaming.classOf(text.substr(open + 1, close - open - 1)));
        }
    }
    return text;
}

void renameIn(std::vector<CustomProperty>& properties, std::vector<Event>& events,
              const std::string& className, const Renaming& renaming) {
    for (CustomProperty& property : properties) {
        property.name = renaming.fieldOf(className, property.name);
        if (auto* text = std::get_if<std::string>(&property.value)) {
            *text = renaming.paths(*text);
        }
    }
    for (Event& event : events) {
        event.code = renaming.code(event.code);
    }
}

void renameBehaviours(Attachments& attachments, const Renaming& renaming) {
    for (Behaviour& behaviour : allOfType<Behaviour>(attachments)) {
        behaviour.type = renaming.behaviourOf(behaviour.type);
    }
}

void renameIn(Member& member, const Instance& instance, const Renaming& renaming) {
    const Element* original =
        instance.prefab && instance.prefab->world ? instance.prefab->world->find(member.of) : nullptr;
    std::string className = original != nullptr ? original->className : "";
    for (auto& [name, value] : member.markup.attributes) {
        if (equalsIgnoringCase(name, "Class")) {
            className = std::exchange(value, renaming.classOf(value));
        }
    }
    for (AttachmentOverride& given : member.attachments) {
        given.mapValues([&](Attachment& attachment) {
            if (auto* behaviour = std::get_if<Behaviour>(&attachment)) {
                behaviour->type = renaming.behaviourOf(behaviour->type);
            }
        });
    }
    renameIn(member.properties, member.events, className, renaming);
}

} // namespace

const std::string& Renaming::fieldOf(const std::string& className, const std::string& field) const {
    const auto type = classes.find(className);
    return type != classes.end() && type->second.fields.contains(field) ? type->second.fields.at(field)
                                                                        : field;
}

std::string Renaming::classOf(const std::string& className) const {
    return classes.contains(className) ? classes.at(className).name : className;
}

std::string Renaming::behaviourOf(const std::string& type) const {
    const fs::path moved = paths(pathOfBehaviour(type));
    return moved.parent_path() == behaviourFolder ? moved.stem().string() : type;
}

std::string Renaming::code(const std::string& lua) const {
    return withLiteralsMapped(lua, [&](const Literal& literal) {
        const std::string& text = literal.text;
        if (literal.use == Literal::Use::Property) {
            return literal.isWhole && scriptFields.contains(text) ? scriptFields.at(text) : text;
        }
        if (literal.use == Literal::Use::Class) {
            return literal.isWhole ? classOf(text) : text;
        }
        if (literal.namesModule()) {
            return moduleAfter(text, paths);
        }
        const std::string path = paths(text);
        const bool isPart = !literal.isWhole || text.find('%') != std::string::npos;
        return path != text ? path : queryAfter(isPart ? startAfter(text, paths) : text, *this);
    });
}

std::optional<Element> Renaming::element(const Element& original) const {
    std::optional<Element> changed = withPathsMapped(original, paths);
    if (original.className.empty() && original.properties.empty() && !hasLogic(original)) {
        return changed;
    }
    Element renamed = changed.value_or(original);
    renameIn(renamed.properties, renamed.events, original.className, *this);
    renameBehaviours(renamed.attachments, *this);
    renamed.className = classOf(original.className);
    return renamed == original ? std::nullopt : std::optional(std::move(renamed));
}

bool Renaming::applyTo(WorldSettings& settings) const {
    bool hasChanged = mapPaths(settings, paths);
    for (Layer& layer : settings.layers) {
        for (const InstancePtr& instance : layer.recipesOfType<Instance>()) {
            Instance renamed = *instance;
            for (Member& member : renamed.members) {
                renameIn(member, *instance, *this);
            }
            if (renamed != *instance) {
                layer.recipes[instance->id] = std::make_shared<const Instance>(std::move(renamed));
                hasChanged = true;
            }
        }
    }
    for (Area& area : settings.areas) {
        std::vector<Event> none;
        const std::vector<CustomProperty> before = area.properties;
        renameIn(area.properties, none, "", *this);
        hasChanged = hasChanged || area.properties != before;
    }
    return hasChanged;
}

bool Renaming::applyTo(World& world) const {
    const bool haveElementsChanged = mapElements(world, [&](const Element& each) { return element(each); });
    return applyTo(world.settings) || haveElementsChanged;
}

} // namespace orb
