#pragma once

#include "engine/import/tiled/files.h"

namespace orb::importing {

/// Reads custom properties, with the defaults of the classes in the map's `.tiled-project`.
class PropertyReader {
public:
    /// Looks for the project in `folder` and in the folders above it.
    PropertyReader(const fs::path& folder, TiledFiles& files, Builder& builder);

    /// Adds the properties of `holder`, replacing any of the same name. The members of a class become
    /// "outer.inner". A reference holds `numberOf` its object until the whole level has been read.
    void add(Properties& properties, const Tag& holder);
    void addDefaults(Properties& properties, const std::string& className);

    /// Returns the defaults of the holder's class, and its own properties over them.
    Properties of(const Tag& holder);

    /// A number for an object of the present map that no object of another map has.
    int numberOf(int object);

    void startMap() { numbers_.clear(); }

private:
    void addOne(Properties& properties, const Tag& property, const std::string& name, int depth);
    Value valueOf(const Tag& property);

    Builder& builder_;
    std::map<std::string, Tag> classes_;
    std::unordered_map<int, int> numbers_;
    int lastNumber_ = 0;
    int budget_ = 0; ///< How many more properties one call may read. Classes within classes multiply.
};

} // namespace orb::importing
