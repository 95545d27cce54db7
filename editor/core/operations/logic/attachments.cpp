#include "editor/core/operations/logic/attachments.h"

#include "editor/core/operations/elements/arrange.h"
#include "editor/core/operations/elements/bodies.h"
#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {
namespace {

template <class Named>
void addUnderFreeName(Element& element, Named added) {
    const std::string stem = added.name;
    for (int number = 2; findAttachment(element.attachments, keyOf(added)) != nullptr; ++number) {
        added.name = stem + std::to_string(number);
    }
    element.attachments.emplace_back(std::move(added));
}

/// Returns the Shape that a Sprite is on. A Sprite that is on none gets a box of its own size.
Id shapeUnder(Transaction& edit, const Element& sprite) {
    const World& world = edit.world();
    const Element& parent = world.at(sprite.parent);
    if (parent.is<Shape>()) {
        return parent.id;
    }
    const Points corners = frameOf(world, sprite.id).map(spriteRect(sprite, parent).corners());
    const Id shape = addShape(edit, polygonThrough(corners), parent.id, {.withSprite = false});
    reparent(edit, {sprite.id}, shape);
    return shape;
}

Id holderOfBehaviour(Transaction& edit, const Element& element, const std::string& type, KindSet kinds) {
    const World& world = edit.world();
    if (kinds.contains(element.kind())) {
        return element.id;
    }
    const Element* body = bodyOf(world, element.id);
    if (body != nullptr && body->is<Body>() && kinds.contains(Kind::Body)) {
        return body->id;
    }
    const Id collider = element.is<Sprite>() ? shapeUnder(edit, element) : element.id;
    if (kinds.contains(world.at(collider).kind())) {
        return collider;
    }
    const Id made = makeBody(edit, {collider}, /*keepsGround=*/type == "Mover");
    if (element.is<Sprite>() && element.parent != collider) {
        reparent(edit, {element.id},
                 made); // Beside its new box, the picture keeps its size when the box is resized.
    }
    return made;
}

} // namespace

void modifyAttachment(Transaction& edit, Id element, const std::string& key,
                      const std::function<void(Attachment&)>& change) {
    const Element* owner = edit.world().find(element);
    if (owner == nullptr || findAttachment(owner->attachments, key) == nullptr) {
        Transaction::refuse(fmt::format("{} is no longer in the world", key));
    }
    edit.modify(element, [&](Element& changed) {
        Attachment& attachment = *findAttachment(changed.attachments, key);
        const Attachment before = attachment;
        change(attachment);
        if (keyOf(attachment) != key && findAttachment(owner->attachments, keyOf(attachment)) != nullptr) {
            Transaction::refuse(fmt::format("It has a {} of that Name already", tagOf(attachment)));
        }
        auto* sprite = std::get_if<Sprite>(&changed.data);
        if (const auto* clip = std::get_if<Clip>(&before);
            sprite != nullptr && clip != nullptr && sprite->playing == clip->name) {
            sprite->playing = std::get<Clip>(attachment).name;
        }
    });
}

void removeAttachment(Transaction& edit, Id element, const std::string& key) {
    edit.modify(element, [&](Element& changed) {
        std::erase_if(changed.attachments, [&](const Attachment& each) { return keyOf(each) == key; });
        if (auto* sprite = std::get_if<Sprite>(&changed.data);
            sprite != nullptr && findClip(changed, sprite->playing) == nullptr) {
            sprite->playing.clear();
        }
    });
}

void setParameter(Transaction& edit, Id element, const std::string& type, const PropertyInfo& parameter,
                  const Value& value) {
    modifyAttachment(edit, element, keyOf(Behaviour{type}), [&](Attachment& behaviour) {
        setField(behaviour, parameter.name,
                 value == parameter.defaultValue ? "unset" : spellParameter(parameter, value));
    });
}

bool canTakeBehaviour(const World& world, const Element& element, KindSet kinds) {
    const bool isPart = element.is<Sprite>() || isCollider(element);
    const bool isOnShape = element.is<Sprite>() && !world.at(element.parent).is<TileMap>();
    return kinds.contains(element.kind()) || (isPart && kinds.contains(Kind::Body)) ||
           (isOnShape && kinds.contains(Kind::Shape));
}

Id addBehaviour(Transaction& edit, Id element, const std::string& type) {
    const World& world = edit.world();
    const KindSet kinds = behaviourType(world.settings.behaviours.get(), type).kinds;
    if (!canTakeBehaviour(world, world.at(element), kinds)) {
        Transaction::refuse(fmt::format("{} does not work on a {}", type, nameOf(world.at(element).kind())));
    }
    const Id holder = holderOfBehaviour(edit, world.at(element), type, kinds);
    if (findBehaviour(world.at(holder), type) == nullptr) {
        edit.modify(holder, [&](Element& changed) { changed.attachments.emplace_back(Behaviour{type}); });
        followIfPlayer(edit, holder);
    }
    return holder;
}

void followIfPlayer(Transaction& edit, Id element) {
    const World& world = edit.world();
    const Element& body = world.at(element);
    const bool isPlayer =
        findBehaviour(body, "Character") != nullptr || findBehaviour(body, "Driver") != nullptr;
    if (isPlayer && body.is<Body>() && world.settings.cameraTarget == Id::None && !world.settings.isPrefab &&
        world.settings.layerOf(body.parent)->file.empty()) {
        edit.settings().cameraTarget = element;
    }
}

const Element* firstSpriteOf(const World& world, const Element& element) {
    const Element* first = nullptr;
    forEachInTree(world, element, [&](const Element& part) {
        first = first == nullptr && part.is<Sprite>() ? &part : first;
    });
    return first;
}

void addClip(Transaction& edit, Id sprite) {
    constexpr double mostCells = 64;
    constexpr std::array usualNames{"idle", "run", "jump", "fall", "climb"};
    edit.modify(sprite, [&](Element& changed) {
        const auto* free =
            std::ranges::find(usualNames, nullptr, [&](const char* name) { return findClip(changed, name); });
        Clip clip{.name = free != usualNames.end() ? *free : "clip"};
        auto& picture = changed.as<Sprite>();
        for (int cell = 0; cell < std::clamp(picture.frames.x * picture.frames.y, 1.0, mostCells); ++cell) {
            clip.cells.push_back(cell);
        }
        addUnderFreeName(changed, std::move(clip));
        picture.playing =
            picture.playing.empty() ? std::get<Clip>(changed.attachments.back()).name : picture.playing;
    });
}

void addEmitter(Transaction& edit, Id element, Emitter emitter) {
    const World& world = edit.world();
    if (emitter.name == "Dust") { // Dust rises from the feet.
        const Rect box = treeBounds(world, world.at(element), frameOf(world, element).inverse());
        emitter.position = box.isNone() ? Vec2{} : tidy(box.at({0.5, 1}));
    }
    edit.modify(element, [&](Element& changed) { addUnderFreeName(changed, emitter); });
}

void addSound(Transaction& edit, Id element, const std::string& file) {
    const Sound sound{.name = file.empty() ? "loop" : fs::path(file).stem().string(), .file = file};
    edit.modify(element, [&](Element& changed) { addUnderFreeName(changed, sound); });
}

} // namespace orb
