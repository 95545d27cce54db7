#pragma once

#include "engine/image/image.h"
#include "engine/import/common/imported.h"
#include "engine/model/tiles/tilesets.h"

#include <stdexcept>

namespace orb::importing {

/// The exception that aborts an import.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Refusal(fmt::format(format, std::forward<Arguments>(arguments)...));
}

/// Makes a name fit for a file on any system.
std::string fileNameOf(std::string_view name);
/// Returns `text` with a question mark in place of each byte that XML cannot hold.
std::string writable(std::string text);
/// Rounds to 0.0001, which is finer than the floats that the imported formats hold.
double neat(double number);
Vec2 neat(Vec2 point);

using Properties = std::vector<CustomProperty>;

/// Adds a custom property, or replaces the property of that name. Its type follows from `value`.
void setProperty(std::vector<CustomProperty>& properties, const std::string& name, Value value);

/// Puts valid worlds together, and keeps the lists of new files and of what was left out.
class Builder {
public:
    Builder(Assets destination, ImportOptions given)
        : options(std::move(given)), destination_(std::move(destination)) {}

    /// Adds a Layer with its WorldSpace and a StaticBody. Returns the WorldSpace's ID.
    Id addLayer(Layer layer, Element space);
    /// Adds an Element and returns its ID, or `Id::None` for a faulty Shape or Joint, which is left out.
    /// `what` names the source object in messages.
    Id add(Element element, Id parent, const std::string& what);
    /// Converts `path`, which is relative to `folder`, to a path for the new world.
    std::string pathTo(const fs::path& folder, std::string path);

    /// Like `pathTo`, and warns if the image is missing.
    std::string pathToImage(const fs::path& folder, const std::string& path);
    /// Returns an empty image if there is none at a path that this Builder gave.
    const Image& imageAt(const std::string& path);

    // These make a new file, named after `name`, and return its path. A file that is there already is used if
    // it has the same bytes, and is otherwise left alone.
    std::string addImage(const std::string& name, Image image);
    std::string addTileset(const std::string& name, const Tileset& tileset);

    /// Records an omission. `kind` says what is left out, and `name` which source object had it.
    void leaveOut(const std::string& kind, const std::string& name);
    void warn(const std::string& warning);
    void noteChoice(LayerChoice choice);

    /// Ends `world`, and begins an empty one.
    void finishWorld(const std::string& name);
    Imported finish();

    const ImportOptions options;
    World world;

private:
    Id newId(Kind kind);
    std::string addFile(const std::string& name, std::string_view suffix, std::string bytes);

    Assets destination_;
    std::map<int, int> issued_; ///< Keyed by the first ID of each range.
    std::map<fs::path, std::string> paths_;
    std::map<std::string, std::set<std::string>> leftOut_;
    std::map<std::string, Image> images_;         ///< By path.
    std::map<std::string, TilesetFile> tilesets_; ///< By path.
    std::map<fs::path, Fingerprint> newFiles_;
    Imported imported_;
};

} // namespace orb::importing
