#pragma once

#include "engine/model/tiles/tilesets.h"
#include "engine/model/world/input.h"
#include "engine/pack/export.h"
#include "engine/pack/font_packer.h"
#include "engine/project/registry.h"
#include "engine/project/renaming.h"

namespace orb {

/// Takes one file of a Game version, by its path there.
using FileSink = std::function<Result<>(const fs::path& path, std::string_view bytes)>;

/// Ships the images, sounds, tilesets, scripts, prefabs, shaders and fonts of a Game version. A file is
/// shipped only if its content matches its use, so that no path in a world can carry a private file into a
/// game.
class AssetPacker {
public:
    AssetPacker(const Shipment& shipment, fs::path target, const FileSink& sink, Summary& summary);

    /// Ships the assets that `game` uses, and rewrites its paths to their places in the Game version.
    void addAllUsedBy(World& game);

    /// Call after the last world. Ships the project's Includes, what scripts could load, and the registries.
    void finish();

    /// The tilesets that have been shipped so far, by their paths in the Game version.
    std::shared_ptr<const Tilesets> shippedTilesets() const;

    /// The path by which the project names a file that has been shipped.
    std::string sourceOf(const std::string& shipped) const;

    /// After the first failure, nothing more is shipped.
    const Result<>& outcome() const { return outcome_; }

    /// The keys that the game reads, each with the label for its button on a touch screen.
    const std::map<std::string, std::string>& keys() const { return keys_; }

    std::string fontNotices() const { return fontPacker_.notices(); }

private:
    /// Why a file is shipped, which decides what happens if shipping it fails.
    enum class Need {
        Used,     ///< A world or an Include names the file.
        Named,    ///< A script or a Text property spells out the file's path.
        Possible, ///< A script could compute the file's path.
    };

    void addImage(const std::string& path, Need need);
    void addSound(const std::string& path, Need need);
    /// Ships an image, a sound, a prefab or a tileset, as its name says. Returns false for any other name.
    bool addByName(const std::string& path, Need need);
    void addAttachmentsOf(const Element& element);
    void addSoundsOf(const World& game);
    /// Notes a key, or the first key of an action. Other text is passed over.
    void addInput(const std::string& input);
    void addScript(const std::string& path, Need need);
    void addPrefab(const std::string& path, Need need);
    void addTileset(const std::string& path, Need need);
    void addNamedIn(const std::string& code, bool isBuiltIn = false);
    void addNamed(const std::string& text);
    void addBuiltInsStartingWith(std::string_view start);
    void addIncluded(const std::string& path);
    void addLoadable();
    void addShaders();
    void addFonts();
    void addFallbackFonts();
    void addFile(const fs::path& path, std::string_view bytes);

    /// Returns the asset to ship, or nothing if it is missing, excluded, or has been claimed before.
    std::optional<Asset> claim(const std::string& path, Need need);
    bool mayShip(const Asset& asset, Need need);
    /// Returns the asset's bytes, or blank if it cannot be read.
    std::string read(const Asset& asset);
    /// Writes the asset, and returns its path in the Game version.
    fs::path ship(const Asset& asset, std::string_view bytes);
    void leaveOut(const Asset& asset, std::string_view reason);
    void fail(std::string reason);

    const Shipment& shipment_;
    const Assets& assets_;
    fs::path target_;
    const FileSink& sink_;
    Summary& summary_;
    Registry registry_;
    Result<> outcome_;
    Renaming toGame_;
    std::map<std::string, std::string> shippedPaths_;
    std::map<std::string, TilesetFile> tilesets_; ///< By their paths in the Game version.
    std::set<std::pair<std::string, Need>> claimed_;
    std::set<fs::path> shippedFiles_;
    std::set<std::string> named_;
    std::set<std::string> starts_; ///< The starts of names that have been looked up.
    std::map<std::string, Need> shaders_;
    std::map<std::string, Need> fonts_;
    FontPacker fontPacker_;
    InputActions actions_;
    std::map<std::string, std::string> keys_;
    bool hasScripts_ = false;
};

} // namespace orb
