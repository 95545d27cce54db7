#include "engine/xml/live_document.h"

#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"
#include "engine/platform/plain_locale.h"
#include "engine/platform/threads.h"
#include "engine/xml/world_writer.h"
#include "engine/xml/xpath_cost.h"

#include <pugixml.hpp>

namespace orb {

namespace {

/// `shown` is what the node has now, or null to write every attribute.
template <class Record>
void writeAttributes(pugi::xml_node node, const Record& record, const Record* shown = nullptr) {
    for (const Property<Record>& property : tableOf(record)) {
        const Value value = property.get(record);
        if (shown != nullptr && property.quickEquals != nullptr && property.quickEquals(*shown, value)) {
            continue;
        }
        const std::string name(property.name);
        pugi::xml_attribute attribute = node.attribute(name.c_str());
        if (std::holds_alternative<Unset>(value)) {
            node.remove_attribute(attribute);
        } else {
            (attribute ? attribute : node.append_attribute(name.c_str()))
                .set_value(formatValue(property, value).c_str());
        }
    }
}

Id idOf(pugi::xml_node node) {
    const bool isElement = kindNamed(node.name()).has_value();
    return isElement ? static_cast<Id>(node.attribute("ID").as_int()) : Id::None;
}

void removeRecords(pugi::xml_node parent, std::string_view tag) {
    for (pugi::xml_node child = parent.first_child(); child && idOf(child) == Id::None;) {
        const pugi::xml_node old = std::exchange(child, child.next_sibling());
        if (old.name() == tag) {
            parent.remove_child(old);
        }
    }
}

void writeAttachments(pugi::xml_node parent, const Attachments& attachments) {
    std::ranges::for_each(attachmentTags, [&](std::string_view tag) { removeRecords(parent, tag); });
    for (const Attachment& attachment : attachments | std::views::reverse) {
        pugi::xml_node node = parent.prepend_child(std::string(tagOf(attachment)).c_str());
        std::visit([&](const auto& typed) { writeAttributes(node, typed); }, attachment);
        for (const auto& [name, text] : markupOf(attachment).attributes) {
            node.append_attribute(name.c_str()) = text.c_str();
        }
    }
}

/// The records go before the Element's children, as in a file.
template <class Record>
void writeRecords(pugi::xml_node parent, const char* tag, const std::vector<Record>& records) {
    removeRecords(parent, tag);
    for (const Record& record : records | std::views::reverse) {
        writeAttributes(parent.prepend_child(tag), record);
    }
}

/// A run changes only the Constraints and the Fractures, which come last.
void writeEntries(pugi::xml_node block, const PhysicsBlock& physics) {
    for (const char* tag : {"Constraint", "Fracture"}) {
        for (pugi::xml_node old = block.child(tag); old;) {
            block.remove_child(std::exchange(old, old.next_sibling(tag)));
        }
    }
    for (const Constraint& constraint : physics.constraints) {
        writeAttributes(block.append_child("Constraint"), constraint);
    }
    for (const Fracture& fracture : physics.fractures) {
        const pugi::xml_node node = block.append_child("Fracture");
        writeAttributes(node, fracture);
        writeRecords(node, "Piece", fracture.pieces);
    }
}

} // namespace

struct LiveDocument::Mirror {
    /// The document is parsed from text, not built node by node, so that pugixml can sort matches quickly.
    explicit Mirror(const World& world) : text(writeWorld(world, Detail::WithDefaults)) {
        document.load_buffer_inplace(text.data(), text.size());
        nodes.reserve(world.size());
        for (const pugi::xml_node layer : document.first_child().children("Layer")) {
            index(layer);
        }
    }

    void index(pugi::xml_node parent) {
        for (const pugi::xml_node child : parent.children()) {
            if (idOf(child) != Id::None) {
                nodes[idOf(child)] = child;
                index(child);
            }
        }
    }

    void forget(pugi::xml_node node) {
        patched.erase(idOf(node));
        if (nodes.erase(idOf(node)) > 0) {
            for (const pugi::xml_node child : node.children()) {
                forget(child);
            }
        }
    }

    /// The Element's earlier siblings must already have their nodes.
    pugi::xml_node insertNode(const World& world, const Element& element) const {
        const std::string tag(nameOf(element.kind()));
        pugi::xml_node parent = nodes.at(element.parent);
        if (const Element* previous = world.previous(element)) {
            return parent.insert_child_after(tag.c_str(), nodes.at(previous->id));
        }
        const pugi::xml_node first =
            parent.find_child([](pugi::xml_node child) { return idOf(child) != Id::None; });
        return first ? parent.insert_child_before(tag.c_str(), first) : parent.append_child(tag.c_str());
    }

