#include "engine/pack/asset_packer.h"

#include "engine/base/progress.h"
#include "engine/model/streaming/game_version.h"
#include "engine/platform/installed_fonts.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/fonts.h"
#include "engine/project/image_header.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"
#include "engine/project/sound_header.h"
#include "engine/project/tileset_files.h"
#include "engine/stage/controls.h"
#include "engine/xml/tileset_file.h"
#include "engine/xml/world_writer.h"

#include <xxhash.h>

namespace orb {

namespace {

/// Whether `code` may give a Sprite a Text, which is then drawn in the default font.
bool maySetText(std::string_view code) {
    for (std::size_t at = code.find("Text"); at != std::string_view::npos; at = code.find("Text", at + 1)) {
        if (!code.substr(at).starts_with("Texture")) {
            return true;
        }
    }
    return false;
}

/// Every shader defines `vec4 shade()`.
bool isShader(std::string_view text) {
    return text.find("vec4") != std::string_view::npos && text.find("shade") != std::string_view::npos;
}

std::string pathFromRegistry(const fs::path& shipped, const fs::path& registry) {
    return shipped.lexically_relative(registry.parent_path()).generic_string();
}

} // namespace

AssetPacker::AssetPacker(const Shipment& shipment, fs::path target, const FileSink& sink, Summary& summary)
    : shipment_(shipment), assets_(shipment.assets), target_(std::move(target)), sink_(sink),
      summary_(summary), registry_(loadRegistry(assets_)), toGame_{[this](const std::string& path) {
          return shippedPaths_.contains(path) ? shippedPaths_.at(path) : path;
      }},
      fontPacker_(assets_), actions_(actionsOf(assets_)) {
}

void AssetPacker::addAllUsedBy(World& game) {
    const std::set<std::string> images = texturePathsOf(game);
    ProgressScope progress(0.3, images.size());
    for (const std::string& path : images) {
        progress.next();
        describeProgress("Copying " + path);
        addImage(path, Need::Used);
    }
    for (const std::string& path : tilesetPathsOf(game)) {
        addTileset(path, Need::Used);
    }
    for (const ElementPtr& element : game.elements()) {
        if (const auto* sprite = std::get_if<Sprite>(&element->data)) {
            shaders_[sprite->shader] = Need::Used;
            fonts_[sprite->text.empty() && sprite->font == defaultFont ? "" : sprite->font] = Need::Used;
            fontPacker_.addText(sprite->text, registry_.font(sprite->font));
        }
        addAttachmentsOf(*element);
        for (const Event& event : element->events) {
            hasScripts_ = true;
            event.file.empty() ? addNamedIn(event.code) : addScript(event.file, Need::Used);
        }
    }
    addSoundsOf(game);
    for (const std::string& text : textPropertiesOf(game)) {
        if (hasScripts_) {
            fontPacker_.addScriptText(text);
            addNamed(text);
        }
    }
    toGame_.applyTo(game);
}

void AssetPacker::finish() {
    for (const std::string& path : shipment_.includes) {
        addIncluded(path);
    }
    if (hasScripts_ && isFile(assets_.root / projectFileName)) {
        addLoadable();
    }
    addShaders();
    addFonts();
    addFallbackFonts();
    for (std::vector<std::string>* list : {&summary_.outsiders, &summary_.leftOut}) {
        const std::set<std::string> sorted(list->begin(), list->end());
        list->assign(sorted.begin(), sorted.end());
    }
}

std::shared_ptr<const Tilesets> AssetPacker::shippedTilesets() const {
    return std::make_shared<const Tilesets>([shipped = tilesets_](const std::string& path) {
        return shipped.contains(path) ? shipped.at(path) : TilesetFile();
    });
}

std::string AssetPacker::sourceOf(const std::string& shipped) const {
    const auto found = std::ranges::find(shippedPaths_, shipped,
                                         [](const auto& paths) { return std::string_view(paths.second); });
    return found != shippedPaths_.end() ? found->first : shipped;
}

void AssetPacker::addImage(const std::string& path, Need need) {
    const std::optional<Asset> asset = claim(path, need);
    if (asset && readImageSize(asset->file)) {
        shippedPaths_[path] = ship(*asset, read(*asset)).generic_string();
    } else if (asset) {
        leaveOut(*asset, "it is not an image");
    }
}

void AssetPacker::addSound(const std::string& path, Need need) {
    const std::optional<Asset> asset = path.empty() ? std::nullopt : claim(path, need);
    if (const std::string bytes = asset ? read(*asset) : ""; isSoundData(bytes)) {
        shippedPaths_[path] = ship(*asset, bytes).generic_string();
    } else if (asset) {
        leaveOut(*asset, "it is not a sound");
    }
}

bool AssetPacker::addByName(const std::string& path, Need need) {
    const std::optional<ValueKind> kind = kindOfPath(path);
    if (kind == ValueKind::Image) {
        addImage(path, need);
    } else if (kind == ValueKind::Sound) {
        addSound(path, need);
    } else if (kind == ValueKind::Prefab) {
        addPrefab(path, need);
    } else if (kind == ValueKind::Tileset) {
        addTileset(path, need);
    }
    return kind && kind != ValueKind::World;
}

void AssetPacker::addAttachmentsOf(const Element& element) {
    for (const std::string& path : attachedPathsOf(element)) {
        addByName(path, Need::Used);
    }
    for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
        addScript(pathOfBehaviour(behaviour.type), Need::Used);
        for (const ForeignAttribute& parameter : behaviour.markup.attributes) {
            fontPacker_.addScriptText(parameter.value);
            if (findAction(actions_, parameter.value) != nullptr || parameter.name == "Input") {
                addInput(parameter.value);
            }
        }
    }
    for (const Wire& wire : allOfType<Wire>(element.attachments)) {
        addInput(wire.uses("Input") ? wire.input : "");
        if (wire.action == Wire::Action::Set) {
            addNamed(wire.value);
            fontPacker_.addScriptText(wire.value);
        }
        if (wire.action == Wire::Action::Set && equalsIgnoringCase(wire.property, "Text")) {
            fonts_.try_emplace(std::string(defaultFont), Need::Named);
            fontPacker_.expectScriptText();
        }
    }
}

