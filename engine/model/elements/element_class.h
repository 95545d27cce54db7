#pragma once

#include "engine/model/elements/element.h"

namespace orb {

/// A set of custom properties that a project defines. An Element stores only the properties it overrides.
struct ElementClass {
    struct Field {
        CustomProperty property;          ///< Holds the default value.
        std::vector<std::string> choices; ///< The allowed values of a Text. Empty allows any.

        bool operator==(const Field&) const = default;
    };

    std::string name;
    Color color{0.7, 0.55, 1, 1};
    std::vector<Field> fields;
    Markup markup;

    bool operator==(const ElementClass&) const = default;
};

using Classes = std::vector<ElementClass>;

const Table<ElementClass>& tableOf(const ElementClass& type);

/// Returns null if the Element has no Class, or an unknown Class.
const ElementClass* classOf(const Classes* classes, const Element& element);

/// The Element's own custom properties, followed by the Class defaults that it does not override.
std::vector<CustomProperty> allPropertiesOf(const Classes* classes, const Element& element);

/// "a, b" gives "a" and "b".
std::vector<std::string> splitChoices(std::string_view text);
std::string joinChoices(const std::vector<std::string>& choices);

} // namespace orb
