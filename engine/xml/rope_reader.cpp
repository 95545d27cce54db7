#include "engine/model/recipes/rope_recipe.h"
#include "engine/xml/element_reader.h"

// The part of ElementReader that reads Ropes, and puts their links in the world.
namespace orb {

void ElementReader::readRope(pugi::xml_node node, const Element& space, Comments& comments) {
    const auto rope = std::make_shared<Rope>();
    pending_.push_back({.parent = &space, .rope = rope});
    const Given given = readRecord(node, *rope, comments);
    const int line = rope->markup.line;
    require(*rope, given, "From");
    require(*rope, given, "To");
    for (int i = 0; i <= rope->links; ++i) {
        countIn(idRangeOf(Kind::Joint), line);
    }
    if (gave(*rope, given, "ID") && !isMisread(rope->id, line)) {
        claimId(rope->id, ropeIds, "a Rope's", line);
    }
    readChildren(node, rope->markup, [](pugi::xml_node, std::string_view, Comments&) { return false; });
}

void ElementReader::claimRopeParts() {
    for (const Pending& pending : pending_) {
        if (pending.rope) {
            std::erase_if(pending.rope->parts, [&](Id part) {
                return !linesOfIds_.emplace(part, pending.rope->markup.line).second;
            });
        }
    }
}

void ElementReader::supplyIds(Rope& rope) {
    rope.id = rope.id == Id::None ? supplyId(ropeIds, false, rope.markup.line) : rope.id;
    fitParts(rope,
             [&](Kind kind, Id /*last*/) { return supplyId(idRangeOf(kind), false, rope.markup.line); });
}

void ElementReader::putRopes(World& world) {
    for (const Pending& pending : pending_) {
        if (pending.rope) {
            for (Element& element : productsOf(*pending.rope, {pending.parent->id, Id::None})) {
                world.put(std::move(element));
            }
            world.settings.layerOf(pending.parent->id)->recipes[pending.rope->id] = pending.rope;
        }
    }
}

void ElementReader::checkRopeEnds(const World& world) {
    for (const Pending& pending : pending_) {
        if (!pending.rope) {
            continue;
        }
        const Rope& rope = *pending.rope;
        for (const auto& [name, id] : {std::pair("BodyA", rope.bodyA), std::pair("BodyB", rope.bodyB)}) {
            const Element* body = world.find(id);
            if (id != Id::None && (body == nullptr || !isBodyKind(body->kind()) || body->recipe == rope.id)) {
                problems_.push_back(
                    {Severity::Error, rope.markup.line,
                     fmt::format("{}/@{}", PathFinder(world).pathOf(world.at(rope.parts.front())), name),
                     fmt::format("no other Body has the ID {}", toInt(id))});
            }
        }
    }
}

} // namespace orb