/// Only a Body that moves makes the sound of its Material.
void AssetPacker::addSoundsOf(const World& game) {
    addSound(game.settings.music, Need::Used);
    std::set<std::string> materials;
    for (const ElementPtr& element : game.elements()) {
        if (isCollider(*element) && game.at(element->parent).is<Body>()) {
            materials.insert(element->is<TileMap>() && materialOf(*element)->empty() ? "Wood"
                                                                                     : *materialOf(*element));
        }
    }
    std::ranges::transform(game.settings.physics.fractures, std::inserter(materials, materials.end()),
                           &Fracture::material);
    for (const std::string& name : materials) {
        if (const Material* material = findMaterial(game.settings.physics, name)) {
            addSound(material->sound, Need::Used);
        }
    }
    for (const Material& material : game.settings.physics.materials) {
        addSound(material.sound, Need::Named);
    }
}

void AssetPacker::addInput(const std::string& input) {
    const auto isOnKeyboard = [](const std::string& key) {
        return isKeyName(key) && !key.starts_with("Mouse") && !key.starts_with("Pad");
    };
    if (isOnKeyboard(input)) {
        keys_.try_emplace(input, input);
    } else if (const InputAction* action = findAction(actions_, input);
               action != nullptr && action->hasTouchButton) {
        const std::vector<std::string> keys = action->keyList();
        if (const auto key = std::ranges::find_if(keys, isOnKeyboard); key != keys.end()) {
            keys_[*key] = action->name;
        }
    }
}

void AssetPacker::addScript(const std::string& path, Need need) {
    if (const std::optional<Asset> asset = findScript(assets_, path) ? claim(path, need) : std::nullopt) {
        const std::string code = read(*asset);
        hasScripts_ =
            hasScripts_ || (!asset->isBuiltIn && need == Need::Used && path.starts_with(behaviourFolder));
        addNamedIn(code, asset->isBuiltIn);
        shippedPaths_[path] = ship(*asset, toGame_.code(code)).generic_string();
    }
}

void AssetPacker::addPrefab(const std::string& path, Need need) {
    const std::optional<Asset> asset = claim(path, need);
    if (!asset || !assets_.holds(*asset)) {
        return; // No script can spawn a prefab that is missing or outside the project.
    }
    const std::shared_ptr<const Prefab> prefab = prefabsIn(assets_)(path);
    if (prefab->world) {
        World game = gameVersionOf(*prefab->world);
        addAllUsedBy(game);
        ship(*asset, writeWorld(game, Detail::Game));
    } else if (need == Need::Possible) {
        leaveOut(*asset, "it does not open");
    } else {
        fail(describe(prefab->problems.back(), path));
    }
}

void AssetPacker::addTileset(const std::string& path, Need need) {
    const std::optional<Asset> asset = claim(path, need);
    TilesetFile file = asset ? loadTileset(assets_, path) : TilesetFile();
    if (file.isRead) {
        for (const std::string& image : imagesOf(file.tileset)) {
            addImage(image, need);
        }
        mapPaths(file.tileset, toGame_.paths);
        shippedPaths_[path] = ship(*asset, writeTileset(file.tileset)).generic_string();
        tilesets_[shippedPaths_[path]] = std::move(file);
    } else if (asset) {
        leaveOut(*asset, "it does not open");
    }
}

