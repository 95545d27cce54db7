#pragma once

#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

/// A canonical file as records that have keys, which is all that a merge needs to know of it.
namespace orb::merge {

/// Identifies a record: an Element's ID, or the parent's key plus the fields that tell the record from its
/// siblings. The root's key is "/".
using Key = std::string;

// Names of fields that are not XML attributes. No XML name starts with a bracket.
inline const std::string parentField = "(parent)";
inline const std::string textField = "(text)";
inline const std::string commentsField = "(comments)";
inline const std::string lastCommentsField = "(last comments)";

struct Record {
    std::string tag; ///< Blank for unknown XML, which is kept whole in the text field.
    std::map<std::string, std::string> fields;
    std::vector<Key> children;

    /// Returns the field's value, or blank if the record has no such field.
    const std::string& operator[](const std::string& field) const;

    const Key& parent() const { return (*this)[parentField]; }

    bool isLike(const Record& other) const { return tag == other.tag && fields == other.fields; }
};

using Records = std::unordered_map<Key, Record>;

/// Maps old IDs to new IDs, both as text.
using Renumbering = std::unordered_map<std::string, std::string>;

/// How a side's IDs and Materials are spelled in the merge, where that differs from its file.
struct Respelling {
    Renumbering ids;
    std::map<std::string, std::string> materials;
};

/// Starts a field that names a Body of the file, and is followed by that Body's ID, so that the field follows
/// a rename made by the other side. XML cannot hold this character.
inline constexpr char bodyMark = '\x1d';

/// None if the record is null, or has no such field.
std::optional<std::string> fieldOf(const Record* record, const std::string& field);
/// Returns null if no record has `key`.
const Record* find(const Records& records, const Key& key);

/// Whether the record is a Body, a StaticBody, or the Member that stands for a prefab's Body.
bool isBody(const Record& record);

/// Whether the field holds the ID of something else.
bool isReference(const Record& record, const std::string& field);
/// Whether the field holds an ID that is spelled "#1000001".
bool isMarkedReference(const Record& record, const std::string& field);
/// Whether the field holds the Name of a Body or, for `namesMaterial`, of a Material.
bool namesBody(const Record& record, const std::string& field);
bool namesMaterial(const Record& record, const std::string& field);

/// Splits a file into records. A World always gets a Physics record.
Records recordsOf(const std::string& canonicalXml, const Respelling& respelling = {});

/// `keysByLine` gets the key of the record that starts on each line.
std::string xmlOf(const Records& records, std::map<int, Key>& keysByLine);

/// Names a record in messages: `Body 1000001 "Ball"`, or `Property "Health" of Body 1000001`.
std::string titleOf(const Records& records, const Key& key);

} // namespace orb::merge
