#include "engine/model/streaming/parcel.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

double radiusOf(const World& world, const Element& body) {
    const Transform toBody = localFrame(body).inverse();
    double radius = 0;
    for (const Element* child : world.children(body.id)) {
        for (const Vec2 corner : treeBounds(world, *child, toBody).corners()) {
            radius = std::max(radius, length(corner));
        }
    }
    return std::ceil(radius);
}

std::vector<Id> bodiesJoinedTo(const World& world, Id body, const Links& links) {
    const Id space = world.at(body).parent;
    std::vector<Id> bodies{body};
    std::set<Id> others;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        std::vector<Id> neighbours = links(bodies[i]);
        for (const Id id : world.jointsOn(bodies[i])) {
            const auto& joint = world.at(id).as<Joint>();
            neighbours.push_back(joint.bodyA == bodies[i] ? joint.bodyB : joint.bodyA);
        }
        for (const Id id : neighbours) {
            const Element* other = world.find(id);
            const bool counts = other != nullptr && other->is<Body>() && other->parent == space;
            if (counts && id != body && others.insert(id).second) {
                bodies.push_back(id);
            }
        }
    }
    return bodies;
}

Parcel parcelOf(const World& world, const std::vector<Id>& items, const Rect& box) {
    std::vector<const Element*> roots;
    std::set<Id> joints;
    for (const Id id : items) {
        roots.push_back(&world.at(id));
        joints.insert(world.jointsOn(id).begin(), world.jointsOn(id).end());
    }
    std::ranges::sort(roots, {}, [](const Element* root) { return std::pair(root->order, root->id); });
    Parcel parcel{box};
    for (const Element* root : roots) {
        forEachInTree(world, *root,
                      [&](const Element& each) { parcel.elements.push_back(world.share(each.id)); });
    }
    for (const Id joint : joints) {
        parcel.elements.push_back(world.share(joint));
    }
    return parcel;
}

} // namespace orb
