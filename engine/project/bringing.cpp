#include "engine/project/bringing.h"

#include "engine/model/recipes/prefab.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/image_header.h"
#include "engine/project/lua_text.h"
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
    Courier(const Assets& from, const Assets& to) : from_(from), to_(to), rebased_(rebasing(from, to)) {}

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
    void bringBehavioursOf(const World& world) {
        for (const ElementPtr& element : world.elements()) {
            for (const Behaviour& behaviour : allOfType<Behaviour>(element->attachments)) {
                if (const std::string path = pathOfBehaviour(behaviour.type); !to_.find(path)) {
                    bring(path);
                }
            }
        }
    }

    PathMap map() {
        return [this](const std::string& path) { return bring(path); };
    }

    const Result<>& outcome() const { return outcome_; }

private:
    /// Brings what the file names. Returns its bytes, which change only if one of those gets another path.
    std::string withNamedFilesBrought(const std::string& path, const std::string& bytes) {
        if (path.ends_with(prefabSuffix)) {
            const std::shared_ptr<const Prefab> prefab = prefabsIn(from_)(path);
            World content = prefab->world ? *prefab->world : World();
            bringBehavioursOf(content);
            return mapPaths(content, map()) ? writeWorld(content) : bytes;
        }
        if (path.ends_with(tilesetSuffix)) {
            TilesetFile file = loadTileset(from_, path);
            const std::string before = writeTileset(file.tileset);
            mapPaths(file.tileset, map());
            return !file.isRead || writeTileset(file.tileset) == before ? bytes : writeTileset(file.tileset);
        }
        return path.ends_with(".lua")
                   ? withLiteralsMapped(bytes, [this](const Literal& literal) { return bringNamed(literal); })
                   : bytes;
    }

    std::string bringNamed(const Literal& literal) {
        if (literal.namesModule()) {
            const Result<std::string> path = pathOfModule(from_, literal.text);
            const std::string there = path ? bring(*path) : "";
            return !path || there == *path ? literal.text
                                           : fs::path(there).replace_extension().generic_string();
        }
        const bool namesFile = kindOfPath(literal.text).has_value();
        return literal.isWhole && namesFile ? bring(literal.text) : literal.text;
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
    courier.bringBehavioursOf(world);
    mapPaths(world, courier.map());
    return courier.outcome();
}

} // namespace orb