void AssetPacker::addNamedIn(const std::string& code, bool isBuiltIn) {
    const bool readsActions = readsKey(code, "held") || readsKey(code, "pressed");
    if (!isBuiltIn && maySetText(code)) {
        fonts_.try_emplace(std::string(defaultFont), Need::Named);
        fontPacker_.expectScriptText();
    }
    fontPacker_.addCode(code);
    for (const Literal& literal : literalsOf(code)) {
        if (literal.isWhole && (isKeyName(literal.text) ? !isBuiltIn : readsActions)) {
            addInput(literal.text);
        }
        if (const std::size_t blank = literal.text.find('%');
            !literal.isWhole || blank != std::string::npos) {
            addBuiltInsStartingWith(std::string_view(literal.text).substr(0, blank));
        }
        if (literal.namesModule()) {
            pathOfModule(assets_, literal.text).map([&](const std::string& path) {
                addScript(path, Need::Named);
            });
        } else if (literal.use == Literal::Use::Texture && literal.isWhole) {
            addImage(literal.text, Need::Named);
        } else if (literal.use == Literal::Use::Prefab && literal.isWhole) {
            addPrefab(literal.text, Need::Named);
        } else {
            addNamed(literal.text);
        }
    }
}

void AssetPacker::addNamed(const std::string& text) {
    if (!named_.insert(text).second) {
        return;
    }
    if (const Material* material = findMaterial({}, text)) {
        addSound(material->sound, Need::Named);
    }
    if (!addByName(text, Need::Named)) {
        shaders_.try_emplace(text, Need::Named);
        fonts_.try_emplace(text, Need::Named);
    }
}

/// A script may work out the rest of a name, as in `"images/" .. kind .. ".png"`.
void AssetPacker::addBuiltInsStartingWith(std::string_view start) {
    constexpr std::size_t shortestStart = 4;
    if (start.size() < shortestStart || !starts_.emplace(start).second) {
        return;
    }
    std::vector<std::string> names;
    for (const std::string_view folder : {"images", "prefabs", "sounds"}) {
        const bool mayMatch = start.starts_with(std::string(folder) + '/');
        for (const fs::path& file :
             mayMatch ? contentsOf(assets_.builtIn / folder) : std::vector<fs::path>()) {
            names.push_back((folder / file.filename()).generic_string());
        }
    }
    std::ranges::transform(registry_.shaders, std::back_inserter(names), &ShaderEntry::name);
    std::ranges::transform(registry_.fonts, std::back_inserter(names), &FontEntry::name);
    for (const std::string& name : names) {
        if (name.starts_with(start)) {
            addNamed(name);
        }
    }
}

/// A registry stands for all its entries. Any other file is shipped whatever it is.
void AssetPacker::addIncluded(const std::string& path) {
    if (path == shaderRegistryPath) {
        std::ranges::for_each(registry_.shaders,
                              [&](const ShaderEntry& each) { shaders_[each.name] = Need::Used; });
    } else if (path == fontRegistryPath) {
        std::ranges::for_each(registry_.fonts,
                              [&](const FontEntry& each) { fonts_[each.name] = Need::Used; });
    } else if (path.ends_with(prefabSuffix)) {
        addPrefab(path, Need::Used);
    } else if (path.ends_with(tilesetSuffix)) {
        addTileset(path, Need::Used);
    } else if (path.ends_with(".lua") && findScript(assets_, path)) {
        addScript(path, Need::Used);
    } else if (const std::optional<Asset> asset = assets_.find(path); asset && mayShip(*asset, Need::Used)) {
        ship(*asset, read(*asset));
    }
}

void AssetPacker::addLoadable() {
    const std::vector<fs::path> files = contentsOf(assets_.root);
    ProgressScope progress(0.5, files.size());
    for (const fs::path& file : files) {
        const std::string path = assets_.pathTo(file);
        progress.next();
        describeProgress("Copying " + path);
        path.ends_with(".lua") ? addScript(path, Need::Possible) : void(addByName(path, Need::Possible));
    }
    const auto addOwn = [](const auto& entries, std::map<std::string, Need>& wanted) {
        for (const auto& entry :
             entries | std::views::filter([](const auto& each) { return !each.isBuiltIn; })) {
            wanted.try_emplace(entry.name, Need::Possible);
        }
    };
    addOwn(registry_.shaders, shaders_);
    addOwn(registry_.fonts, fonts_);
}

void AssetPacker::addShaders() {
    std::vector<ShaderEntry> shipped;
    for (ShaderEntry entry : registry_.shaders) {
        if (!shaders_.contains(entry.name) ||
            (entry.found && !mayShip(*entry.found, shaders_.at(entry.name)))) {
            continue;
        }
        if (const std::string text = entry.found ? read(*entry.found) : ""; isShader(text)) {
            entry.file = pathFromRegistry(ship(*entry.found, text), shaderRegistryPath);
        } else if (entry.found) {
            leaveOut(*entry.found, "it is not a shader");
        }
        shipped.push_back(std::move(entry));
    }
    if (!shipped.empty()) {
        addFile(shaderRegistryPath, writeRegistry(shipped));
    }
}

