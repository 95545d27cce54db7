#include "engine/merge/records.h"

#include "engine/model/elements/attachment.h"
#include "engine/model/elements/kind.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"
#include "engine/xml/escape.h"

#include <pugixml.hpp>

#include <sstream>

namespace orb::merge {

namespace {

bool hasOwnId(std::string_view tag) {
    return tag == "Instance" || tag == "Rope" || kindNamed(tag);
}

/// The fields that tell records of one tag apart; none for a tag that the format does not know.
const std::vector<std::string>* keyFieldsOf(std::string_view tag) {
    static const std::map<std::string_view, std::vector<std::string>> fields{{"Physics", {}},
                                                                             {"Layer", {"File"}},
                                                                             {"Property", {"Name"}},
                                                                             {"Event", {"Name"}},
                                                                             {"Material", {"Name"}},
                                                                             {"Pair", {"A", "B"}},
                                                                             {"CollisionLayer", {"Index"}},
                                                                             {"Constraint", {"A", "B"}},
                                                                             {"Fracture", {"Body"}},
                                                                             {"Piece", {"Body"}},
                                                                             {"Area", {"X", "Y"}},
                                                                             {"Row", {"Y"}},
                                                                             {"Behaviour", {"Type"}},
                                                                             {"Wire", {"Key"}},
                                                                             {"Clip", {"Name"}},
                                                                             {"Emitter", {"Name"}},
                                                                             {"Sound", {"Name"}},
                                                                             {"Member", {"Of"}}};
    const auto found = fields.find(tag);
    return found == fields.end() ? nullptr : &found->second;
}

/// Whether the record's content is text, which `textField` holds.
bool holdsText(std::string_view tag) {
    return tag == "Event" || tag == "Row";
}

std::string printed(pugi::xml_node node) {
    std::ostringstream text;
    node.print(text, "", pugi::format_raw);
    return text.str();
}

class RecordMaker {
public:
    explicit RecordMaker(const Respelling& respelling) : respelling_(respelling) {}

    Records make(pugi::xml_node document) {
        document.find_node([&](pugi::xml_node node) {
            noteBody(node);
            return false;
        });
        std::string comments;
        for (const pugi::xml_node node : document.children()) {
            if (node.type() == pugi::node_element) {
                add("/", recordOf(node, std::exchange(comments, {})), node);
            } else {
                comments += printed(node);
            }
        }
        Record& root = records_.at("/");
        setUnlessBlank(root, textField, comments);
        if (root.tag == "World" &&
            records_.try_emplace("//Physics", Record{"Physics", {{parentField, "/"}}}).second) {
            root.children.insert(root.children.begin(), "//Physics");
        }
        return std::move(records_);
    }

private:
    static void setUnlessBlank(Record& record, const std::string& field, const std::string& text) {
        if (!text.empty()) {
            record.fields[field] = text;
        }
    }

    std::string renumbered(const std::string& id) const {
        return respelling_.ids.contains(id) ? respelling_.ids.at(id) : id;
    }

    void noteBody(pugi::xml_node node) {
        const std::string name = node.attribute("Name").value();
        if (!name.empty() && isBody({node.name(), {{"ID", node.attribute("ID").value()}}})) {
            const auto [known, isNew] = bodies_.try_emplace(name, renumbered(node.attribute("ID").value()));
            known->second = isNew ? known->second : "";
        }
    }

    Record recordOf(pugi::xml_node node, const std::string& comments) const {
        Record record{node.name()};
        for (const pugi::xml_attribute attribute : node.attributes()) {
            record.fields.emplace(attribute.name(), attribute.value());
        }
        for (auto& [field, value] : record.fields) {
            if (field == "ID" || isReference(record, field)) {
                value = renumbered(value);
            } else if (namesBody(record, field) && bodies_.contains(value) && !bodies_.at(value).empty()) {
                value = bodyMark + bodies_.at(value);
            } else if (isMarkedReference(record, field)) {
                value = '#' + renumbered(value.substr(1));
            } else if ((namesMaterial(record, field) || (record.tag == "Material" && field == "Name")) &&
                       respelling_.materials.contains(value)) {
                value = respelling_.materials.at(value);
            }
        }
        setUnlessBlank(record, commentsField, comments);
        return record;
    }

    Key keyOf(const Key& parent, const Record& record, pugi::xml_node node) const {
        if (hasOwnId(record.tag)) {
            return record["ID"];
        }
        std::vector<std::string> parts;
        if (record.tag.empty()) {
            parts = {record[textField]};
        } else if (const pugi::xml_node space = node.child("WorldSpace")) {
            parts = {renumbered(space.attribute("ID").value())};
        } else {
            std::ranges::transform(*keyFieldsOf(record.tag), std::back_inserter(parts),
                                   [&](const std::string& field) { return record[field]; });
        }
        if (record.tag == "Pair") {
            std::ranges::sort(parts);
        }
        Key key = parent + '/' + record.tag;
        for (const std::string& part : parts) {
            key += '\x1f' + part;
        }
        while (records_.contains(key)) {
            key += '\x1e';
        }
        return key;
    }

    void add(const Key& key, Record given, pugi::xml_node node) {
        Record& record = records_[key] = std::move(given);
        std::string comments;
        for (const pugi::xml_node child : node.children()) {
            const bool isText = child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata;
            if (isText && holdsText(record.tag)) {
                record.fields[textField] += child.value();
            } else if (!isText && child.type() != pugi::node_element) {
                comments += printed(child);
            } else if (!isText || !trimmed(child.value()).empty()) {
                record.children.push_back(addChild(key, child, std::exchange(comments, {})));
            }
        }
        setUnlessBlank(record, lastCommentsField, comments);
    }

