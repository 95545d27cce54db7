#pragma once

#include "engine/import/common/builder.h"
#include "engine/import/common/json.h"

namespace orb::importing {

using Json = nlohmann::json;

/// Reads a whole number within ±1,000,000,000. Like every reader of LDtk's JSON, it throws the library's own
/// exception for a value of the wrong type.
int integerOf(const Json& value);
/// Reads a list of two numbers.
Vec2 pairOf(const Json& list);
/// Reads `#RRGGBB`.
Color colorOf(const Json& text);

/// The tilesets and the layer definitions of a project, each converted when it is first needed.
class LdtkDefinitions {
public:
    struct Converted {
        Tileset tileset;
        std::string name;
        std::string path; ///< Blank until its file has been made.
    };

    LdtkDefinitions(const Json& definitions, fs::path folder, Builder& builder)
        : definitions_(definitions), folder_(std::move(folder)), builder_(builder) {}

    const fs::path& folder() const { return folder_; }

    /// Finds an entry of "layers", "entities" or "tilesets". It is null if there is none.
    const Json& find(const char* list, const Json& uid) const;

    /// Returns null for a tileset whose image is not a file, such as LDtk's own icons.
    Converted* tileset(const Json& uid);
    /// A tileset of plain colours for an IntGrid layer. Each value is the tile of that number.
    Converted& valuesOf(const Json& layerUid);

    const std::string& pathOf(Converted& converted);

private:
    const Json& definitions_;
    fs::path folder_;
    Builder& builder_;
    std::map<int, Converted> converted_; ///< By UID.
};

} // namespace orb::importing
