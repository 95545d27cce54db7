#include "engine/model/recipes/instantiation.h"

#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb {

namespace {

/// Replaces the record that has the same key, or else adds one.
template <class Record, class Key>
void putByKey(std::vector<Record>& records, Record record, Key Record::* key) {
    const auto found = std::ranges::find(records, record.*key, key);
    (found == records.end() ? records.emplace_back() : *found) = std::move(record);
}

/// Rounds off the noise left by a rotation and its inverse, so that the noise is not saved.
Value withoutNoise(const PropertyInfo& property, Value value) {
    const auto clean = [](double number) {
        return std::abs(number) < 1e11 ? std::round(number * 1e4) / 1e4 + 0.0 : number;
    };
    if (auto* points = std::get_if<Points>(&value)) {
        std::ranges::transform(*points, points->begin(),
                               [&](Vec2 point) { return Vec2{clean(point.x), clean(point.y)}; });
    } else if (const auto* vector = std::get_if<Vec2>(&value)) {
        value = Vec2{clean(vector->x), clean(vector->y)};
    } else if (!property.unit.empty() && std::holds_alternative<double>(value)) {
        value = clean(std::get<double>(value));
    }
    return value;
}

void moveJoint(Element& element, Id ground, const Transform& pose, double angle) {
    auto& joint = element.as<Joint>();
    const auto place = [&](Vec2& point) { point = limits::clamped(pose(point)); };
    if (joint.type == JointType::Pulley) {
        place(joint.overA);
        place(joint.overB);
    }
    if (joint.type == JointType::Pivot) {
        place(joint.pivot);
        joint.gap = limits::clamped(pose.vector(joint.gap));
    }
    const bool isOnA = joint.bodyA == ground;
    if (!isOnA && joint.bodyB != ground) {
        return;
    }
    if (joint.hasAnchors()) {
        place(isOnA ? element.position : element.size);
    }
    if (joint.restAngle) {
        *joint.restAngle += isOnA ? angle : -angle;
    }
    if (isOnA && joint.type == JointType::Groove) {
        place(joint.groove);
    } else if (isOnA && joint.type == JointType::Motor) {
        place(joint.offset);
    } else if (isOnA && joint.hasAxis()) {
        joint.axis = pose.vector(joint.axis);
    }
}

/// Notes in `overrides` each record that differs. Returns whether `now` still has every inherited record.
template <class Record, class Key, class Same>
bool noteChanges(std::vector<Record>& overrides, const std::vector<Record>& inherited,
                 const std::vector<Record>& now, Key Record::* key, const Same& isSame) {
    const auto findIn = [&](const std::vector<Record>& records, const Record& like) {
        const auto found = std::ranges::find(records, like.*key, key);
        return found == records.end() ? nullptr : &*found;
    };
    std::erase_if(overrides, [&](const Record& record) { return findIn(now, record) == nullptr; });
    for (const Record& record : now) {
        const Record* usual = findIn(inherited, record);
        if (usual == nullptr || !isSame(*usual, record) || findIn(overrides, record) != nullptr) {
            putByKey(overrides, record, key);
        }
    }
    return std::ranges::all_of(inherited,
                               [&](const Record& record) { return findIn(now, record) != nullptr; });
}

/// The attachments of one member, in four states.
struct AttachmentStates {
    const Attachments& inherited; ///< As the prefab has them.
    const Attachments& expected;  ///< As the present overrides would place them.
    const Attachments& now;       ///< As the world has them.
    const Attachments& local;     ///< Those of `now`, in the prefab's coordinates.
};

/// Notes in `given` each field in which `now` differs from `expected`, with the value that it has in `local`.
void noteFields(AttachmentOverride& given, const Attachment& expected, const Attachment& now,
                const Attachment& local) {
    const Fields values = fieldsOf(local);
    Fields& noted = given.markup.attributes;
    for (const ForeignAttribute& changed : fieldsBetween(expected, now)) {
        const auto value = std::ranges::find(values, changed.name, &ForeignAttribute::name);
        putByKey(noted, value == values.end() ? changed : *value, &ForeignAttribute::name);
    }
}

void noteAttachments(std::vector<AttachmentOverride>& overrides, const AttachmentStates& states) {
    std::vector<AttachmentOverride> revised;
    for (std::size_t i = 0; i < states.now.size(); ++i) {
        const Attachment& now = states.now[i];
        const std::string key = keyOf(now);
        const Attachment* inherited = findAttachment(states.inherited, key);
        const Attachment* expected = findAttachment(states.expected, key);
        const AttachmentOverride* old = expected != nullptr ? findAttachment(overrides, key) : nullptr;
        AttachmentOverride given = old != nullptr ? *old : AttachmentOverride::of(now);
        if (expected != nullptr) {
            noteFields(given, *expected, now, states.local[i]);
        } else {
            noteFields(given, inherited != nullptr ? *inherited : makeAttachment(given.tag), states.local[i],
                       states.local[i]);
        }
        if (inherited == nullptr || given.markup.attributes.size() > 1) {
            revised.push_back(std::move(given));
        }
    }
    for (const Attachment& inherited : states.inherited) {
        if (findAttachment(states.now, keyOf(inherited)) == nullptr) {
            revised.emplace_back(AttachmentOverride::of(inherited)).isRemoved = true;
        }
    }
    overrides = std::move(revised);
}

} // namespace

