#include "engine/check/pitfalls.h"

#include "engine/geometry/box_index.h"
#include "engine/geometry/polygon.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/fractures.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/streaming/level.h"
#include "engine/model/values/text.h"
#include "engine/model/world/tree.h"

#include <fmt/core.h>

namespace orb {

namespace {

/// Past this mass ratio, a chain of links stretches however many substeps it gets.
constexpr double greatestMassRatio = 1000;

/// The limit on the Moment that a Body would have with all its Mass at an anchor, over its actual Moment.
constexpr double greatestMomentRatio = 10'000;

/// The part of the smaller Shape that may be inside another.
constexpr double deepestOverlap = 0.25;

/// In pixels. Past this, Box2D's floats are too coarse for slow motion.
constexpr double furthestUnstreamed = 100'000;
/// These limits keep the check quick and its report short for a level that is wrong throughout.
constexpr std::size_t mostOfOneKind = 20;
constexpr std::size_t mostComparisons = 2'000'000;

bool isFree(const Element& body) {
    return body.is<Body>() && body.as<Body>().isDynamic() && body.as<Body>().mass != infinity;
}

std::string titleOf(const Element& body) {
    if (body.is<StaticBody>()) {
        return "the ground";
    }
    return body.name.empty() ? fmt::format("the Body {}", toInt(body.id)) : inQuotes(body.name);
}

bool layersMeet(const Shape& a, const Shape& b) {
    return a.collisionLayers.meets(b.collisionMask.value_or(b.collisionLayers)) &&
           b.collisionLayers.meets(a.collisionMask.value_or(a.collisionLayers));
}

class PitfallFinder {
public:
    PitfallFinder(const World& world, Id space) : world_(world), space_(space) {
        for (const Element* child : world.children(space)) {
            if (child->is<Joint>() && !jointFault(world, *child)) {
                noteJoint(child->as<Joint>());
            }
            std::ranges::copy_if(world.children(child->id), std::back_inserter(shapes_), &Element::is<Shape>);
        }
        for (const Element& tie : tiesOf(world)) {
            if (tie.parent == space) {
                noteJoint(tie.as<Joint>());
            }
        }
    }

    std::vector<Pitfall> find() {
        std::vector<Pitfall> all;
        for (const auto search :
             {&PitfallFinder::findLightLinks, &PitfallFinder::findOverlaps, &PitfallFinder::findLoners,
              &PitfallFinder::findFarBodies, &PitfallFinder::findTinyMoments}) {
            (this->*search)();
            if (found_.size() > mostOfOneKind) {
                found_.resize(mostOfOneKind);
                found_.back().message += "; there are more like it";
            }
            std::ranges::move(std::exchange(found_, {}), std::back_inserter(all));
        }
        return all;
    }

private:
    void noteJoint(const Joint& joint) {
        if (!joint.collide) {
            apart_.insert(std::minmax(joint.bodyA, joint.bodyB));
        }
        if (joint.type != JointType::Spring && joint.type < JointType::Motor) {
            joined_[joint.bodyA].push_back(joint.bodyB);
            joined_[joint.bodyB].push_back(joint.bodyA);
        }
    }

    /// A link is a Body that hangs between two others.
    void findLightLinks() {
        std::set<Id> loads;
        for (const auto& [id, neighbours] : joined_) {
            const Element& link = world_.at(id);
            for (const Id other : neighbours.size() > 1 && isFree(link) ? neighbours : std::vector<Id>()) {
                const Element& load = world_.at(other);
                const double ratio = isFree(load) ? load.as<Body>().mass / link.as<Body>().mass : 0;
                if (ratio > greatestMassRatio && loads.insert(other).second) {
                    found_.push_back(
                        {id,
                         fmt::format(
                             "this link holds {}, which is {:.0f} times as heavy, so the chain will stretch: "
                             "keep within {} times",
                             titleOf(load), std::min(ratio, 1e9), greatestMassRatio)});
                }
            }
        }
    }

    bool collide(const Element& one, const Element& other) const {
        const auto& a = one.as<Shape>();
        const auto& b = other.as<Shape>();
        return one.parent != other.parent &&
               (a.collisionGroup == 0 || a.collisionGroup != b.collisionGroup) && layersMeet(a, b) &&
               !apart_.contains(std::minmax(one.parent, other.parent));
    }

    /// A concave Polygon is judged by whether it holds the other's centre.
    bool overlapDeeply(const Element& one, const Element& other) const {
        constexpr int circleSides = 12;
        const Points a = frameOf(world_, one.parent).map(contourOf(one, circleSides));
        const Points b = frameOf(world_, other.parent).map(contourOf(other, circleSides));
        if (a.size() < 3 || b.size() < 3) {
            return false;
        }
        if (a.size() * b.size() > 1000 || !isConvex(a) || !isConvex(b)) {
            const Vec2 centre = centroid(signedArea(a) < signedArea(b) ? a : b);
            return contains(a, centre) && contains(b, centre);
        }
        return signedArea(clipped(a, b)) > deepestOverlap * std::min(signedArea(a), signedArea(b));
    }

    std::vector<const Element*> solidsInPlay() const {
        const std::unordered_set<Id> waiting = waitingPieces(world_);
        std::vector<const Element*> solids;
        std::ranges::copy_if(shapes_, std::back_inserter(solids), [&](const Element* element) {
            const auto& shape = element->as<Shape>();
            const Element& body = world_.at(element->parent);
            return shape.hasArea() && !shape.sensor && !shape.oneWay && !waiting.contains(body.id) &&
                   (!body.is<Body>() || body.as<Body>().enabled);
        });
        return solids;
    }

