#pragma once

#include "engine/model/elements/element.h"

namespace orb {

/// A set of custom properties that a project defines. An Element stores only those that it changes.
struct ElementClass {
    struct Field {
        CustomProperty property;          ///< With the default.
        std::vector<std::string> choices; ///< For Text. With none, any will do.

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

/// Null if it has none, or none that is known.
const ElementClass* classOf(const Classes* classes, const Element& element);

/// Its own, and then the defaults of its Class that it does not replace.
std::vector<CustomProperty> allPropertiesOf(const Classes* classes, const Element& element);

/// "a, b" gives "a" and "b".
std::vector<std::string> splitChoices(std::string_view text);
std::string joinChoices(const std::vector<std::string>& choices);

} // namespace orb
