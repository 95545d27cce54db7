#pragma once

#include "engine/import/common/roles.h"
#include "engine/import/common/source_level.h"
#include "engine/import/ldtk/definitions.h"

namespace orb::importing {

/// Reads the entities of one level, and the custom fields of those and of the level.
class EntityReader {
public:
    /// `layers` are the level's layer instances.
    EntityReader(const Json& layers, LdtkDefinitions& definitions, Builder& builder);

    /// An entity is a Marker, unless its layer or its fields say that it is solid.
    Item itemOf(const Json& entity, Vec2 offset, double gridSize, const RoleDecision& decision);

    /// The items of a list become "name.1", "name.2" and so on. A point is the middle of its cell, in pixels.
    Properties fieldsOf(const Json& holder, Vec2 offset, double gridSize);

private:
    std::optional<Value> valueOf(const std::string& type, const Json& value, Vec2 offset, double gridSize);
    std::optional<Element> spriteOf(const Json& entity, Vec2 size);

    LdtkDefinitions& definitions_;
    Builder& builder_;
    std::map<std::string, int> numbers_; ///< The level's entities, by IID.
};

} // namespace orb::importing
