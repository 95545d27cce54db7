#include "engine/project/bringing.h"

#include "engine/model/recipes/prefab.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/image_header.h"
#include "engine/project/lua_text.h"
#include "engine/project/missing_definitions.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/scripts.h"
#include "engine/project/tileset_files.h"
#include "engine/xml/tileset_file.h"
#include "engine/xml/world_writer.h"

namespace orb {
namespace {

class Courier {
public:
    Courier(const Assets& from, const Assets& to)
        : from_(from), to_(to), rebased_(rebasing(from, to)), definitions_(from, to, map()) {}

    /// Brings all that the world needs. Returns whether the world changed, since something got another path.
    bool bringAllOf(World& world) {
        for (const ElementPtr& element : world.elements()) {
            bringBehavioursOf(*element);
            definitions_.needAllOf(*element);
        }
        const bool havePathsChanged = mapPaths(world, map());
        const bool haveMembersChanged = bringNamedByMembers(world.settings);
        const bool haveTextsChanged =
            mapElements(world, [&](const Element& element) { return withTextsBrought(element); });
        return havePathsChanged || haveMembersChanged || haveTextsChanged;
    }

    Result<> finish() const {
        return outcome_.and_then([&] { return definitions_.add(); });
    }

private:
    /// Returns the path by which the other project finds the file.
    std::string bring(const std::string& path) {
        const std::optional<Asset> asset = from_.find(path);
        const std::optional<fs::path> within =
            asset && !asset->isBuiltIn ? pathWithin(from_.root, asset->file) : std::nullopt;
        if (kindOfPath(path) == ValueKind::World) {
            return path; // A Goal must lead to a world of the project that it is in.
        }
        if (!within || pathWithin(to_.root, asset->file)) {
            return rebased_(path);
        }
        const std::string own = within->generic_string();
        if (const auto [known, isNew] = brought_.try_emplace(own, own); !isNew) {
            return known->second;
        }
        const Result<std::string> bytes = readFile(asset->file).map([&](const std::string& read) {
            return withNamedFilesBrought(own, read);
        });
        const Result<> stored =
            bytes.and_then([&](const std::string& content) { return store(own, content); });
        outcome_ = outcome_ ? stored : outcome_;
        return brought_.at(own);
    }

    /// A Behaviour is found by its name, so one that the other project has already is left as it is there.
    void bringBehavioursOf(const Element& element) {
        for (const Behaviour& behaviour : allOfType<Behaviour>(element.attachments)) {
            if (const std::string path = pathOfBehaviour(behaviour.type); !to_.find(path)) {
                bring(path);
            }
        }
    }

    /// Brings what the Text properties and the typed handlers of an Element or a Member name. Returns nothing
    /// if they stay as they are.
    template <class Owner>
    std::optional<Owner> withTextsBrought(const Owner& original) {
        if (original.properties.empty() && original.events.empty()) {
            return std::nullopt;
        }
        Owner owner = original;
        for (CustomProperty& property : owner.properties) {
            if (auto* text = std::get_if<std::string>(&property.value)) {
                *text = bringNamed({.text = *text});
            }
        }
        for (Event& event : owner.events) {
            event.code = withLiteralsBrought(event.code);
        }
        return owner == original ? std::nullopt : std::optional(std::move(owner));
    }

    bool bringNamedByMembers(WorldSettings& settings) {
        bool hasChanged = false;
        for (Layer& layer : settings.layers) {
            for (const InstancePtr& original : layer.recipesOfType<Instance>()) {
                Instance instance = *original;
                for (Member& member : instance.members) {
                    member = withTextsBrought(member).value_or(member);
                }
                if (instance != *original) {
                    layer.recipes[original->id] = std::make_shared<const Instance>(std::move(instance));
                    hasChanged = true;
                }
            }
        }
        return hasChanged;
    }

    PathMap map() {
        return [this](const std::string& path) { return bring(path); };
    }

    /// Brings what the file names. Returns its bytes, which change only if one of those gets another path.
    std::string withNamedFilesBrought(const std::string& path, const std::string& bytes) {
        if (path.ends_with(prefabSuffix)) {
            const std::shared_ptr<const Prefab> prefab = prefabsIn(from_)(path);
            World content = prefab->world ? *prefab->world : World();
            return bringAllOf(content) ? writeWorld(content) : bytes;
        }
        if (path.ends_with(tilesetSuffix)) {
            TilesetFile file = loadTileset(from_, path);
            const std::string before = writeTileset(file.tileset);
            mapPaths(file.tileset, map());
            for (const Tile& tile : std::views::values(file.tileset.tiles)) {
                definitions_.need(tile.className);
            }
            return !file.isRead || writeTileset(file.tileset) == before ? bytes : writeTileset(file.tileset);
        }
        return path.ends_with(".lua") ? withLiteralsBrought(bytes) : bytes;
    }

    std::string withLiteralsBrought(const std::string& code) {
        return withLiteralsMapped(code, [this](const Literal& literal) { return bringNamed(literal); });
    }

    std::string bringNamed(const Literal& literal) {
        if (literal.namesModule()) {
            const Result<std::string> path = pathOfModule(from_, literal.text);
            const std::string there = path ? bring(*path) : "";
            return !path || there == *path ? literal.text
                                           : fs::path(there).replace_extension().generic_string();
        }
        if (!literal.isWhole) {
            return literal.text;
        }
        definitions_.need(literal.text);
        return kindOfPath(literal.text) ? bring(literal.text) : literal.text;
    }

    Result<> store(const std::string& path, const std::string& bytes) {
        const std::size_t suffix = std::min(path.find('.', path.rfind('/') + 1), path.size());
        std::string& target = brought_.at(path);
        for (int number = 2; const std::optional<Asset> present = to_.find(target); ++number) {
            if (readFile(present->file) == bytes) {
                return {};
            }
            target = fmt::format("{}-{}{}", path.substr(0, suffix), number, path.substr(suffix));
        }
        return makeFolders((to_.root / target).parent_path()).and_then([&] {
            return writeFile(to_.root / target, bytes, Replacing::nothing());
        });
    }

    const Assets& from_;
    const Assets& to_;
    PathMap rebased_;
    MissingDefinitions definitions_;
    std::map<std::string, std::string> brought_; ///< The new path, by the path in the first project.
    Result<> outcome_;
};

} // namespace

Result<> bringFilesOf(World& world, const Assets& from, const Assets& to) {
    const bool isOwnProject = !to.root.empty() && isFile(to.root / projectFileName) &&
                              !pathWithin(resolved(to.builtIn / "samples"), resolved(to.root));
    if (from.root.empty() || from.root == to.root || !isOwnProject) {
        mapPaths(world, rebasing(from, to));
        return {};
    }
    Courier courier(from, to);
    courier.bringAllOf(world);
    return courier.finish();
}

} // namespace orb
