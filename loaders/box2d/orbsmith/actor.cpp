#include "actor.h"

#include "layer.h"

namespace orbsmith::flat {

namespace {

std::vector<b2Vec2> pointsOf(const Node& def, const char* attribute, const Layer& layer) {
    std::vector<b2Vec2> points;
    for (const Node& point : def.value(attribute, Node::array())) {
        points.push_back(layer.metres(point));
    }
    return points;
}

std::uint32_t bitsOf(const Node& layers) {
    std::uint32_t bits = 0;
    for (const Node& layer : layers) {
        bits |= 1U << ((layer.get<unsigned>() - 1) % 32);
    }
    return bits;
}

} // namespace

Part::Part(Actor& holder, Thing& thing, const Node& shapeNode, const Node& def)
    : actor(holder), shape(shapeNode), points(pointsOf(def, "Points", actor.layer)),
      outline(pointsOf(def, "Outline", actor.layer)),
      radius(def.value("Radius", 0.0F) / actor.layer.pixelsPerMetre), elasticity(shape.at("Elasticity")),
      facing(def.contains("Facing") ? pointOf(def["Facing"]) : b2Vec2_zero),
      belt(actor.layer.metres(shape.at("SurfaceVelocity"))), material(shape.at("Material")),
      isOneWay(shape.at("OneWay")), group(shape.at("CollisionGroup")),
      layers(bitsOf(shape.at("CollisionLayers"))), mask(bitsOf(shape.at("CollisionMask"))) {
    b2FixtureDef definition;
    b2CircleShape circle;
    b2PolygonShape polygon;
    b2EdgeShape edge;
    if (def.at("Type") == "Circle") {
        circle.m_p = points.at(0);
        circle.m_radius = radius;
        definition.shape = &circle;
    } else if (def.at("Type") == "Polygon") {
        polygon.Set(points.data(), static_cast<int>(points.size()));
        definition.shape = &polygon;
    } else {
        const std::vector<b2Vec2> beyond = pointsOf(def, "Neighbours", actor.layer);
        beyond.empty() ? edge.SetTwoSided(points.at(0), points.at(1))
                       : edge.SetOneSided(beyond.at(0), points.at(0), points.at(1), beyond.at(1));
        definition.shape = &edge;
    }
    definition.friction = shape.at("Friction");
    definition.isSensor = shape.at("Sensor");
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&thing);
    fixture = thing.fixtures.emplace_back(actor.body->CreateFixture(&definition));
    actor.layer.parts[fixture] = this;
    if (shape.contains("ZoneArea")) {
        actor.layer.zones.push_back(this);
    }
}

bool Part::meets(const Part& other) const {
    const auto accepts = [](const Part& a, const Part& b) {
        const bool wouldJam = a.actor.isPinwheel && b.actor.body->GetType() == b2_staticBody &&
                              !a.fixture->IsSensor() && !b.fixture->IsSensor();
        return (a.mask & b.layers) != 0 && !wouldJam;
    };
    return (group == 0 || group != other.group) && accepts(*this, other) && accepts(other, *this);
}

float Part::reach(b2Vec2 direction) const {
    const auto along = [local = actor.body->GetLocalVector(direction)](b2Vec2 point) {
        return b2Dot(point, local);
    };
    return b2Dot(actor.body->GetPosition(), direction) + along(std::ranges::max(points, {}, along)) + radius;
}

Actor::Actor(Layer& itsLayer, Thing& itsThing)
    : layer(itsLayer), thing(itsThing),
      isPinwheel(thing.data.value("Motion", "") == "Dynamic" && std::isinf(numberOf(thing.data, "Mass"))),
      isSlick(thing.data.value("Slick", false)) {
    b2BodyDef def = thing.tag == "Body" ? definition() : b2BodyDef();
    def.userData.pointer = reinterpret_cast<std::uintptr_t>(&thing);
    body = thing.body = layer.world.CreateBody(&def);
    home = start = def.position;
    if (layer.physics.value("Capabilities", "").find("strength") != std::string::npos) {
        toughness = numberOf(layer.fractures.contains(thing.id) ? *layer.fractures.at(thing.id) : thing.data,
                             "Toughness") /
                    layer.pixelsPerMetre;
    }
    addChildren(thing);
    if (isDynamic()) {
        const float moment = numberOf(thing.data, "Moment") / layer.pixelsPerMetre / layer.pixelsPerMetre;
        const b2MassData mass{std::min(numberOf(thing.data, "Mass"), 1e12F), b2Vec2_zero,
                              std::isinf(moment) ? 0 : moment};
        body->SetMassData(&mass);
    }
    if (isPinwheel) {
        b2RevoluteJointDef pin;
        pin.Initialize(layer.ground->body, body, home);
        layer.world.CreateJoint(&pin);
    }
}

