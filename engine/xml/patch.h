#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pugi {
struct xml_node_struct; // NOLINT(readability-identifier-naming): pugixml's own.
}

/// Changes single values in an XML file, and leaves the rest of the text as it is. So a hand-typed file keeps
/// its form, and a file that does not open as a world can still be changed.
namespace orb {

using TextMap = std::function<std::string(const std::string&)>;

/// An element of the file. Names are matched in any letter case, and reading gives the values as they were.
class XmlTag {
public:
    struct Patches;

    XmlTag(pugi::xml_node_struct* node, Patches& patches) : node_(node), patches_(&patches) {}

    bool is(std::string_view name) const;
    /// The root's parent is a tag with no name and no attributes.
    XmlTag parent() const;
    bool hasChild(std::string_view name, std::string_view attribute, std::string_view value) const;

    /// Returns the attribute's trimmed value, or nothing if the attribute is absent.
    std::optional<std::string> attribute(std::string_view name) const;
    std::vector<std::string> attributeNames() const;
    void mapAttribute(std::string_view name, const TextMap& map) const;
    /// Like `mapAttribute`, but reads each backslash as a slash.
    void mapPath(std::string_view name, const TextMap& map) const;
    void mapText(const TextMap& map) const;

private:
    pugi::xml_node_struct* node_;
    Patches* patches_;
};

/// Visits each element, and returns the patched file, as UTF-8 if it changed. Returns nothing if `bytes` is
/// not XML.
std::optional<std::string> patchXml(const std::string& bytes,
                                    const std::function<void(const XmlTag&)>& visit);

} // namespace orb
