#include "engine/model/recipes/instantiation.h"
#include "engine/model/world/tree.h"
#include "engine/xml/element_reader.h"

// The part of ElementReader that reads Instances, and puts their members in the world.
namespace orb {

void ElementReader::readInstance(pugi::xml_node node, const Element& space, Comments& comments) {
    const auto instance = std::make_shared<Instance>();
    pending_.push_back({.parent = &space, .instance = instance});
    const Given given = readRecord(node, *instance, comments);
    countIn(instanceIds, instance->markup.line);
    require(*instance, given, "File");
    if (gave(*instance, given, "ID") && !isMisread(instance->id, instance->markup.line)) {
        claimId(instance->id, instanceIds, "an Instance's", instance->markup.line);
    }
    std::set<Id> originals;
    readChildren(node, instance->markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
        if (tag == Member::tag) {
            const Member& member = instance->members.emplace_back(readMember(child, before));
            if (!originals.insert(member.of).second) {
                error(member.markup.line, fmt::format("an earlier Member is also of {}", toInt(member.of)),
                      "Of");
            }
        }
        return tag == Member::tag;
    });
}

Member ElementReader::readMember(pugi::xml_node node, Comments& comments) {
    Member member;
    const Given given = readRecord(node, member, comments);
    const int line = member.markup.line;
    require(member, given, "Of");
    const std::optional<IdRange> range =
        instanceIds.contains(member.of) ? std::nullopt : rangeHolding(member.of);
    if (!range && !isMisread(member.of, line)) {
        error(line, fmt::format("{} is not the ID of an Element", toInt(member.of)), "Of");
    }
    if (range && gave(member, given, "ID") && !isMisread(member.id, line)) {
        claimId(member.id, *range, "this Member's", line);
    } else {
        member.id = Id::None;
    }
    readChildren(node, member.markup, [&](pugi::xml_node child, std::string_view tag, Comments& before) {
        if (tag == "Property") {
            member.properties.push_back(readProperty(child, before));
        } else if (tag == "Event") {
            member.events.push_back(readEvent(child, before));
        } else if (isAttachmentTag(tag)) {
            AttachmentOverride& changed = member.attachments.emplace_back(AttachmentOverride{tag});
            readRecord(child, changed, before);
            readChildren(child, changed.markup);
            if (keyOf(changed) == keyOf(Wire())) { // It has no Key, so it is none of the prefab's.
                constexpr std::size_t firstOwnKey = 1'000'000;
                changed.markup.attributes.push_back(
                    {"Key", std::to_string(firstOwnKey + member.attachments.size())});
            }
        } else if (const std::optional<Kind> kind = kindNamed(tag); kind && canHold(Kind::Body, *kind)) {
            if (!idRangeOf(Kind::Body).contains(member.id)) {
                error(line, "only a Member of a Body, with an ID, can gain parts", "ID");
            } else {
                const std::size_t first = pending_.size();
                readElement(child, *kind, &gainers_.emplace_back(Element{.id = member.id}), before);
                // It goes in front of the parts that the prefab gives.
                pending_[first].isRanked = true;
                pending_[first].element->order =
                    (std::int64_t{1} << 50) + static_cast<std::int64_t>(first) * World::orderStep;
            }
            return true;
        }
        return tag == "Property" || tag == "Event" || isAttachmentTag(tag);
    });
    return member;
}

void ElementReader::bind(Instance& instance, PhysicsBlock& physics) {
    const int line = instance.markup.line;
    instance.id = instance.id == Id::None ? supplyId(instanceIds, false, line) : instance.id;
    const auto prefab = prefabs ? prefabs(instance.file) : std::make_shared<const Prefab>();
    const bool isEmpty = !prefab->world || prefab->world->size() <= 2;
    bindPrefab(instance, prefab, physics, [&](IdRange range) { return supplyId(range, isEmpty, line); });
    addEntriesOf(instance, physics);
}

void ElementReader::putInstances(World& world) {
    std::map<Id, Id> grounds;
    std::int64_t staticMembers = 0;
    const std::int64_t lastOrder = static_cast<std::int64_t>(pending_.size() + 1) * World::orderStep;
    for (const Pending& pending : pending_) {
        if (!pending.instance) {
            continue;
        }
        Instance& instance = *pending.instance;
        const Id space = pending.parent->id;
        if (!grounds.contains(space)) {
            grounds[space] = staticBodyOf(world, space);
        }
        const Element* next = world.find(std::exchange(instance.behind, Id::None));
        const bool isBehind = next != nullptr && next->parent == grounds[space];
        instance.groundOrder = (isBehind ? next->order - World::orderStep / 2 : lastOrder) + staticMembers;
        for (Element& element : Instantiation(instance, space, grounds[space]).elements()) {
            staticMembers += element.parent == grounds[space] ? 1 : 0;
            world.put(std::move(element));
        }
        world.settings.layerOf(space)->recipes[instance.id] = pending.instance;
    }
    for (const Pending& pending : pending_) {
        if (pending.instance) {
            finishInstance(world, *pending.instance, pending.parent->id);
        }
    }
}

void ElementReader::finishInstance(World& world, Instance& instance, Id space) {
    for (const Member& member : instance.members) {
        if (!world.contains(member.id) && idRangeOf(Kind::Body).contains(member.id) &&
            !(world.jointsOn(member.id).empty() && world.children(member.id).empty())) {
            instance.standIns.push_back(member.id);
            world.put(Instantiation(instance, space, Id::None).standIn(member.id));
        }
    }
}

} // namespace orb
