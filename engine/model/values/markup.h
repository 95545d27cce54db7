#pragma once

#include <string>
#include <vector>

namespace orb {

struct ForeignAttribute {
    std::string name;
    std::string value;

    bool operator==(const ForeignAttribute&) const = default;
};

/// An XML element that the format does not know, or stray text.
struct ForeignNode {
    std::string tag; ///< Blank for text.
    int line = 0;
    std::vector<std::string> commentsBefore;
    std::vector<std::string> lines; ///< Well-formed XML, indented relative to the node.
    std::string complaint;          ///< Why it could not be read, if the format knows its tag.

    bool operator==(const ForeignNode&) const = default;
};

/// The comments and unknown XML round a record, kept so that a save loses nothing.
struct Markup {
    int line = 0;              ///< The line that the record was read from; 0 if it came from no file.
    bool isFromRecipe = false; ///< For an entry of the physics block that an Instance brings.
    std::vector<std::string> commentsBefore; ///< Comments include their delimiters.
    std::vector<ForeignAttribute> attributes;
    std::vector<ForeignNode> nodes;
    std::vector<std::string> commentsAtEnd;

    bool operator==(const Markup&) const = default;
};

} // namespace orb
