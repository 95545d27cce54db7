#pragma once

#include <box2d/box2d.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <numbers>
#include <sstream>
#include <vector>

/// Loads a Layer of `orbsmith export --flat --metres` with only pugixml and Box2D. It makes Bodies, Shapes
/// and three kinds of Joint. Box2D's own rules for mixing friction and for filtering are replaced.
class FlatLayer : b2ContactListener, b2ContactFilter {
public:
    explicit FlatLayer(pugi::xml_node layer) : world(vectorOf(layer.child("WorldSpace"), "Gravity")) {
        world.SetContactListener(this);
        world.SetContactFilter(this);
        const pugi::xml_node space = layer.child("WorldSpace");
        addBody(space.child("StaticBody"));
        for (const pugi::xml_node body : space.children("Body")) {
            addBody(body);
        }
        for (const pugi::xml_node joint : space.children("Joint")) {
            addJoint(joint);
        }
    }

    b2World world;
    std::map<int, b2Body*> bodies; ///< By ID.

private:
    static constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

    static std::vector<b2Vec2> pointsOf(pugi::xml_node node, const char* name) {
        std::string text = node.attribute(name).value();
        std::ranges::replace(text, ',', ' ');
        std::istringstream numbers(text);
        std::vector<b2Vec2> points;
        for (b2Vec2 point{0, 0}; numbers >> point.x >> point.y;) {
            points.push_back(point);
        }
        return points;
    }

    static b2Vec2 vectorOf(pugi::xml_node node, const char* name) {
        return node.attribute(name) ? pointsOf(node, name).front() : b2Vec2_zero;
    }

    void addBody(pugi::xml_node node) {
        const std::string motion = node.attribute("Motion").as_string("Static");
        const b2BodyType unpushed = motion == "Kinematic" ? b2_kinematicBody : b2_staticBody;
        b2BodyDef definition;
        definition.type = motion == "Dynamic" ? b2_dynamicBody : unpushed;
        definition.position = vectorOf(node, "Position");
        definition.angle = node.attribute("Angle").as_float() * radiansPerDegree;
        definition.linearVelocity = vectorOf(node, "Velocity");
        definition.angularVelocity = node.attribute("AngularVelocity").as_float() * radiansPerDegree;
        definition.linearDamping = node.attribute("Damping").as_float();
        definition.angularDamping = node.attribute("AngularDamping").as_float();
        definition.gravityScale = node.attribute("GravityScale").as_float();
        definition.enabled = node.attribute("Enabled").as_bool(true);
        b2Body* body = bodies[node.attribute("ID").as_int()] = world.CreateBody(&definition);
        for (const pugi::xpath_node& shape : node.select_nodes("Shape | TileMap/Shape")) {
            addShape(*body, shape.node());
        }
        const float moment = node.attribute("Moment").as_float();
        const b2MassData mass{node.attribute("Mass").as_float(), b2Vec2_zero,
                              std::isinf(moment) ? 0 : moment};
        body->SetMassData(&mass);
    }

    static void addShape(b2Body& body, pugi::xml_node node) {
        const std::string type = node.attribute("Type").value();
        const b2Vec2 position = vectorOf(node, "Position");
        const auto attach = [&](const b2Shape& shape) {
            b2FixtureDef definition;
            definition.shape = &shape;
            definition.friction = node.attribute("Friction").as_float();
            definition.restitution = node.attribute("Elasticity").as_float();
            definition.isSensor = node.attribute("Sensor").as_bool();
            definition.filter.groupIndex = static_cast<int16>(node.attribute("CollisionGroup").as_int());
            body.CreateFixture(&definition);
        };
        if (type == "Circle") {
            b2CircleShape circle;
            circle.m_p = position;
            circle.m_radius = vectorOf(node, "Size").x;
            attach(circle);
        }
        for (const pugi::xml_node piece : node.children("Convex")) {
            std::vector<b2Vec2> corners = pointsOf(piece, "Points");
            std::ranges::for_each(corners, [&](b2Vec2& corner) { corner += position; });
            b2PolygonShape polygon;
            polygon.Set(corners.data(), static_cast<int>(corners.size()));
            attach(polygon);
        }
        std::vector<b2Vec2> line = type == "Chain" ? pointsOf(node, "Points") : std::vector<b2Vec2>();
        if (type == "Segment") {
            line = {b2Vec2_zero, vectorOf(node, "Size") - position};
        }
        for (std::size_t i = 1; i < line.size(); ++i) {
            b2EdgeShape edge;
            edge.SetTwoSided(position + line[i - 1], position + line[i]);
            attach(edge);
        }
    }

    template <class Definition>
    void join(pugi::xml_node node, Definition definition) {
        definition.bodyA = bodies.at(node.attribute("BodyA").as_int());
        definition.bodyB = bodies.at(node.attribute("BodyB").as_int());
        definition.localAnchorA = vectorOf(node, "Position");
        definition.localAnchorB = vectorOf(node, "Size");
        definition.collideConnected = node.attribute("Collide").as_bool();
        world.CreateJoint(&definition);
    }

    void addJoint(pugi::xml_node node) {
        const std::string type = node.attribute("Type").value();
        if (type == "Pivot") {
            b2RevoluteJointDef hinge;
            hinge.referenceAngle = node.attribute("RestAngle").as_float() * radiansPerDegree;
            hinge.lowerAngle = node.attribute("Lower").as_float() * radiansPerDegree;
            hinge.upperAngle = node.attribute("Upper").as_float() * radiansPerDegree;
            hinge.enableLimit = std::isfinite(hinge.lowerAngle) || std::isfinite(hinge.upperAngle);
            join(node, hinge);
        } else if (type == "Pin" || type == "Slide") {
            b2DistanceJointDef tether;
            tether.length = tether.minLength = node.attribute(type == "Pin" ? "Length" : "Min").as_float();
            tether.maxLength = node.attribute(type == "Pin" ? "Length" : "Max").as_float();
            join(node, tether);
        }
    }

    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        return a->GetFilterData().groupIndex == 0 ||
               a->GetFilterData().groupIndex != b->GetFilterData().groupIndex;
    }

    void PreSolve(b2Contact* contact, const b2Manifold* /*old*/) override {
        contact->SetFriction(contact->GetFixtureA()->GetFriction() * contact->GetFixtureB()->GetFriction());
        contact->SetRestitution(contact->GetFixtureA()->GetRestitution() *
                                contact->GetFixtureB()->GetRestitution());
    }
};