/// A font that is given by its Family is shipped as the file that this machine draws it with.
void AssetPacker::addFonts() {
    std::vector<FontEntry> shipped;
    for (FontEntry entry : registry_.fonts) {
        if (!fonts_.contains(entry.name) || (entry.found && !mayShip(*entry.found, fonts_.at(entry.name)))) {
            continue;
        }
        if (entry.found && !isFont(read(*entry.found))) {
            leaveOut(*std::exchange(entry.found, std::nullopt), "it is not a font");
        }
        if (const std::optional<InstalledFont> installed =
                entry.found ? std::nullopt : findInstalledFont(entry)) {
            entry.family = installed->families.front();
            entry.found = Asset{installed->file, entry.isBuiltIn || entry.family == usualFamily};
        }
        if (entry.found) {
            entry.file = pathFromRegistry(ship(*entry.found, fontPacker_.addFont(entry, read(*entry.found))),
                                          fontRegistryPath);
        }
        shipped.push_back(std::move(entry));
    }
    if (!shipped.empty()) {
        addFile(fontRegistryPath, writeRegistry(shipped));
    }
}

void AssetPacker::addFallbackFonts() {
    for (const fs::path& file : fontPacker_.hasText() ? fallbackFontsOf(assets_) : std::vector<fs::path>()) {
        const Asset asset{file};
        if (const std::string bytes = mayShip(asset, Need::Named) ? read(asset) : ""; isFont(bytes)) {
            ship(asset, fontPacker_.addFont({}, bytes));
        }
    }
    for (const auto& [source, path, bytes] : fontPacker_.systemFallbacks()) {
        ++summary_.assets;
        addFile(path, bytes);
        if (!source.empty()) {
            summary_.outsiders.push_back(source.string());
        }
    }
}

void AssetPacker::addFile(const fs::path& path, std::string_view bytes) {
    summary_.bytes += bytes.size();
    outcome_ = outcome_.and_then([&] { return sink_(path, bytes); });
}

std::optional<Asset> AssetPacker::claim(const std::string& path, Need need) {
    if (!outcome_ || shippedPaths_.contains(path) || !claimed_.emplace(path, need).second) {
        return std::nullopt;
    }
    const std::optional<Asset> asset = assets_.find(path);
    return asset && mayShip(*asset, need) ? asset : std::nullopt;
}

bool AssetPacker::mayShip(const Asset& asset, Need need) {
    if (pathWithin(target_, resolved(asset.file))) {
        if (need != Need::Possible) {
            fail(fmt::format("the game uses {}, which is in the export's own folder", asset.file.string()));
        }
        return false;
    }
    if (asset.isBuiltIn || !shipment_.excludes(asset.file)) {
        return true;
    }
    if (need == Need::Used) {
        fail(
            fmt::format("the game uses {}, but {} excludes it", assets_.pathTo(asset.file), projectFileName));
    } else if (need == Need::Named) {
        leaveOut(asset, "a script names it, but the project excludes it");
    }
    return false;
}

std::string AssetPacker::read(const Asset& asset) {
    Result<std::string> bytes = readFile(asset.file);
    if (!bytes) {
        fail(fmt::format("{}: {}", asset.file.string(), bytes.error()));
    }
    return std::move(bytes).value_or("");
}

fs::path AssetPacker::ship(const Asset& asset, std::string_view bytes) {
    const fs::path external = fs::path("external") /
                              fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size())) /
                              asset.file.filename();
    fs::path shipped =
        pathWithin(asset.isBuiltIn ? assets_.builtIn : assets_.root, asset.file).value_or(external);
    if (pathWithin(shippedFontFolder(), asset.file)) {
        shipped = external; // As on Linux, where such a font is the system's.
    } else if (asset.isBuiltIn && !assets_.root.empty() && findIgnoringCase(assets_.root, shipped)) {
        shipped = builtInPrefix / shipped; // The project's own file has that place.
    }
    if (shippedFiles_.insert(shipped).second) {
        ++summary_.assets;
        addFile(shipped, bytes);
    }
    if (!asset.isBuiltIn && !pathWithin(resolved(assets_.root), resolved(asset.file))) {
        summary_.outsiders.push_back(resolved(asset.file).string());
    }
    return shipped;
}

void AssetPacker::leaveOut(const Asset& asset, std::string_view reason) {
    summary_.leftOut.push_back(fmt::format("{}: {}", assets_.pathTo(asset.file), reason));
}

void AssetPacker::fail(std::string reason) {
    if (outcome_) {
        outcome_ = tl::unexpected(std::move(reason));
    }
}

} // namespace orb
