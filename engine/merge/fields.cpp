#include "engine/merge/fields.h"

#include "engine/merge/sequences.h"
#include "engine/model/values/conflict_marks.h"
#include "engine/model/values/text.h"

#include <fmt/core.h>

namespace orb::merge {

namespace {

using Field = std::optional<std::string>;

constexpr Marks luaMarks{scriptConflictMark, "-- ======= theirs, switched off", "-- >>>>>>>", "-- "};

bool listsVertices(const std::string& field) {
    return field == "Points" || field == "Curve";
}

/// Whether the field cannot be merged because its meaning depends on a Type on which the sides differ.
bool dependsOnType(const Record* old, const Record& ours, const Record& theirs, const std::string& field) {
    const bool isRetyped = ours["Type"] != theirs["Type"] &&
                           (old == nullptr || (!old->isLike(ours) &&
                                               (ours.tag == "Property" || (*old)["Type"] != ours["Type"])));
    return isRetyped && (field == "Value" || field == "Type" || field == "Size" || listsVertices(field));
}

/// Merges a field by line or by vertex. Returns nothing if the field has no parts, or if parts conflict.
Field mergeInParts(const std::string& field, const Field& was, const Field& ours, const Field& theirs) {
    if (!was || !ours || !theirs ||
        !(listsVertices(field) || field == "Text" || field == "Meta" || field == "Value")) {
        return std::nullopt;
    }
    MergedText merged = mergeText(*was, *ours, *theirs, listsVertices(field) ? ", " : "\n");
    return merged.hasConflict ? Field() : std::move(merged.text);
}

FieldConflict conflictOver(const std::string& field, const Field& ours, const Field& theirs) {
    const auto shown = [](const Field& value) { return value ? inQuotes(*value) : "the default"; };
    const bool isLong =
        theirs && !field.starts_with('(') && (listsVertices(field) || shown(theirs) != '"' + *theirs + '"');
    return {field,
            fmt::format("{} is {} in ours and {} in theirs; ours is kept", field, shown(ours), shown(theirs)),
            isLong ? theirs : std::nullopt};
}

} // namespace

MergedRecord mergeFields(const Record* old, const Record& ours, const Record& theirs) {
    MergedRecord result{{ours.tag, ours.fields}};
    std::map<std::string, std::string> names = theirs.fields;
    names.insert(ours.fields.begin(), ours.fields.end());
    const bool isWhole = old == nullptr && isIndivisible(ours);
    for (const auto& [field, unused] : names) {
        const Field was = fieldOf(old, field);
        const Field ourValue = fieldOf(&ours, field);
        const Field theirValue = fieldOf(&theirs, field);
        if (theirValue == ourValue || (theirValue == was && !isWhole)) {
            continue;
        }
        const bool isBarred = isWhole || dependsOnType(old, ours, theirs, field) || ours.tag != theirs.tag;
        if (ourValue == was && !isBarred) {
            theirValue ? void(result.record.fields[field] = *theirValue)
                       : void(result.record.fields.erase(field));
        } else if (ours.tag == "Event" && field == textField) {
            MergedText script =
                mergeText(was.value_or(""), ourValue.value_or(""), theirValue.value_or(""), "\n", luaMarks);
            result.record.fields[field] = std::move(script.text);
            if (script.hasConflict) {
                result.conflicts.push_back(
                    {field, "both changed the same lines; ours run, and theirs follow them as comments"});
            }
        } else if (Field parts = isBarred ? Field() : mergeInParts(field, was, ourValue, theirValue)) {
            result.record.fields[field] = std::move(*parts);
        } else {
            result.conflicts.push_back(conflictOver(field, ourValue, theirValue));
        }
    }
    return result;
}

bool isIndivisible(const Record& record) {
    return record.tag == "Material" || record.tag == "Pair" || record.tag == "Constraint" ||
           record.tag == "Fracture" || record.tag == "Property" || record.tag == "Event" ||
           record.tag == "Wire";
}

} // namespace orb::merge
