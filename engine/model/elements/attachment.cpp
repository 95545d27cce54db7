#include "engine/model/elements/attachment.h"

#include "engine/model/elements/table_row.h"
#include "engine/model/values/file_kinds.h"
#include "engine/model/values/value_text.h"

#include <fmt/format.h>

namespace orb {
namespace {

/// The first row of each attachment's table is its key.
ForeignAttribute keyFieldOf(const Attachment& attachment) {
    return std::visit(
        [](const auto& typed) -> ForeignAttribute {
            const auto& key = tableOf(typed).front();
            return {std::string(key.name), formatValue(key, key.get(typed))};
        },
        attachment);
}

template <class List>
auto findField(List& fields, std::string_view name) {
    return std::ranges::find_if(
        fields, [&](const ForeignAttribute& each) { return equalsIgnoringCase(each.name, name); });
}

Attachment attachmentFrom(const AttachmentOverride& given) {
    Attachment attachment = makeAttachment(given.tag);
    for (const auto& [name, text] : given.markup.attributes) {
        setField(attachment, name, text);
    }
    return attachment;
}

/// Calls `change` for each value whose row passes `test`.
void mapRows(Attachment& attachment, const std::function<bool(const PropertyInfo&)>& test,
             const std::function<Value(const Value&)>& change) {
    std::visit(
        [&](auto& typed) {
            for (const auto& property : tableOf(typed)) {
                if (test(property)) {
                    property.set(typed, change(property.get(typed)));
                }
            }
        },
        attachment);
}

} // namespace

Attachment makeAttachment(std::string_view tag) {
    static const std::array<Attachment, attachmentTags.size()> blanks{Behaviour(), Wire(), Clip(), Emitter(),
                                                                      Sound()};
    return blanks.at(
        static_cast<std::size_t>(std::ranges::find(attachmentTags, tag) - attachmentTags.begin()));
}

std::string keyOf(const Attachment& attachment) {
    return fmt::format("{} {}", tagOf(attachment), keyFieldOf(attachment).value);
}

Fields fieldsOf(const Attachment& attachment) {
    Fields fields;
    std::visit(
        [&](const auto& typed) {
            for (const auto& property : tableOf(typed)) {
                fields.push_back({std::string(property.name), spellOverride(property, property.get(typed))});
            }
        },
        attachment);
    std::ranges::copy(markupOf(attachment).attributes, std::back_inserter(fields));
    return fields;
}

Result<> setField(Attachment& attachment, std::string_view name, std::string_view text) {
    return std::visit(
        [&](auto& typed) -> Result<> {
            if (const auto* property = findInAnyCase(tableOf(typed), name)) {
                return parseOverride(*property, text).map([&](const Value& value) {
                    property->set(typed, value);
                });
            }
            Fields& others = typed.markup.attributes;
            const auto found = findField(others, name);
            if (text != "unset") {
                (found == others.end() ? others.emplace_back() : *found) =
                    ForeignAttribute{std::string(name), std::string(text)};
            } else if (found != others.end()) {
                others.erase(found);
            }
            return {};
        },
        attachment);
}

Fields fieldsBetween(const Attachment& before, const Attachment& after) {
    const Fields old = fieldsOf(before);
    Fields now = fieldsOf(after);
    for (const ForeignAttribute& field : old) {
        if (findField(now, field.name) == now.end()) {
            now.push_back({field.name, "unset"});
        }
    }
    std::erase_if(now,
                  [&](const ForeignAttribute& field) { return std::ranges::find(old, field) != old.end(); });
    return now;
}

void mapReferences(Attachment& attachment, const std::function<Id(Id)>& mapping) {
    mapRows(
        attachment, [](const PropertyInfo& row) { return row.kind == ValueKind::Reference; },
        [&](const Value& id) { return Value(mapping(std::get<Id>(id))); });
    if (auto* behaviour = std::get_if<Behaviour>(&attachment)) {
        for (ForeignAttribute& parameter : behaviour->markup.attributes) {
            if (const std::optional<Id> id = referenceIn(parameter.value)) {
                parameter.value = spellParameter({}, mapping(*id));
            }
        }
    }
}

void mapReferences(Attachments& attachments, const std::function<Id(Id)>& mapping) {
    for (auto each = attachments.begin(); each != attachments.end();) {
        const auto* wire = std::get_if<Wire>(&*each);
        const bool hadTarget = wire != nullptr && wire->to != Id::None && wire->uses("To");
        mapReferences(*each, mapping);
        each = hadTarget && wire->to == Id::None ? attachments.erase(each) : each + 1;
    }
}

void mapAssetPaths(Attachment& attachment, const std::function<std::string(const std::string&)>& map) {
    mapRows(
        attachment, [](const PropertyInfo& row) { return namesAsset(row.kind); },
        [&](const Value& path) {
            return std::get<std::string>(path).empty() ? path : Value(map(std::get<std::string>(path)));
        });
    if (auto* behaviour = std::get_if<Behaviour>(&attachment)) {
        for (ForeignAttribute& parameter : behaviour->markup.attributes) {
            parameter.value = kindOfPath(parameter.value) ? map(parameter.value) : parameter.value;
        }
    }
}

AttachmentOverride AttachmentOverride::of(const Attachment& attachment) {
    return {.tag = tagOf(attachment), .markup = {.attributes = {keyFieldOf(attachment)}}};
}

void AttachmentOverride::applyTo(Attachments& attachments) const {
    const std::string key = keyOf(*this);
    if (isRemoved) {
        std::erase_if(attachments, [&](const Attachment& each) { return keyOf(each) == key; });
        return;
    }
    Attachment* inherited = findAttachment(attachments, key);
    Attachment& attachment =
        inherited != nullptr ? *inherited : attachments.emplace_back(makeAttachment(tag));
    for (const auto& [name, text] : markup.attributes) {
        setField(attachment, name, text);
    }
}

void AttachmentOverride::mapValues(const std::function<void(Attachment&)>& change) {
    const Attachment before = attachmentFrom(*this);
    Attachment after = before;
    change(after);
    for (const auto& [name, text] : fieldsBetween(before, after)) {
        if (const auto given = findField(markup.attributes, name); given != markup.attributes.end()) {
            given->value = text;
        }
    }
}

const Table<AttachmentOverride>& tableOf(const AttachmentOverride& /*given*/) {
    static const Table<AttachmentOverride> table{row<&AttachmentOverride::isRemoved, AttachmentOverride>(
        {.name = "Removed", .help = "In a Member: this Instance leaves it out."})};
    return table;
}

std::string keyOf(const AttachmentOverride& given) {
    return keyOf(attachmentFrom(given));
}

} // namespace orb