std::vector<Element> Instantiation::elements() const {
    std::vector<Element> all;
    std::int64_t inSpace = instance_.order;
    std::int64_t onGround = instance_.groundOrder;
    const std::set<Id> removed = removedOriginalsOf(instance_);
    for (const Element* original : originalsOf(*instance_.prefab)) {
        if (removed.contains(original->id)) {
            continue;
        }
        Element& member = all.emplace_back(placed(*instance_.memberOf(original->id)));
        if (member.parent == space_) {
            member.order = inSpace++;
        } else if (member.parent == ground_) {
            member.order = onGround++;
        }
    }
    for (const Id id : instance_.standIns) {
        all.push_back(standIn(id));
    }
    if (!removed.empty()) {
        const auto unlessRemoved = [&](Id id) {
            const Member* target = instance_.memberWith(id);
            return target != nullptr && removed.contains(target->of) ? Id::None : id;
        };
        std::ranges::for_each(all, [&](Element& member) { remapReferences(member, unlessRemoved); });
    }
    return all;
}

Element Instantiation::standIn(Id id) const {
    return {.id = id,
            .parent = space_,
            .recipe = instance_.id,
            .order = instance_.order,
            .position = instance_.position,
            .data = Body{.angle = instance_.angle, .enabled = false},
            .name = "Missing from " + titleOf(instance_),
            .group = instance_.group,
            .markup = {.line = instance_.markup.line}};
}

const Element* Instantiation::originalOf(const Member& member) const {
    const Element* original = instance_.prefab->world ? instance_.prefab->world->find(member.of) : nullptr;
    return original == nullptr || original->is<WorldSpace>() || original->is<StaticBody>() ? nullptr
                                                                                           : original;
}

Element Instantiation::unplaced(const Member& member) const {
    Element element = *originalOf(member);
    remapReferences(element, [&](Id original) { return idInWorld(original); });
    element.id = member.id;
    element.parent = idInWorld(element.parent);
    element.recipe = instance_.id;
    element.group = element.parent == space_ || element.parent == ground_ ? instance_.group : "";
    element.markup = {.line = member.markup.line > 0 ? member.markup.line : instance_.markup.line};
    if (std::string* material = materialOf(element);
        material != nullptr && instance_.materialNames.contains(*material)) {
        *material = instance_.materialNames.at(*material);
    }
    for (CustomProperty& property : element.properties) {
        property.markup = element.markup;
    }
    for (Event& event : element.events) {
        event.markup = element.markup;
        event.codeFile = event.codeFile.empty() ? instance_.prefab->foundAt : event.codeFile;
    }
    for (Attachment& attachment : element.attachments) {
        Markup& markup = markupOf(attachment);
        markup = {.line = element.markup.line, .attributes = std::move(markup.attributes)};
    }
    for (const AttachmentOverride& given : member.attachments) {
        given.applyTo(element.attachments);
    }
    for (const auto& [name, text] : member.markup.attributes) {
        const Property<Element>* property = findProperty(tableOf(element), name);
        const bool canOverride = property != nullptr && property->role != Role::Type;
        if (const Result<Value> value = canOverride ? parseOverride(*property, text) : failure("")) {
            property->set(element, *value);
        }
    }
    if (auto* shape = std::get_if<Shape>(&element.data)) {
        // An overridden Size scales the points, perhaps beyond what an exported file may hold.
        mapPoints(*shape, {});
    }
    for (const CustomProperty& property : member.properties) {
        putByKey(element.properties, property, &CustomProperty::name);
    }
    for (const Event& event : member.events) {
        putByKey(element.events, event, &Event::kind);
    }
    return element;
}

