#include "tests/fuzz/readers.h"

#include "engine/check/check.h"
#include "engine/import/aseprite/aseprite.h"
#include "engine/import/import.h"
#include "engine/merge/merge.h"
#include "engine/platform/process.h"
#include "engine/project/prefabs.h"
#include "engine/project/project.h"
#include "engine/project/renaming.h"
#include "engine/runtime/runtime.h"
#include "engine/xml/patch.h"
#include "engine/xml/registry_file.h"
#include "engine/xml/tileset_file.h"
#include "engine/xml/world_writer.h"

#include <stdexcept>

namespace orb::test {

namespace {

void require(bool holds, const std::string& promise) {
    if (!holds) {
        throw std::logic_error(promise);
    }
}

/// Holds the files of the readers that take a path.
struct Folder {
    Folder() { fs::create_directory(assets.root); }

    ~Folder() {
        std::error_code ignored;
        fs::remove_all(assets.root, ignored);
    }

    fs::path write(const std::string& name, const std::string& bytes) const {
        fs::remove(assets.root / name);
        require(writeScratchFile(assets.root / name, bytes).has_value(), "no room for a scratch file");
        return assets.root / name;
    }

    Assets assets{scratchNameFor(fs::temp_directory_path() / "orbsmith-fuzz"), builtInFolder()};
};

const Folder& folder() {
    static const Folder only;
    return only;
}

void requireReopens(const std::string& saved) {
    const Reading again = readWorld(saved, prefabsIn(folder().assets));
    require(again.world.has_value(),
            again.world ? "" : describe(again.problems.front(), "what was saved") + '\n' + saved);
    const std::string resaved = writeWorld(*again.world);
    require(resaved == saved, "a second save differs:\n" + saved + resaved);
}

/// A world with errors is played too, as the editor does.
void saveCheckAndPlay(const World& world) {
    constexpr int steps = 3;
    requireReopens(writeWorld(world));
    checkWorld(world, folder().assets);
    Runtime runtime(world, {folder().assets, "fuzz.world.xml"});
    for (int i = 0; i < steps; ++i) {
        runtime.step();
    }
    runtime.end();
}

void tryWorld(const std::string& bytes) {
    const Reading reading = readWorld(bytes, prefabsIn(folder().assets));
    require(reading.world || !reading.problems.empty(), "a refusal gives no reason");
    if (reading.world) {
        saveCheckAndPlay(*reading.world);
    } else if (reading.salvage) {
        checkSalvage(*reading.salvage, folder().assets, reading.problems);
    }
}

void tryPrefab(const std::string& bytes) {
    folder().write("it.prefab.xml", bytes);
    tryWorld(bytes);
    tryWorld(R"(<World><Layer><WorldSpace><Instance File="it.prefab.xml" Position="90 90" Angle="30"/>
                <Instance File="it.prefab.xml"/></WorldSpace></Layer></World>)");
}

void tryProject(const std::string& bytes) {
    if (const auto project = readProjectFile(bytes)) {
        const std::string saved = writeProjectFile(*project);
        require(readProjectFile(saved).map(writeProjectFile) == saved, "a second save differs:\n" + saved);
        const std::string amended = withClasses(bytes, project->classes);
        require(readProjectFile(amended).has_value(), "new Classes break the file:\n" + amended);
    }
}

void tryRegistries(const std::string& bytes) {
    for (const auto read : {+[](const std::string& text, Problems& problems) {
                                return writeRegistryOf(readShaderRegistry(text, problems));
                            },
                            +[](const std::string& text, Problems& problems) {
                                return writeRegistryOf(readFontRegistry(text, problems));
                            }}) {
        Problems problems;
        const std::string saved = read(bytes, problems);
        require(read(saved, problems) == saved, "a second save differs:\n" + saved);
    }
}

/// As Lua, and as XML that holds Lua.
void tryRenaming(const std::string& bytes) {
    require(Renaming().code(bytes) == bytes, "a script changes though nothing is renamed");
    const Renaming renaming{[](const std::string& path) { return "a&'\"]]>/" + path; },
                            {{"Boss", {"A 'b'"}}},
                            {{"Health", "end"}}};
    const auto visit = [&](const XmlTag& tag) {
        tag.mapPath("File", renaming.paths);
        tag.mapText([&](const std::string& code) { return renaming.code(code); });
    };
    const std::optional<std::string> patched = patchXml(bytes, visit);
    require(!patched || patchXml(*patched, [](const XmlTag& /*tag*/) {}),
            "the renamed file is no longer XML");
    renaming.code(bytes);
}

void tryImport(const std::string& bytes) {
    if (const Result<Imported> imported = importFile(folder().write("foreign", bytes), folder().assets)) {
        std::ranges::for_each(imported->worlds, saveCheckAndPlay);
    }
}

void tryTileset(const std::string& bytes) {
    const TilesetFile file = readTileset(bytes);
    if (!file.isRead) {
        return;
    }
    const std::string written = writeTileset(file.tileset);
    require(writeTileset(readTileset(written).tileset) == written,
            "the tileset does not read back:\n" + written);
    World world =
        *readWorld(
             "<World><Layer><WorldSpace><StaticBody><TileMap><Row>1 2h 3d 4</Row></TileMap></StaticBody>"
             "<Body><Shape Type='Circle' Size='9 0'/></Body></WorldSpace></Layer></World>")
             .world;
    world.settings.tilesets =
        std::make_shared<const Tilesets>([file](const std::string& /*path*/) { return TilesetFile(file); });
    saveCheckAndPlay(world);
}

void tryAseprite(const std::string& bytes) {
    const Result<AsepriteSheet> sheet = readAseprite(bytes, folder().assets.root);
    require(sheet || !sheet.error().empty(), "a refusal gives no reason");
    if (!sheet) {
        return;
    }
    World world = *readWorld("<World><Layer><WorldSpace><StaticBody><Sprite ID='4000000' Size='9 "
                             "9'/></StaticBody></WorldSpace></Layer></World>")
                       .world;
    Element sprite = world.at(Id{4'000'000});
    sprite.attachments.assign(sheet->clips.begin(), sheet->clips.end());
    sprite.as<Sprite>().playing = sheet->clips.at(0).name;
    world.put(std::move(sprite));
    saveCheckAndPlay(world);
}

/// The base, ours and theirs, with a form feed between them.
void tryMerge(const std::string& bytes) {
    const std::size_t first = bytes.find('\f');
    const std::size_t last = bytes.rfind('\f');
    if (first == last) {
        return;
    }
    if (const auto merged =
            mergeFiles({"base", bytes.substr(0, first)}, {"ours", bytes.substr(first + 1, last - first - 1)},
                       {"theirs", bytes.substr(last + 1)})) {
        require(readWorld(merged->bytes).world || readLayerFile(merged->bytes).world,
                "the merge does not open:\n" + merged->bytes);
    }
}

} // namespace

const std::map<std::string, ReaderTrial>& readerTrials() {
    static const std::map<std::string, ReaderTrial> trials{
        {"world", tryWorld},         {"prefab", tryPrefab},   {"project", tryProject},
        {"registry", tryRegistries}, {"rube", tryImport},     {"tiled", tryImport},
        {"ldtk", tryImport},         {"tileset", tryTileset}, {"tiled-json", tryImport},
        {"aseprite", tryAseprite},   {"merge", tryMerge},     {"renaming", tryRenaming}};
    return trials;
}

} // namespace orb::test