    void patch(const World& world, const std::set<Id>& changed) {
        std::vector<const Element*> present;
        for (const Id id : changed) {
            if (const Element* element = world.find(id)) {
                present.push_back(element);
            } else if (nodes.contains(id)) {
                const pugi::xml_node node = nodes.at(id);
                forget(node);
                node.parent().remove_child(node);
            }
        }
        sortInDocumentOrder(world, present);
        for (const Element* element : present) {
            if (!nodes.contains(element->id)) {
                nodes[element->id] = insertNode(world, *element);
            }
            const pugi::xml_node node = nodes.at(element->id);
            const ElementPtr before = std::exchange(patched[element->id], world.share(element->id));
            const bool isAlike = before && &tableOf(*before) == &tableOf(*element);
            writeAttributes(node, *element, isAlike ? before.get() : nullptr);
            if (!isAlike || before->events != element->events || before->properties != element->properties ||
                before->attachments != element->attachments) {
                writeAttachments(node, element->attachments);
                writeRecords(node, "Event", element->events);
                writeRecords(node, "Property", element->properties);
            }
        }
    }

    void patch(const WorldSettings& settings) {
        writeAttributes(document.first_child(), settings);
        writeAttributes(document.first_child().child("Physics"), settings.physics);
        writeEntries(document.first_child().child("Physics"), settings.physics);
        for (const Layer& layer : settings.layers) {
            writeAttributes(nodes.at(layer.space).parent(), layer);
        }
    }

    Answer evaluate(const pugi::xpath_query& query, Id context) const {
        const PlainLocale locale;
        const pugi::xml_node start = nodes.contains(context) ? nodes.at(context) : document.root();
        switch (query.return_type()) {
        case pugi::xpath_type_number:
            return query.evaluate_number(start);
        case pugi::xpath_type_boolean:
            return query.evaluate_boolean(start);
        case pugi::xpath_type_string:
            return query.evaluate_string(start);
        default:
            break;
        }
        std::set<Id> found;
        for (const pugi::xpath_node& match : query.evaluate_node_set(start)) {
            found.insert(idOf(match.attribute() ? match.parent() : match.node()));
        }
        found.erase(Id::None);
        return std::vector(found.begin(), found.end());
    }

    std::string text;
    pugi::xml_document document;
    std::unordered_map<Id, pugi::xml_node> nodes;
    std::unordered_map<Id, ElementPtr> patched; ///< Each Element as its node was last patched to show it.
};

LiveDocument::LiveDocument() = default;
LiveDocument::~LiveDocument() = default;

void LiveDocument::noteChange(Id id) {
    if (mirror_) {
        changed_.insert(id);
    }
    // In a streamed world the changes have no end, and soon cost more than a new document.
    constexpr std::size_t fewChanges = 10'000;
    if (mirror_ && changed_.size() > 2 * mirror_->nodes.size() + fewChanges) {
        mirror_.reset();
        changed_.clear();
    }
}

Result<LiveDocument::Answer> LiveDocument::query(const World& world, const std::string& xpath, Id context,
                                                 Deadline deadline) {
    const PlainLocale locale;
    std::shared_ptr<pugi::xpath_query> compiled;
    try {
        compiled = std::make_shared<pugi::xpath_query>(xpath.c_str());
    } catch (const pugi::xpath_exception& error) {
        return failure("the XPath cannot be read at character {}: {}", error.result().offset + 1,
                       error.what());
    }
    if (!mirror_) {
        mirror_ = std::make_shared<Mirror>(world);
    }
    mirror_->patch(world, std::exchange(changed_, {}));
    if (std::exchange(areSettingsStale_, false)) {
        mirror_->patch(world.settings);
    }

    if (isLinearXPath(xpath)) {
        return mirror_->evaluate(*compiled, context);
    }
    // pugixml cannot be interrupted, so a query that is late is left behind with its own document.
    const auto answer = std::make_shared<Answer>();
    if (!runUntil(deadline, [=, mirror = mirror_] { *answer = mirror->evaluate(*compiled, context); })) {
        mirror_.reset();
        return failure("the query took too long");
    }
    return std::move(*answer);
}

} // namespace orb
