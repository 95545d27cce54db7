#pragma once

#include "engine/import/common/builder.h"

#include <pugixml.hpp>

namespace orb::importing {

/// An XML element of a map, a tileset or a template, or what stands for one in JSON. A value that cannot be
/// read ends the import, with its file and line.
class Tag {
public:
    struct File {
        std::string name; ///< Blank for the map itself.
        fs::path folder;
        std::string bytes;
        pugi::xml_document document;
    };

    Tag() = default;

    Tag(const File* file, pugi::xml_node node) : file_(file), node_(node) {}

    explicit operator bool() const { return !node_.empty(); }

    bool operator<(const Tag& other) const { return node_ < other.node_; }

    std::string_view name() const { return node_.name(); }

    const fs::path& folder() const { return file_->folder; }

    Tag child(const char* name) const { return {file_, node_.child(name)}; }

    /// Returns the children called `name`, or all children if `name` is blank.
    std::vector<Tag> children(std::string_view name = {}) const;

    std::string_view content() const { return node_.child_value(); }

    bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }

    std::string text(const char* attribute, const char* absent = "") const {
        return node_.attribute(attribute).as_string(absent);
    }

    double number(const char* attribute, double absent = 0) const;
    /// Reads an integer, which must be between `least` and a billion.
    int integer(const char* attribute, int absent = 0, int least = 0) const;
    std::uint32_t gid(const char* attribute) const;
    bool flag(const char* attribute, bool absent = false) const;
    /// Reads a colour spelled `#AARRGGBB` or `#RRGGBB`.
    Color color(const char* attribute, Color absent) const;

    [[noreturn]] void refuseFor(std::string_view reason) const;

private:
    const File* file_ = nullptr;
    pugi::xml_node node_;
};

/// The class of a map, a layer, a tile or an object. Older maps call it the type.
std::string classOf(const Tag& tag);

/// Reads each file once, and keeps it for as long as its Tags are used.
class TiledFiles {
public:
    /// `name` is blank for the file that is imported.
    Tag take(const std::string& bytes, const fs::path& file, const std::string& name, std::string_view root);
    /// Opens the file that `attribute` names and returns its root element, which must be called `root`.
    Tag open(const Tag& referrer, const char* attribute, std::string_view root);

private:
    std::map<fs::path, Tag::File> files_;
};

} // namespace orb::importing