b2BodyDef Actor::definition() const {
    // Box2D divides by 1 + damping × time. This makes that an exact decay.
    const auto damping = [&](const char* rate) {
        return std::expm1(std::min(
                   (numberOf(thing.data, rate) + numberOf(layer.space, "Damping")) * layer.seconds, 20.0F)) /
               layer.seconds;
    };
    const Node& data = thing.data;
    b2BodyDef def;
    def.type = data.at("Motion") == "Dynamic"     ? b2_dynamicBody
               : data.at("Motion") == "Kinematic" ? b2_kinematicBody
                                                  : b2_staticBody;
    def.position = layer.metres(data.at("Position"));
    def.angle = numberOf(data, "Angle") * radiansPerDegree;
    def.linearVelocity =
        def.type == b2_staticBody || isPinwheel ? b2Vec2_zero : layer.metres(data.at("Velocity"));
    def.angularVelocity =
        def.type == b2_staticBody ? 0 : numberOf(data, "AngularVelocity") * radiansPerDegree;
    def.linearDamping = damping("Damping");
    def.angularDamping = damping("AngularDamping");
    def.gravityScale = isPinwheel ? 0 : numberOf(data, "GravityScale");
    def.bullet = data.at("Bullet");
    def.awake = data.at("Asleep") == false;
    def.enabled = data.at("Enabled");
    def.allowSleep = def.type != b2_kinematicBody;
    return def;
}

/// A tile's Shape has no Thing of its own, and belongs to its TileMap's.
void Actor::addChildren(Thing& parent) {
    for (const char* tag : {"Shape", "TileMap", "Sprite"}) {
        for (const Node* node : childrenOf(parent.data, tag)) {
            Thing& child = node->value("ID", 0) != 0 ? layer.addThing(*node) : parent;
            std::ranges::for_each(childrenOf(*node, "FixtureDef"),
                                  [&](const Node* def) { parts.emplace_back(*this, child, *node, *def); });
            if (&child != &parent) {
                child.parent = &parent;
                child.owner = &thing;
                child.body = body;
                addChildren(child);
            }
        }
    }
}

bool Actor::isInTheAir() const {
    for (const b2ContactEdge* edge = body->GetContactList(); edge != nullptr; edge = edge->next) {
        if (edge->contact->IsEnabled() && edge->contact->GetManifold()->pointCount > 0) {
            return false;
        }
    }
    return body->GetJointList() == nullptr;
}

/// A Body in the air gets the pull of a whole Substep at once, so that its path does not depend on the Split.
void Actor::beforeSubstep() {
    if (layer.part == 0) {
        isCoasting = layer.split > 1 && isInTheAir();
    }
    pullShare = !isCoasting ? 1 : layer.part == 0 ? static_cast<float>(layer.split) : 0;
    start = body->GetPosition();
    body->ApplyForceToCenter(
        body->GetMass() * (pullShare * acceleration - body->GetGravityScale() * layer.world.GetGravity()),
        false);
}

/// Box2D works the mass out anew when a fixture goes, so it is put back.
void Actor::removePartsOf(const Thing& child) {
    const b2MassData mass{body->GetMass(), b2Vec2_zero, body->GetInertia()};
    std::erase_if(parts, [&](const Part& part) { return Thing::of(*part.fixture) == &child; });
    for (b2Fixture* fixture : child.fixtures) {
        layer.parts.erase(fixture);
        body->DestroyFixture(fixture);
    }
    body->SetMassData(&mass);
}

bool Actor::hasLeftBounds() const {
    const auto [left, top, right, bottom] = layer.space.at("Bounds").get<std::array<float, 4>>();
    const b2Vec2 at = layer.pixelsPerMetre * body->GetPosition();
    return body->GetType() != b2_staticBody && body->IsEnabled() &&
           !(at.x >= left && at.x <= right && at.y >= top && at.y <= bottom);
}

void Actor::burstFrom(const Actor& whole) {
    const float turned = whole.body->GetAngle() - numberOf(whole.thing.data, "Angle") * radiansPerDegree;
    b2Vec2 arm = b2Mul(b2Rot(turned), layer.metres(thing.data.at("Position")) -
                                          layer.metres(whole.thing.data.at("Position")));
    home = start = whole.body->GetPosition() + arm;
    body->SetTransform(home, numberOf(thing.data, "Angle") * radiansPerDegree + turned);
    body->SetEnabled(true);
    body->SetAwake(true);
    arm.Normalize();
    body->SetLinearVelocity(whole.body->GetLinearVelocityFromWorldPoint(home) +
                            numberOf(layer.physics, "Burst") / layer.pixelsPerMetre * arm);
    body->SetAngularVelocity(whole.body->GetAngularVelocity());
}

} // namespace orbsmith::flat
