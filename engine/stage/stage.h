#pragma once

#include "engine/model/world/tweak.h"
#include "engine/physics/simulation.h"
#include "engine/stage/breakables.h"
#include "engine/stage/constraint_set.h"
#include "engine/stage/id_issuer.h"
#include "engine/stage/streamer.h"
#include "engine/xml/live_document.h"

namespace orb {

/// A world that is running, and that can be changed as it does. It keeps the physics, the index of
/// Names and the XPath document in step with every change.
class Stage {
public:
    /// New IDs count up from `idOffset` within each range.
    explicit Stage(World world, unsigned idOffset = 0) : world_(std::move(world)), ids_(idOffset) {}

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Applies the physics block, except its faulty entries. Before this call the Stage is only a world being
    /// edited. With `areas`, also loads the first Areas.
    void start(const std::shared_ptr<const AreaStore>& areas = {});

    /// Null unless the world is streamed.
    Streamer* streamer() { return streamer_.get(); }

    std::vector<AreaKey> loadedAreas() const {
        return streamer_ ? streamer_->loadedAreas() : std::vector<AreaKey>();
    }

    /// Whether the Element is streamed out.
    bool isAway(Id id) const { return streamer_ && streamer_->isAway(id); }

    /// Returns an up-to-date copy of the world, including the Elements that are streamed out.
    Result<World> wholeWorld();

    /// Brings every Body and Joint up to date, and returns the world.
    const World& world();

    /// Returns the world without updating it: Bodies and Joints may be where they were some steps ago.
    const World& structure() const { return world_; }

    /// Returns the up-to-date Element, or null. The pointer is valid until the next non-const call.
    const Element* find(Id id);

    /// Adds or changes an Element. Fails if a file could not hold the result.
    Result<> put(Element element);

    /// Like `put`, for one step of a gradual change: Sensors meet what the Element passes on the way.
    Result<> glide(Element element);

    /// Where an Element is now, in its Layer: a Body's centre, a Joint's anchor, or the middle of anything
    /// else.
    Vec2 placeOf(Id id);
    /// From the coordinates of an Element's children to those of its Layer, as it lies now.
    Transform frameOf(Id id);
    /// How a Body moves: by its Velocity and AngularVelocity, and by being moved if it is Manual.
    BodyVelocity velocityOf(Id body);

    /// Changes a Body, and makes the physics recreate it from the world.
    void renew(Element body);

    /// Removes only the Element `id`, and not its children or Joints.
    void erase(Id id);

    // For streaming: `admit` adds an Element that is already checked, and `dismiss` removes an Element that
    // may come back.
    void admit(ElementPtr element);
    void dismiss(Id id);
    /// Returns a Body's position and velocity, without the cost of bringing its Element up to date.
    PositionAndVelocity whereaboutsOf(Id space, Id body);
    /// The Body, and all that Joints, Constraints and Fractures tie to it.
    std::vector<Id> bodiesJoinedTo(Id body) const;
    /// Links Constraints and Fractures to the Bodies that have been added.
    void linkBodies();

    std::vector<Id> waitingPieces() const { return breakables_.waitingPieces(); }

    /// Pieces whose whole has gone for good, since the last call. They are the caller's to release.
    std::vector<Id> takeStrayPieces() { return breakables_.takeStrays(); }

    /// Replaces the settings, except the Constraints and Fractures.
    Result<> setSettings(WorldSettings settings);

    /// Applies the Tweaks, skipping any that cannot be set.
    void tune(const std::vector<Tweak>& tweaks);
    /// An end given as `Id::None` is looked up by Name. If a Body is given, the Constraint is removed with
    /// it.
    void addConstraint(Constraint constraint, Id a, Id b);

    void addFracture(Fracture fracture);

    /// Brings the Body's Pieces into play, if it has any.
    void shatter(Id body);

    /// The Joints that stand for the Constraints that hold.
    std::vector<Element> ties();

    /// How near each breakable Joint and tie is to breaking, from 0 to 1.
    std::map<Id, double> strains() const;
    void setCamera(Vec2 camera);

    void setShake(Vec2 shake) { world_.settings.shake = shake; }

    // The changes that a recording needs. Keeping a journal does not affect the run.
    struct Journal {
        std::vector<Id> elements; ///< Added, changed or removed, other than by moving.
        bool hasSettings = false; ///< Whether the settings changed, or a Constraint took hold or let go.
    };

    /// Returns the changes since the last call. Nothing is noted before the first call.
    Journal takeJournal();
    void sample(Samples& samples, bool withContacts);

    /// Returns the settings with only the Fractures that have not broken.
    WorldSettings settingsNow() const;

    /// Returns an ID that the run has never used. Once the range is spent, IDs are reused, except IDs that a
    /// custom property refers to.
    Result<Id> newId(Kind kind);

    /// These lookups return the first match in document order, or `Id::None`.
    Id named(const std::string& name);
    Id bodyNamed(const std::string& name) const;

    /// Runs an XPath query. Matches are in document order.
    Result<LiveDocument::Answer> query(const std::string& xpath, Id context, LiveDocument::Deadline deadline);

    /// Returns the Layer's simulation, creating it on first use.
    Simulation& simulationOf(Id space);
    /// Returns null if the Layer's simulation has not been created yet.
    Simulation* findSimulation(Id space);

    /// Steps each Layer that has Bodies. Busy Layers run in parallel, which gives bit-identical results.
    StepEvents step(const std::set<Id>& watched, const std::stop_token& stop = {});

    bool usesThreads = true;

    /// The Gravity that a WorldSpace had at the start.
    std::optional<Vec2> authoredGravity(Id space) const;

    std::vector<Id> inDocumentOrder(const std::vector<Id>& ids) const;

private:
    struct Namesakes {
        std::set<Id> ids;
        Id first = Id::None; ///< The first ID in document order, computed on demand.
    };

    void noteChange(const Element* before, const Element* after, Id space);

    /// Wakes a sleeping Body, so that it responds to a change.
    void wake(Id body);
    /// Whether the physics has the Body yet. False for a Body that is still being put together, which may
    /// therefore start asleep.
    bool isSimulated(Id body);

    /// Stores an Element in the world without telling the physics.
    void record(std::optional<Element> element);

    World world_;
    std::map<Id, Simulation> simulations_;
    std::set<Id> spacesWithBodies_;
    ConstraintSet constraints_{*this};
    Breakables breakables_{*this};
    std::unique_ptr<Streamer> streamer_;
    bool hasStarted_ = false;
    /// Whether the physics block may lag behind `constraints_` and `breakables_`.
    bool isBlockStale_ = false;
    bool hasStepped_ = false;
    std::optional<Journal> journal_;
    LiveDocument document_;
    std::optional<std::unordered_map<std::string, Namesakes>> names_;
    IdIssuer ids_;
    std::map<Id, std::optional<Vec2>> authoredGravity_; ///< The initial Gravity of each changed WorldSpace.
};

} // namespace orb
