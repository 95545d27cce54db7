// Plays each level of the export in the working folder for two seconds, and prints a line of JSON on each
// Thing.
#include "orbsmith/level.h"

#include <iostream>

namespace {

using namespace orbsmith::flat;

b2Body* addOwnBall(b2World& world) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = {6, 6};
    b2CircleShape ball;
    ball.m_radius = 0.2F;
    return world.CreateBody(&definition)->CreateFixture(&ball, 1)->GetBody();
}

void report(const std::string& file) {
    Level level(readJson(file));
    std::set<const Thing*> broken;
    level.onBreak = [&](const Thing& thing) { broken.insert(&thing); };
    level.onSubstep = [&](Layer& layer) {
        for (Thing& thing : layer.things) {
            if (thing.name == "doomed") {
                level.destroy(thing);
            } else if (thing.name == "pushed") {
                thing.body->ApplyForceToCenter({500 / layer.pixelsPerMetre, 0}, true);
            }
        }
    };
    const b2Body* own = file == "hosting.flat.json" ? addOwnBall(level.layers().front().world) : nullptr;
    for (long step = 0; step < std::lround(2 / level.stepSeconds()); ++step) {
        level.step();
    }
    if (own != nullptr) {
        std::cout << Node{{"file", file}, {"name", "own"}, {"y", own->GetPosition().y * 50}} << '\n';
    }
    for (const Thing* thing : level.things()) {
        const b2Vec2 position = thing->isGone() ? b2Vec2_zero : thing->position();
        Node properties = Node::object();
        for (const Node* property : childrenOf(thing->data, "Property")) {
            const std::string name = property->at("Name");
            properties[name] = *thing->property(name);
        }
        std::cout << Node{{"file", file},
                          {"tag", thing->tag},
                          {"id", thing->id},
                          {"name", thing->name},
                          {"isGone", thing->isGone()},
                          {"broke", broken.contains(thing)},
                          {"x", position.x},
                          {"y", position.y},
                          {"isFound", level.find(thing->name) == thing},
                          {"members", thing->members.size()},
                          {"properties", properties}}
                  << '\n';
    }
}

} // namespace

int main() {
    try {
        for (const Node& file : readJson("levels.json")) {
            report(file);
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