    Key addChild(const Key& parent, pugi::xml_node node, const std::string& comments) {
        const bool isKnown = hasOwnId(node.name()) || keyFieldsOf(node.name()) != nullptr;
        Record record = isKnown ? recordOf(node, comments)
                                : Record{"", {{textField, comments + std::string(trimmed(printed(node)))}}};
        record.fields[parentField] = parent;
        Key key = keyOf(parent, record, node);
        add(key, std::move(record), isKnown ? node : pugi::xml_node());
        return key;
    }

    const Respelling& respelling_;
    std::unordered_map<std::string, std::string> bodies_; ///< Body IDs by Name; blank for a shared Name.
    Records records_;
};

struct Printer {
    void print(const Key& key) {
        const Record& record = records.at(key);
        const std::size_t start = xml.size();
        xml += record[commentsField];
        if (!record.tag.empty()) {
            xml += '<' + record.tag;
            for (const auto& [field, value] : record.fields) {
                if (!field.starts_with('(')) {
                    appendAttribute(xml, field, value);
                }
            }
            xml += '>';
        }
        if (holdsText(record.tag)) {
            appendText(xml, record[textField]);
        } else {
            xml += (record.tag.empty() ? record[textField] : "") + '\n';
        }
        keysByLine[line] = key;
        line +=
            static_cast<int>(std::count(xml.begin() + static_cast<std::ptrdiff_t>(start), xml.end(), '\n'));
        for (const Key& child : record.children) {
            print(child);
        }
        if (!record.tag.empty()) {
            xml += record[lastCommentsField] + "</" + record.tag + ">\n";
            line += 1 + static_cast<int>(std::ranges::count(record[lastCommentsField], '\n'));
        }
    }

    const Records& records;
    std::map<int, Key>& keysByLine;
    std::string xml;
    int line = 1;
};

} // namespace

const std::string& Record::operator[](const std::string& field) const {
    static const std::string blank;
    const auto found = fields.find(field);
    return found == fields.end() ? blank : found->second;
}

std::optional<std::string> fieldOf(const Record* record, const std::string& field) {
    return record != nullptr && record->fields.contains(field) ? std::optional(record->fields.at(field))
                                                               : std::nullopt;
}

const Record* find(const Records& records, const Key& key) {
    const auto found = records.find(key);
    return found == records.end() ? nullptr : &found->second;
}

bool isBody(const Record& record) {
    const auto hasBodyId = [&] {
        return idRangeOf(Kind::Body)
            .contains(static_cast<Id>(static_cast<int>(parseNumber(record["ID"]).value_or(0))));
    };
    return record.tag == "Body" || record.tag == "StaticBody" || (record.tag == "Member" && hasBodyId());
}

bool isReference(const Record& record, const std::string& field) {
    if (record.tag == "Joint" || record.tag == "Member" || record.tag == "Rope") {
        return field == "BodyA" || field == "BodyB";
    }
    return (record.tag == "World" && field == "CameraTarget") ||
           (record.tag == "Instance" && field == "Behind") || (record.tag == "Wire" && field == "To") ||
           (record.tag == "Property" && field == "Value" && record["Type"] == "Element");
}

bool namesBody(const Record& record, const std::string& field) {
    return record.tag == "Constraint"
               ? field == "A" || field == "B"
               : field == "Body" && (record.tag == "Fracture" || record.tag == "Piece");
}

bool isMarkedReference(const Record& record, const std::string& field) {
    return record.tag == "Behaviour" ? referenceIn(record[field]).has_value()
                                     : namesBody(record, field) && record[field].starts_with('#');
}

bool namesMaterial(const Record& record, const std::string& field) {
    return record.tag == "Pair" ? field == "A" || field == "B" : field == "Material";
}

Records recordsOf(const std::string& canonicalXml, const Respelling& respelling) {
    pugi::xml_document document;
    document.load_buffer(canonicalXml.data(), canonicalXml.size(),
                         pugi::parse_default | pugi::parse_comments | pugi::parse_pi |
                             pugi::parse_ws_pcdata_single);
    return RecordMaker(respelling).make(document);
}

std::string xmlOf(const Records& records, std::map<int, Key>& keysByLine) {
    Printer printer{records, keysByLine};
    printer.print("/");
    return std::move(printer.xml) + records.at("/")[textField];
}

std::string titleOf(const Records& records, const Key& key) {
    const Record& record = records.at(key);
    std::string title = record.tag.empty() ? "an unknown element" : record.tag;
    for (const char* field : {"ID", "X", "Y", "Index"}) {
        title += record[field].empty() ? "" : ' ' + record[field];
    }
    for (const char* field : {"Name", "A", "B", "Body", "File"}) {
        std::string text = record[field];
        if (text.starts_with(bodyMark)) {
            text = fieldOf(find(records, text.substr(1)), "Name").value_or('#' + text.substr(1));
        }
        title += text.empty() ? "" : ' ' + inQuotes(text);
    }
    title += record.tag == "Behaviour" ? ' ' + inQuotes(record["Type"]) : "";
    const bool isNamedByParent = (isAttachmentTag(record.tag) || record.tag == "Property" ||
                                  record.tag == "Event" || record.tag == "Piece") &&
                                 records.contains(record.parent());
    return isNamedByParent ? title + " of " + titleOf(records, record.parent()) : title;
}

} // namespace orb::merge