Result<Member> Instantiation::memberMatching(Member member, const Element& now) const {
    const Element expected = placed(member);
    if (now.parent != expected.parent || &tableOf(now) != &tableOf(expected)) {
        return failure("its parts keep their parents and their Types");
    }
    if (now.is<TileMap>() && now.as<TileMap>().cells != expected.as<TileMap>().cells) {
        return failure("its tiles are those of its prefab");
    }
    const Transform pose = Transform::pose(instance_.position, instance_.angle);
    Element local = moved(now, *originalOf(member), pose.inverse(), -instance_.angle);
    resizingOf(*originalOf(member))
        .inverse()
        .applyTo(local, instance_.prefab->world->settings.behaviours.get());
    const Element before = unplaced(member);
    std::vector<ForeignAttribute> attributes;
    for (const Property<Element>& property : tableOf(now)) {
        const Value value = property.get(local);
        const Value exact = value == property.get(now) ? value : withoutNoise(property, value);
        const bool isOwn = property.isSavedIn(now) && property.role != Role::Group;
        const bool stayed = property.get(now) == property.get(expected) ||
                            withoutNoise(property, value) == withoutNoise(property, property.get(before));
        if (isOwn && !stayed) {
            attributes.push_back({std::string(property.name), spellOverride(property, exact)});
        } else if (const auto given =
                       std::ranges::find(member.markup.attributes, property.name, &ForeignAttribute::name);
                   given != member.markup.attributes.end() && stayed) {
            attributes.push_back(*given);
        }
        member.revert(property.name);
    }
    member.markup.attributes.insert(member.markup.attributes.begin(), attributes.begin(), attributes.end());

    const Element inherited = unplaced({member.of, member.id});
    noteAttachments(member.attachments,
                    {inherited.attachments, expected.attachments, now.attachments, local.attachments});
    const auto haveSameValue = [](const CustomProperty& a, const CustomProperty& b) {
        return a.value == b.value;
    };
    const auto haveSameCode = [](const Event& a, const Event& b) {
        return a.code == b.code && a.file == b.file;
    };
    if (!noteChanges(member.properties, inherited.properties, now.properties, &CustomProperty::name,
                     haveSameValue) ||
        !noteChanges(member.events, inherited.events, now.events, &Event::kind, haveSameCode)) {
        return failure("its properties and Events can be changed, but not removed");
    }
    for (Event& event : member.events) {
        event.codeFile.clear();
    }
    return member;
}

Id Instantiation::idInWorld(Id original) const {
    const Element* element = instance_.prefab->world->find(original);
    if (element == nullptr) {
        return Id::None;
    }
    if (element->is<WorldSpace>() || element->is<StaticBody>()) {
        return element->is<WorldSpace>() ? space_ : ground_;
    }
    return instance_.memberOf(original)->id;
}

Element Instantiation::moved(Element element, const Element& original, const Transform& pose,
                             double angle) const {
    const World& source = *instance_.prefab->world;
    const Element& parent = source.at(original.parent);
    const bool isItem = parent.is<WorldSpace>() || parent.is<StaticBody>();
    // A Shape has no angle of its own to hand down.
    const bool isOnStaticShape = parent.is<Shape>() && source.at(parent.parent).is<StaticBody>();
    if (element.is<Joint>()) {
        moveJoint(element, ground_, pose, angle);
        return element;
    }
    if (!isItem && !isOnStaticShape) {
        return element;
    }
    element.position = limits::clamped(isItem ? pose(element.position) : pose.vector(element.position));
    dispatch(
        element, [](OneOf<WorldSpace, StaticBody, Joint> auto&) {},
        [&](Body& body) {
            body.angle += angle;
            body.velocity = pose.vector(body.velocity);
        },
        [&](Shape& shape) {
            mapPoints(shape, pose.linear());
            shape.surfaceVelocity = pose.vector(shape.surfaceVelocity);
            shape.zoneFlow = pose.vector(shape.zoneFlow);
            element.size =
                shape.type == ShapeType::Segment ? limits::clamped(pose(element.size)) : element.size;
        },
        [&](OneOf<Sprite, TileMap> auto& picture) { picture.rotation += angle; });
    return element;
}

Resizing Instantiation::resizingOf(const Element& original) const {
    const World& source = *instance_.prefab->world;
    // A Sprite with text grows by its Scale, which its children inherit.
    bool inheritsScale = false;
    for (const Element* above = &source.at(original.parent); above->is<Sprite>();
         above = &source.at(above->parent)) {
        inheritsScale = inheritsScale || !above->as<Sprite>().text.empty();
    }
    return {inheritsScale ? 1 : instance_.scale, instance_.isMirrored};
}

Element Instantiation::placed(const Member& member) const {
    Element element = unplaced(member);
    resizingOf(*originalOf(member)).applyTo(element, instance_.prefab->world->settings.behaviours.get());
    return moved(std::move(element), *originalOf(member),
                 Transform::pose(instance_.position, instance_.angle), instance_.angle);
}

} // namespace orb
