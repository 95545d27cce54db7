#include "engine/physics/bodies.h"

#include "engine/model/mechanics/faults.h"
#include "engine/model/mechanics/mass.h"
#include "engine/model/world/tree.h"
#include "engine/physics/joints.h"
#include "engine/physics/skin.h"

namespace orb::physics {
namespace {

std::vector<const Element*> soundShapesOf(const World& world, Id body) {
    std::vector<const Element*> shapes = shapesOf(world, body);
    std::erase_if(shapes, [](const Element* shape) { return shapeFault(*shape).has_value(); });
    return shapes;
}

BodyRole roleOf(const Body& body) {
    if (body.manual) {
        return BodyRole::Manual;
    }
    if (body.mass != infinity) {
        return BodyRole::Free;
    }
    return body.moment == infinity ? BodyRole::Fixed : BodyRole::RotationOnly;
}

/// Gives a new fixture's shape the skin with which it rests flush, and keeps the drawn shape if it differs.
void fitSkin(Collider& collider, LiveShape& piece, bool isSensor) {
    if (auto* disc = std::get_if<b2CircleShape>(&collider.geometry)) {
        if (!isSensor) {
            piece.drawn = std::make_shared<b2CircleShape>(*disc);
            disc->m_radius += restingOverlap;
        }
    } else if (auto* edge = std::get_if<b2EdgeShape>(&collider.geometry)) {
        edge->m_radius = restingOverlap;
    } else if (auto& polygon = std::get<b2PolygonShape>(collider.geometry);
               piece.owner->isDynamic() && !isSensor) {
        piece.drawn = std::make_shared<b2PolygonShape>(polygon);
        polygon = coreOf(polygon);
    } else {
        polygon.m_radius = restingOverlap;
    }
}

} // namespace

b2BodyDef definitionOf(const LiveBody& live, const Units& units) {
    const auto& body = live.authored->as<Body>();
    b2BodyDef definition;
    definition.type = live.isDynamic() ? b2_dynamicBody : body.manual ? b2_kinematicBody : b2_staticBody;
    definition.position = units.point(live.authored->position);
    definition.angle = static_cast<float>(toRadians(std::fmod(body.angle, 360)));
    if (live.role == BodyRole::Free || live.role == BodyRole::Manual) {
        definition.linearVelocity = units.velocity(body.velocity);
    }
    if (live.role != BodyRole::Fixed) {
        definition.angularVelocity = bounded(toRadians(body.angularVelocity), most::speed);
    }
    definition.bullet = body.bullet && live.role == BodyRole::Free;
    definition.awake = !body.asleep;
    definition.enabled = body.enabled;
    // However slowly a Manual Body moves, it must keep going.
    definition.allowSleep = !body.manual || (body.velocity == Vec2{} && body.angularVelocity == 0);
    return definition;
}

void updateLiveValues(const World& world, LiveBody& live, const Units& units) {
    const PhysicsBlock& physics = world.settings.physics;
    const auto& body = live.authored->as<Body>();
    const auto& space = world.at(live.authored->parent).as<WorldSpace>();
    const bool isFree = live.role == BodyRole::Free;
    live.gravityScale = isFree && physics.has(Capability::Gravity) ? body.gravityScale : 0;
    live.gravity = units.acceleration(space.gravity.value_or(physics.gravity) * live.gravityScale);
    live.push = isFree && body.underForce ? units.acceleration(space.force / body.mass) : b2Vec2_zero;
    live.acceleration = live.gravity + live.push;
    live.toughness = physics.has(Capability::Strength) ? body.toughness : infinity;
    live.isSlick = body.isSlick;
    live.dropsThrough = body.dropsThrough;
}

void BodyFactory::setDamping(const World& world, LiveBody& live) const {
    const auto& body = live.authored->as<Body>();
    const double air = world.at(live.authored->parent).as<WorldSpace>().damping;
    live.body->SetLinearDamping(dampingFor(body.damping + air));
    live.body->SetAngularDamping(dampingFor(body.angularDamping + air));
}

void BodyFactory::createBody(const World& world, LiveBody& live, const LiveBody& ground) {
    const auto& body = live.authored->as<Body>();
    live.role = live.isHeld || live.isWaiting ? BodyRole::Fixed : roleOf(body);
    live.start = definitionOf(live, units_);
    live.body = box2d_.CreateBody(&live.start);
    updateLiveValues(world, live, units_);
    setDamping(world, live);
    if (!live.isWaiting) {
        const Units local{units_.pixelsPerMetre, {}};
        const std::vector<const Element*> shapes = soundShapesOf(world, live.authored->id);
        for (const Collider& collider :
             live.isDynamic() ? solidColliders(shapes, local) : smoothColliders(shapes, local)) {
            attach(world, collider, live, *live.body);
        }
        for (const Element* map : tileMapsOf(world, live.authored->id)) {
            for (const TileShape& shape : tileShapesOf(world, *map)) {
                attach(world, *map, shape, {}, live, *live.body);
            }
        }
    }
    if (live.isDynamic()) {
        // An inertia of 0 keeps whatever spin was set, as an infinite Moment does.
        const double moment = momentOf(world, *live.authored) / units_.pixelsPerMetre / units_.pixelsPerMetre;
        const b2MassData mass{
            boundedMass(body.mass), {0, 0}, body.moment == infinity ? 0 : bounded(moment, 1e-9, most::mass)};
        live.body->SetMassData(&mass);
    }
    if (live.role == BodyRole::RotationOnly) {
        createHinge(*ground.body, live.start.position, *live.body, {0, 0});
    }
}

Pieces::iterator BodyFactory::attach(const World& world, Collider collider, LiveBody& owner, b2Body& body) {
    const auto& shape = collider.shape->as<Shape>();
    const Surface surface = surfaceOf(world.settings.physics, shape);
    const bool isZone = shape.isZone() && world.settings.physics.has(Capability::Media);
    if (isZone) {
        owner.zones.insert(collider.shape->id);
    }
    const LiveShape piece{
        .owner = &owner,
        .id = collider.shape->id,
        .zone = isZone ? world.share(collider.shape->id) : nullptr,
        .material = surfaces_.keyOf(shape.material),
        .friction = bounded(surface.friction, most::coefficient),
        .elasticity = bounded(surface.elasticity, most::coefficient),
        .surfaceVelocity = units_.velocity(shape.surfaceVelocity),
        .group = shape.collisionGroup,
        .layers = shape.collisionLayers,
        .mask = shape.collisionMask.value_or(shape.collisionLayers),
        .isOneWay = shape.oneWay,
        .track = collider.track,
        .isFilling = collider.isFilling,
    };
    const auto added = owner.pieces.emplace(piece.id, piece);
    LiveShape& live = added->second;
    fitSkin(collider, live, shape.sensor);
    b2FixtureDef definition; // The density stays 0: Shapes never change the Mass.
    definition.shape = &collider.get();
    definition.isSensor = shape.sensor;
    definition.userData.pointer = reinterpret_cast<std::uintptr_t>(&live);
    live.fixture = body.CreateFixture(&definition);
    return added;
}

std::vector<Pieces::iterator> BodyFactory::attach(const World& world, const Element& map,
                                                  const TileShape& shape, Vec2 origin, LiveBody& owner,
                                                  b2Body& body) {
    const Vec2 cell = TileGeometry(world, map.as<TileMap>()).layout.size;
    const Transform toCells = (tileMapFrame(map) * Transform::scaling(cell)).inverse() *
                              Transform::pose(origin, 0, Vec2{1, 1} * units_.pixelsPerMetre);
    const auto tiles = std::make_shared<const LiveTiles>(LiveTiles{shape.cells, shape.tile, toCells});
    const Element element = shape.elementFor(map);
    const std::array one{&element};
    const Units local{units_.pixelsPerMetre, origin};
    std::vector<Pieces::iterator> added;
    for (const Collider& collider :
         owner.isDynamic() ? solidColliders(one, local) : smoothColliders(one, local)) {
        added.push_back(attach(world, collider, owner, body));
        added.back()->second.tiles = tiles;
    }
    return added;
}

/// Box2D divides by 1 + damping × step. Returns the damping that makes this an exact exponential decay.
float BodyFactory::dampingFor(double perSecond) const {
    return static_cast<float>(std::expm1(std::min(perSecond * substep_.seconds, 20.0)) / substep_.seconds);
}

Vec2 positionOf(const LiveBody& live, const Units& units) {
    const Vec2 travel =
        units.pixels(live.body->GetPosition()) + live.shifted - units.pixels(live.start.position);
    return limits::clamped(live.authored->position + travel);
}

double angleOf(const LiveBody& live) {
    return live.authored->as<Body>().angle + toDegrees(static_cast<double>(live.body->GetAngle()) -
                                                       live.start.angle + live.turns * 2 * std::numbers::pi);
}

Element movedBody(const LiveBody& live, const Units& units) {
    Element element = *live.authored;
    auto& body = element.as<Body>();
    const b2Body& now = *live.body;
    element.position = positionOf(live, units);
    body.angle = angleOf(live);
    if (!(now.GetLinearVelocity() == live.start.linearVelocity)) {
        body.velocity = units.pixels(now.GetLinearVelocity());
    }
    if (now.GetAngularVelocity() != live.start.angularVelocity) {
        body.angularVelocity = toDegrees(now.GetAngularVelocity());
    }
    body.asleep = live.isDynamic() ? !now.IsAwake() : body.asleep;
    body.enabled = now.IsEnabled();
    return element;
}

} // namespace orb::physics
