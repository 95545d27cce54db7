#include "engine/import/common/builder.h"

#include "engine/base/progress.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/values/text.h"
#include "engine/model/world/validity.h"
#include "engine/project/project.h"
#include "engine/project/tileset_files.h"
#include "engine/xml/tileset_file.h"

#include <fmt/format.h>
#include <stb_image_write.h>

namespace orb::importing {

namespace {

std::string pngOf(Image image) {
    for (Pixel& pixel : image.pixels) {
        for (std::size_t part = 0; part < 3 && pixel[3] != 0; ++part) {
            pixel[part] =
                static_cast<std::uint8_t>(pixel[part] * 255 / pixel[3]); // A file is not premultiplied.
        }
    }
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0);
    return bytes;
}

template <class Item>
void addOnce(std::vector<Item>& items, Item item) {
    if (std::ranges::find(items, item) == items.end()) {
        items.push_back(std::move(item));
    }
}

} // namespace

std::string fileNameOf(std::string_view name) {
    constexpr std::size_t longest = 100;
    std::string safe = writable(std::string(trimmed(name).substr(0, longest)));
    std::ranges::replace_if(
        safe,
        [](char letter) {
            return std::string_view("/\\:*?\"<>|.\t\r\n").find(letter) != std::string_view::npos;
        },
        '_');
    return safe.empty() ? "unnamed" : safe;
}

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

std::string Builder::pathToImage(const fs::path& folder, const std::string& path) {
    std::string own = pathTo(folder, path);
    if (!images_.contains(own) && !destination_.find(own)) {
        images_[own] = {};
        warn(fmt::format("the image {} is missing", inQuotes(path)));
    }
    return own;
}

const Image& Builder::imageAt(const std::string& path) {
    const auto [known, isNew] = images_.try_emplace(path);
    if (const std::optional<Asset> asset = isNew ? destination_.find(path) : std::nullopt) {
        known->second = loadImage(asset->file).value_or(Image());
    }
    return known->second;
}

std::string Builder::addImage(const std::string& name, Image image) {
    std::string path = addFile(name, ".png", pngOf(image));
    images_[path] = std::move(image);
    return path;
}

std::string Builder::addTileset(const std::string& name, const Tileset& tileset) {
    const std::string bytes = writeTileset(tileset);
    if (const TilesetFile reread = readTileset(bytes); !reread.isRead) {
        refuse("the tileset {}: {}: {}", inQuotes(name), reread.problems.front().path,
               reread.problems.front().message);
    }
    std::string path = addFile(name, tilesetSuffix, bytes);
    tilesets_[path] = {tileset, true};
    return path;
}

void Builder::leaveOut(const std::string& kind, const std::string& name) {
    leftOut_[writable(kind)].insert(writable(name));
}

void Builder::warn(const std::string& warning) {
    addOnce(imported_.warnings, writable(warning));
}

void Builder::noteChoice(LayerChoice choice) {
    choice.layer = writable(choice.layer);
    addOnce(imported_.choices, std::move(choice));
}

void Builder::finishWorld(const std::string& name) {
    world.settings.name = writable(name);
    Result<> valid = validate(world.settings);
    for (const Layer& layer : world.settings.layers) {
        valid = valid.and_then([&] { return validate(world, world.at(layer.space)); });
    }
    if (!valid) {
        refuse("{}", valid.error());
    }
    imported_.worlds.push_back(std::exchange(world, {}));
    issued_.clear();
}

Imported Builder::finish() {
    constexpr std::size_t mostNames = 50;
    for (const auto& [kind, names] : leftOut_) {
        const std::string rest =
            names.size() > mostNames ? fmt::format(" and {} more", names.size() - mostNames) : "";
        warn(fmt::format("left out {}: {}{}", kind, fmt::join(names | std::views::take(mostNames), ", "),
                         rest));
    }
    const auto tilesets =
        std::make_shared<const Tilesets>([made = tilesets_, assets = destination_](const std::string& path) {
            return made.contains(path) ? made.at(path) : loadTileset(assets, path);
        });
    for (World& each : imported_.worlds) {
        joinProject(each.settings, destination_);
        each.settings.tilesets = tilesets;
    }
    return std::move(imported_);
}

std::string Builder::addFile(const std::string& name, std::string_view suffix, std::string bytes) {
    const Fingerprint own = fingerprintOf(bytes);
    for (int number = 1;; ++number) {
        const fs::path file =
            folderForTilesets(destination_.root) /
            fmt::format("{}{}{}", fileNameOf(name), number > 1 ? fmt::format("-{}", number) : "", suffix);
        const Fingerprint there = newFiles_.contains(file) ? newFiles_.at(file) : fingerprintOnDisk(file);
        if (there == noFile) {
            newFiles_[file] = own;
            imported_.files.push_back({file, std::move(bytes)});
            return destination_.pathTo(file);
        }
        if (there == own) {
            return destination_.pathTo(file);
        }
    }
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
