#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

/// A canonical file as records that have keys, which is all that a merge needs to know of it.
namespace orb::merge {

/// An Element's ID, or else its parent's key and what tells it from its siblings. The root's is "/".
using Key = std::string;

// Fields that are no attributes. No XML name starts so.
inline const std::string parentField = "(parent)";
inline const std::string textField = "(text)";
inline const std::string commentsField = "(comments)";
inline const std::string lastCommentsField = "(last comments)";

struct Record {
    std::string tag; ///< Blank for what the format does not know, which is all in its text.
    std::map<std::string, std::string> fields;
    std::vector<Key> children;

    /// Blank if it has none.
    const std::string& operator[](const std::string& field) const;

    const Key& parent() const { return (*this)[parentField]; }

    bool isLike(const Record& other) const { return tag == other.tag && fields == other.fields; }
};

using Records = std::unordered_map<Key, Record>;

/// Old IDs and new ones, as they are spelled.
using Renumbering = std::unordered_map<std::string, std::string>;

/// How a side's IDs and Materials are spelled in the merge, where that differs from its file.
struct Respelling {
    Renumbering ids;
    std::map<std::string, std::string> materials;
};

/// Starts a field that names a Body of the file, and is followed by that Body's ID. So the field follows a
/// rename that the other side has made. XML cannot hold this character.
inline constexpr char bodyMark = '\x1d';

/// None if the record is null, or has no such field.
std::optional<std::string> fieldOf(const Record* record, const std::string& field);
/// Null if there is none.
const Record* find(const Records& records, const Key& key);

/// Whether it is a Body, a StaticBody, or the line of a prefab's Body.
bool isBody(const Record& record);

/// Whether the field holds the ID of something else.
bool isReference(const Record& record, const std::string& field);
/// Whether it holds the Name of a Body, or of a Material.
bool namesBody(const Record& record, const std::string& field);
bool namesMaterial(const Record& record, const std::string& field);

/// There is always a Physics under a World.
Records recordsOf(const std::string& canonicalXml, const Respelling& respelling = {});

/// `keysByLine` gets the key of the record that starts on each line.
std::string xmlOf(const Records& records, std::map<int, Key>& keysByLine);

/// For people: `Body 1000001 "Ball"`, or `Property "Health" of Body 1000001`.
std::string titleOf(const Records& records, const Key& key);

} // namespace orb::merge
