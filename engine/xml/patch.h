#pragma once

#include <functional>
#include <optional>
#include <string>

namespace pugi {
struct xml_node_struct; // NOLINT(readability-identifier-naming): pugixml's own.
}

/// Changes single values in an XML file, and leaves the rest of its text as it is. So a file that was typed
/// by hand keeps its form, and one that does not open as a world is changed too.
namespace orb {

using TextMap = std::function<std::string(const std::string&)>;

/// An element of the file. Names are matched in any letter case, and reading gives the values as they were.
class XmlTag {
public:
    struct Patches;

    XmlTag(pugi::xml_node_struct* node, Patches& patches) : node_(node), patches_(&patches) {}

    bool is(std::string_view name) const;
    /// Above the root, it has no name and no attributes.
    XmlTag parent() const;
    bool hasChild(std::string_view name, std::string_view attribute, std::string_view value) const;

    /// Trimmed. None if it has no such attribute.
    std::optional<std::string> attribute(std::string_view name) const;
    void mapAttribute(std::string_view name, const TextMap& map) const;
    /// The same, with any backslash read as a slash.
    void mapPath(std::string_view name, const TextMap& map) const;
    void mapText(const TextMap& map) const;

private:
    pugi::xml_node_struct* node_;
    Patches* patches_;
};

/// Visits each element. A file that changes comes back as UTF-8. None if it is not XML.
std::optional<std::string> patchXml(const std::string& bytes,
                                    const std::function<void(const XmlTag&)>& visit);

} // namespace orb
