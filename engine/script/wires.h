#pragma once

#include "engine/stage/sounds.h"

struct lua_State;

namespace orb::script {

class Machine;

/// Sets off the Wires of a run, and has each act when its Delay is over.
class Wires {
public:
    /// A Wire that has gone off.
    struct Due {
        Wire wire;
        Id source;
        Id other;  ///< The item that entered, left or hit, if any.
        Spot spot; ///< Where the source was, since it may be gone by the time that the Wire acts.
        double time;
    };

    explicit Wires(Machine& machine) : machine_(machine) {}

    /// Call for each Element that comes into play.
    void admit(const Element& element);
    void forget(Id element);
    void leaveWorld();
    /// Call once copies refer to each other, so that their Begin Wires do too. `copies` maps each original to
    /// its copy.
    void follow(const std::map<Id, Id>& copies);

    bool needsTouches(Id element) const;
    /// The Elements that have a Wire with that When, whether or not they are streamed in.
    std::vector<Id> holdersOf(Wire::When when) const;

    /// Sets off those of an Element's Wires that have that When, and pass `test`.
    void trigger(Id element, Wire::When when, Id other = Id::None,
                 const std::function<bool(const Wire&)>& test = {});
    /// `holder` is the Shape of the touch, or its Body.
    void hearTouch(Id holder, const Touch& touch, bool begins);
    /// `input` is a key or an action.
    void hearInput(const std::string& input, bool isDown);
    void hearCounter(const std::string& name, double before, double now);
    /// Call once in each step, for timers and for what has vanished from a Sensor.
    void advance(double stepSeconds);
    /// Has each Wire act that is due. One whose target is streamed out waits for that to come back.
    void act();

    /// The Wires that have acted since the last call.
    std::vector<WireId> takeActed() { return std::exchange(acted_, {}); }

private:
    /// Two colliders, with the cell if a tile is told apart.
    using Contact = std::tuple<Id, Id, std::optional<Cell>, std::optional<Cell>>;

    /// An item that touches a holder.
    struct Visitor {
        ElementPtr item; ///< As it was when it came, so that By can be tested after it has gone.
        std::set<Contact> contacts;
    };

    struct Holder {
        std::map<Id, Visitor> visitors;
        std::set<int> spent;          ///< The Keys of the Once Wires that have gone off.
        std::map<int, double> timers; ///< The seconds since each Timer last went off.
    };

    Machine& machine_;
    std::map<Id, Holder> holders_;
    std::vector<Due> due_;
    std::vector<WireId> acted_;
};

/// Does what the Wire says. It throws if it cannot. Defined in wire_actions.cpp.
void performWire(lua_State* thread, const Wires::Due& due);

} // namespace orb::script
