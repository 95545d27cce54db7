#include "engine/import/common/builder.h"

#include "engine/base/progress.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/values/text.h"
#include "engine/model/world/validity.h"

#include <fmt/format.h>

namespace orb::importing {

std::string writable(std::string text) {
    for (std::size_t done = 0;
         const std::optional<std::size_t> bad = findUnwritable(std::string_view(text).substr(done));) {
        done += *bad;
        text[done] = '?';
    }
    return text;
}

double neat(double number) {
    return std::abs(number) < 1e11 ? std::round(number * 1e4) / 1e4 + 0.0 : number;
}

Vec2 neat(Vec2 point) {
    return {neat(point.x), neat(point.y)};
}

void setProperty(std::vector<CustomProperty>& properties, const std::string& name, Value value) {
    if (auto* text = std::get_if<std::string>(&value)) {
        *text = writable(*text);
    }
    CustomProperty property{std::string(trimmed(name).empty() ? "unnamed" : trimmed(writable(name)))};
    while (makeCustomProperty(property.type).value.index() != value.index()) {
        property.type = static_cast<CustomType>(static_cast<int>(property.type) + 1);
    }
    property.value = std::move(value);
    const auto old = std::ranges::find(properties, property.name, &CustomProperty::name);
    (old == properties.end() ? properties.emplace_back() : *old) = std::move(property);
}

Id Builder::addLayer(Layer layer, Element space) {
    if (world.settings.layers.size() == limits::layers) {
        refuse("it has more layers than the limit of {}", limits::layers);
    }
    space.data = WorldSpace{};
    layer.name = writable(layer.name);
    layer.space = space.id = newId(Kind::WorldSpace);
    world.put(std::move(space));
    world.settings.layers.push_back(layer);
    add(makeElement(Kind::StaticBody), layer.space, layer.name);
    return layer.space;
}

Id Builder::add(Element element, Id parent, const std::string& what) {
    throwIfCancelled();
    element.parent = parent;
    element.order = world.nextOrder(parent);
    element.name = writable(std::move(element.name));
    element.className = trimmed(writable(std::move(element.className)));
    const Id id = element.id = newId(element.kind());
    world.put(std::move(element));
    const Element& added = world.at(id);
    if (const Result<> valid = validate(world, added); !valid) {
        refuse("{}: {}", what, valid.error());
    }
    if (const auto fault = added.is<Shape>()   ? shapeFault(added)
                           : added.is<Joint>() ? jointFault(world, added)
                                               : std::nullopt) {
        leaveOut(fmt::format("a {} that cannot work, since {}", nameOf(added.kind()), *fault), what);
        world.erase(id);
        return Id::None;
    }
    return id;
}

std::string Builder::pathTo(const fs::path& folder, std::string path) {
    std::ranges::replace(path, '\\', '/');
    const auto [known, isNew] = paths_.try_emplace((folder / writable(std::move(path))).lexically_normal());
    if (isNew) {
        known->second = trimmed(writable(destination_.pathTo(known->first)));
    }
    return known->second;
}

void Builder::leaveOut(const std::string& kind, const std::string& name) {
    leftOut_[writable(kind)].insert(writable(name));
}

Imported Builder::finish() {
    constexpr std::size_t mostNames = 50;
    Result<> valid = validate(world.settings);
    for (const Layer& layer : world.settings.layers) {
        valid = valid.and_then([&] { return validate(world, world.at(layer.space)); });
    }
    if (!valid) {
        refuse("{}", valid.error());
    }
    Imported imported{std::move(world)};
    for (const auto& [kind, names] : leftOut_) {
        const std::string rest =
            names.size() > mostNames ? fmt::format(" and {} more", names.size() - mostNames) : "";
        imported.leftOut.push_back(
            fmt::format("{}: {}{}", kind, fmt::join(names | std::views::take(mostNames), ", "), rest));
    }
    return imported;
}

Id Builder::newId(Kind kind) {
    const IdRange range = idRangeOf(kind);
    const int id = range.first + issued_[range.first]++;
    if (id > range.last) {
        refuse("it needs more than the {} {}s that a world can hold", range.last - range.first + 1,
               nameOf(kind));
    }
    return static_cast<Id>(id);
}

} // namespace orb::importing
