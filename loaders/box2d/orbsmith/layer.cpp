#include "layer.h"

#include "zones.h"

namespace orbsmith::flat {

Layer::Layer(const Node& node, const Node& physicsNode)
    : data(node), physics(physicsNode), space(*childrenOf(node, "WorldSpace").at(0)),
      pixelsPerMetre(physics.at("PixelsPerMetre")), split(space.at("Split")),
      substeps(split * physics.at("Substeps").get<int>()),
      seconds(1 / numberOf(physics, "StepsPerSecond") / static_cast<float>(substeps)),
      world(metres(space.at("Gravity"))), rules_(*this) {
    for (const Node* fracture : childrenOf(physics, "Fracture")) {
        fractures[fracture->value("BodyID", 0)] = fracture;
    }
    addThing(space);
    ground = &addActor(*childrenOf(space, "StaticBody").at(0));
    std::ranges::for_each(childrenOf(space, "Body"), [&](const Node* body) { addActor(*body); });
    for (const auto& joints : {childrenOf(space, "Joint"), childrenOf(physics, "Constraint")}) {
        for (const Node* joint : joints) {
            if (actors.contains(joint->value("BodyA", 0)) && actors.contains(joint->value("BodyB", 0))) {
                links_.emplace_back(*this, addThing(*joint));
            }
        }
    }
    addInstances();
    addPictures();
}

Actor& Layer::addActor(const Node& node) {
    return actors.try_emplace(node.at("ID").get<int>(), *this, addThing(node)).first->second;
}

void Layer::addInstances() {
    std::unordered_map<int, Thing*> byId;
    std::ranges::for_each(things, [&](Thing& thing) { byId[thing.id] = &thing; });
    for (const Node* node : childrenOf(data, "Instance")) {
        std::ranges::transform(childrenOf(*node, "Member"), std::back_inserter(addThing(*node).members),
                               [&](const Node* member) { return byId.at(member->at("Element").get<int>()); });
    }
}

void Layer::addPictures() {
    for (const Thing& thing : things) {
        for (const Node* mesh : childrenOf(thing.data, "Mesh")) {
            Picture picture{&thing,
                            mesh->at("Texture"),
                            mesh->at("Smooth"),
                            thing.data.at("Color"),
                            thing.data.at("BlendingMode"),
                            {}};
            picture.color[3] *= numberOf(data, "Opacity");
            const Node& corners = mesh->at("Corners");
            for (const Node& place : mesh->at("Places")) {
                for (std::size_t i = 0; i < corners.size(); ++i) {
                    picture.vertices.push_back(
                        {pointOf(place) + pointOf(corners[i]), pointOf(mesh->at("Texels").at(i))});
                }
            }
            pictures_.push_back(std::move(picture));
        }
    }
    std::ranges::stable_sort(
        pictures_, {}, [](const Picture& picture) { return picture.thing->data.value("DrawOrder", 0); });
}

void Layer::takeSubstep() {
    for (auto& [id, actor] : actors) {
        if (actor.isDynamic() && actor.body->IsEnabled()) {
            applyZones(actor, *this);
            actor.beforeSubstep();
        }
    }
    std::ranges::for_each(links_, &Link::beforeSubstep);
    world.Step(seconds, physics.at("VelocityIterations"), physics.at("PositionIterations"));
    std::ranges::for_each(links_, &Link::afterSubstep);
    rules_.afterSubstep();
}

std::vector<Thing*> Layer::step(const std::function<void(Layer&)>& onSubstep) {
    for (int i = 0; i < substeps; ++i) {
        part = i % split;
        onSubstep(*this);
        takeSubstep();
    }
    std::vector<Thing*> broken;
    for (auto& entry : actors) {
        if (entry.second.hasLeftBounds()) {
            entry.second.body->SetEnabled(false);
            unlink([&](const Link& link) { return link.isCarriedBy(entry.second.body); });
        }
        if (entry.second.isBroken) {
            broken.push_back(&entry.second.thing);
        }
    }
    for (Link& link : links_) {
        if (link.endStep()) {
            broken.push_back(&link.thing);
        }
    }
    return broken;
}

void Layer::destroy(Thing& thing) {
    if (thing.isGone() || thing.tag == "StaticBody" || thing.tag == "WorldSpace") {
        return;
    }
    std::ranges::for_each(thing.members, [&](Thing* member) { destroy(*member); });
    thing.isRemoved = true;
    unlink([&](const Link& link) {
        return &link.thing == &thing || (thing.tag == "Body" && link.needs(thing.body));
    });
    std::erase_if(zones, [](const Part* zone) { return Thing::of(*zone->fixture)->isGone(); });
    if (thing.tag == "Body") {
        removeActor(actors.at(thing.id));
    } else if (thing.owner != &thing) {
        actors.at(thing.owner->id).removePartsOf(thing);
    }
}

void Layer::removeActor(const Actor& actor) {
    const int id = actor.thing.id;
    for (const Node* piece :
         fractures.contains(id) ? childrenOf(*fractures.at(id), "Piece") : std::vector<const Node*>()) {
        if (const auto found = actors.find(piece->value("BodyID", 0)); found != actors.end()) {
            found->second.burstFrom(actor);
        }
    }
    world.DestroyBody(actor.body);
    std::ranges::for_each(actor.parts, [&](const Part& each) { parts.erase(each.fixture); });
    actors.erase(id);
}

void Layer::unlink(const std::function<bool(const Link&)>& goes) {
    for (auto link = links_.begin(); link != links_.end();) {
        if (goes(*link)) {
            link->destroy();
            link = links_.erase(link);
        } else {
            ++link;
        }
    }
}

} // namespace orbsmith::flat
