#include "engine/project/shared_layers.h"

#include "engine/model/recipes/recipe.h"
#include "engine/model/values/text.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"

namespace orb {

namespace {

/// Gives each clashing ID the lowest ID that neither `host` nor `part` has.
Result<std::map<Id, Id>> swapsFor(const World& host, Id replacedSpace, const World& part) {
    std::map<Id, Id> swaps;
    std::map<int, int> nextInRange;
    std::optional<Kind> full;
    forEachElement(part, [&](const Element& element) {
        if (full || !host.contains(element.id) || spaceOf(host, element.id) == replacedSpace) {
            return;
        }
        const IdRange range = idRangeOf(element.kind());
        int& next = nextInRange.try_emplace(range.first, range.first).first->second;
        while (host.contains(static_cast<Id>(next)) || part.contains(static_cast<Id>(next))) {
            ++next;
        }
        if (next > range.last) {
            full = element.kind();
        }
        swaps[element.id] = static_cast<Id>(next);
        swaps[static_cast<Id>(next++)] = element.id;
    });
    if (full) {
        return failure("with this Layer, the range of {} IDs would be full", nameOf(*full));
    }
    const Layer* replaced = host.settings.layerOf(replacedSpace);
    int nextInstance = instanceIds.first;
    int nextRope = ropeIds.first;
    for (const Id id : std::views::keys(part.settings.layers.front().recipes)) {
        if (findRecipe(host.settings, id) != nullptr &&
            (replaced == nullptr || !replaced->recipes.contains(id))) {
            int& next = ropeIds.contains(id) ? nextRope : nextInstance;
            while (findRecipe(host.settings, static_cast<Id>(next)) != nullptr ||
                   findRecipe(part.settings, static_cast<Id>(next)) != nullptr) {
                ++next;
            }
            swaps[id] = static_cast<Id>(next);
            swaps[static_cast<Id>(next++)] = id;
        }
    }
    return swaps;
}

bool isUsedByAnother(const World& host, const Layer& line, const Assets& assets, const fs::path& file) {
    return std::ranges::any_of(host.settings.layers, [&](const Layer& other) {
        return other.space != line.space && !other.file.empty() && !other.isUnread() &&
               resolved(assets.find(other.file).value_or(Asset{}).file) == resolved(file);
    });
}

/// Fills in `shared`, and returns the file's world if there is one.
std::optional<World> readInto(SharedLayer& shared, const World& host, const Layer& line,
                              const Assets& assets) {
    const auto note = [&](Severity severity, std::string message) {
        shared.problems.push_back({.severity = severity, .message = std::move(message)});
    };
    const std::optional<Asset> asset = assets.find(line.file);
    if (!asset) {
        note(Severity::Warning, fmt::format("the shared Layer {} is missing", inQuotes(line.file)));
        return std::nullopt;
    }
    shared.foundAt = asset->file.string();
    if (isUsedByAnother(host, line, assets, asset->file)) {
        note(Severity::Error, fmt::format("another Layer of this world is already {}", inQuotes(line.file)));
        return std::nullopt;
    }
    if (asset->differsInCase) {
        note(Severity::Warning, fmt::format("{} differs in letter case from the file", inQuotes(line.file)));
    }
    Reading reading = loadLayerFile(asset->file, assets);
    for (Problem& problem : reading.problems) {
        problem.file = shared.foundAt;
        shared.problems.push_back(std::move(problem));
    }
    if (!reading.world) {
        return std::nullopt;
    }
    Result<std::map<Id, Id>> swaps = swapsFor(host, line.space, *reading.world);
    if (!swaps) {
        note(Severity::Error, swaps.error());
        return std::nullopt;
    }
    const SharedLayer& own = *reading.world->settings.layers.front().shared;
    shared.isRead = true;
    shared.stored = own.stored;
    shared.commentsAfter = own.commentsAfter;
    shared.swappedIds = std::move(*swaps);
    return std::move(reading.world);
}

bool isOverridden(const Layer& line, const Property<Layer>& property) {
    const Value usual = line.isUnread() ? property.defaultValue : property.get(line.shared->stored);
    return property.get(line) != usual ||
           std::ranges::find(line.overrides, property.name) != line.overrides.end();
}

} // namespace

LayerContent readSharedLayer(const World& host, const Layer& line, const Assets& assets) {
    const auto shared = std::make_shared<SharedLayer>();
    const std::optional<World> part = readInto(*shared, host, line, assets);
    LayerContent content{line};
    content.layer.shared = shared;
    if (!part) {
        return content;
    }
    for (const Property<Layer>& property : tableOf(line)) {
        if (!isOverridden(line, property)) {
            property.set(content.layer, property.get(shared->stored));
        }
    }
    const auto swapped = [&](Id id) { return shared->swapped(id); };
    content.layer.space = swapped(part->settings.layers.front().space);
    content.layer.recipes.clear();
    for (const auto& [id, original] : part->settings.layers.front().recipes) {
        content.layer.recipes[swapped(id)] = withIdsMapped(original, swapped);
    }
    forEachElement(*part, [&](const Element& original) {
        Element& element = content.elements.emplace_back(original);
        element.id = swapped(element.id);
        element.parent = swapped(element.parent);
        element.recipe = swapped(element.recipe);
        remapReferences(element, swapped);
    });
    return content;
}

void readSharedLayers(World& world, const Assets& assets) {
    for (Layer& layer : world.settings.layers) {
        if (!layer.isUnread()) {
            continue;
        }
        LayerContent content = readSharedLayer(world, layer, assets);
        if (!content.elements.empty()) {
            world.erase(staticBodyOf(world, layer.space));
            world.erase(layer.space);
        }
        for (Element& element : content.elements) {
            world.put(std::move(element));
        }
        layer = std::move(content.layer);
        renewRecipeEntries(world.settings);
    }
}

std::shared_ptr<const SharedLayer> sharingOf(const Layer& layer, const fs::path& file) {
    const Layer stored{.name = layer.name,
                       .opacity = layer.opacity,
                       .parallax = layer.parallax,
                       .fixed = layer.fixed,
                       .repeat = layer.repeat};
    return std::make_shared<SharedLayer>(
        SharedLayer{.isRead = true, .foundAt = file.string(), .stored = stored});
}

Reading loadLayerFile(const fs::path& file, const Assets& assets) {
    Result<std::string> bytes = readFile(file);
    Reading reading =
        bytes ? readLayerFile(*bytes, prefabsIn(assets)) : Reading{.problems = {{.message = bytes.error()}}};
    if (reading.world) {
        reading.world->settings.layers.front().file = file.filename().string();
        joinProject(reading.world->settings, assets);
        respellParameters(*reading.world);
    }
    return reading;
}

} // namespace orb