    void findOverlaps() {
        if (std::ranges::none_of(world_.children(space_),
                                 [](const Element* child) { return isFree(*child); })) {
            return;
        }
        const std::vector<const Element*> solids = solidsInPlay();
        std::vector<Rect> boxes;
        BoxIndex index;
        for (const Element* shape : solids) {
            // Shapes that merely touch are left out by a box that is a little small.
            const Rect box = treeBounds(world_, *shape);
            index.set(static_cast<int>(boxes.size()), Rect::centred(box.centre(), box.size() * 0.99));
            boxes.push_back(box);
        }
        std::set<Id> told;
        std::size_t comparisons = 0;
        for (std::size_t i = 0;
             i < solids.size() && found_.size() <= mostOfOneKind && comparisons < mostComparisons; ++i) {
            const Element& shape = *solids[i];
            if (!isFree(world_.at(shape.parent)) || told.contains(shape.parent)) {
                continue;
            }
            std::vector<int> near = index.query(boxes[i]);
            std::ranges::sort(near);
            comparisons += near.size();
            const auto other = std::ranges::find_if(near, [&](int key) {
                const Element& each = *solids[static_cast<std::size_t>(key)];
                return collide(shape, each) && overlapDeeply(shape, each);
            });
            // One warning stands for all of a Rope's links.
            if (other != near.end() &&
                (!ropeIds.contains(shape.recipe) || told.insert(shape.recipe).second)) {
                const Element& body = world_.at(solids[static_cast<std::size_t>(*other)]->parent);
                told.insert({shape.parent, body.id});
                found_.push_back(
                    {shape.parent,
                     fmt::format("this Body starts deep inside {}, and will be pushed out", titleOf(body))});
            }
        }
    }

    /// Finds Shapes that can collide with nothing. Shapes with the default layers are never reported.
    void findLoners() {
        constexpr std::size_t mostKinds = 200;
        // For each combination of layers and mask, keep Shapes of up to two Bodies.
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::array<const Element*, 2>> kinds;
        for (const Element* element : shapes_) {
            const auto& shape = element->as<Shape>();
            auto& [first, second] =
                kinds[{shape.collisionLayers.bits, shape.collisionMask.value_or(shape.collisionLayers).bits}];
            first = first != nullptr ? first : element;
            second = second != nullptr && second->parent != first->parent ? second : element;
        }
        for (const Element* element : shapes_) {
            const auto& shape = element->as<Shape>();
            const bool isDefault = shape.collisionLayers == Shape().collisionLayers && !shape.collisionMask;
            const auto meets = [&](const Element* other) {
                return other->parent != element->parent && layersMeet(shape, other->as<Shape>());
            };
            if (!isDefault && kinds.size() <= mostKinds && found_.size() <= mostOfOneKind &&
                std::ranges::none_of(kinds | std::views::values | std::views::join, meets)) {
                found_.push_back({element->id, "this Shape can collide with nothing: no other Body's Shape "
                                               "suits its CollisionLayers and CollisionMask"});
            }
        }
    }

    void findFarBodies() {
        const Layer& layer = *world_.settings.layerOf(space_);
        if (isStreamed(world_.settings, layer)) {
            return;
        }
        auto far = world_.children(space_) | std::views::filter([](const Element* child) {
                       const auto* body = std::get_if<Body>(&child->data);
                       return body != nullptr && (body->isDynamic() || body->manual) &&
                              length(child->position) > furthestUnstreamed;
                   });
        if (const auto count = std::ranges::distance(far); count > 0) {
            found_.push_back(
                {far.front()->id, fmt::format("this Body{} beyond 100,000 px, where physics loses accuracy{}",
                                              count > 1 ? fmt::format(" and {} more are", count - 1) : " is",
                                              layer.scrolling() != Vec2{}
                                                  ? ": give the World an ActionRange, so that it streams"
                                                  : "")});
        }
    }

    /// A lone Joint has nothing to fight with, unless it is a Weld, which holds both place and angle.
    bool strains(const Element& joint, const Element& body, double moment) const {
        const bool isAlone = world_.jointsOn(body.id).size() == 1;
        if (jointFault(world_, joint) || (isAlone && joint.as<Joint>().type != JointType::Weld)) {
            return false;
        }
        const Anchors anchors = anchorsOf(world_, joint);
        const Vec2 arm = (joint.as<Joint>().bodyA == body.id ? anchors.a : anchors.b) - body.position;
        return body.as<Body>().mass * dot(arm, arm) > greatestMomentRatio * moment;
    }

    void findTinyMoments() {
        for (const Element* body : world_.children(space_)) {
            const std::set<Id>& joints = world_.jointsOn(body->id);
            if (joints.empty() || !isFree(*body)) {
                continue;
            }
            const double moment = momentOf(world_, *body);
            if (std::ranges::any_of(joints,
                                    [&](Id joint) { return strains(world_.at(joint), *body, moment); })) {
                found_.push_back({body->id,
                                  "this Body's Moment is tiny for Joints that hold it so far out, so it may "
                                  "shake and be disabled: raise it, or bring their anchors nearer"});
            }
        }
    }

    const World& world_;
    Id space_;
    std::vector<const Element*> shapes_;
    std::set<std::pair<Id, Id>> apart_;
    std::map<Id, std::vector<Id>> joined_;
    std::vector<Pitfall> found_;
};

} // namespace

std::vector<Pitfall> findPitfalls(const World& world, Id space) {
    return PitfallFinder(world, space).find();
}

} // namespace orb
