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

    /// Applies the physics block, but for its faulty entries. Until then it is only a world being edited.
    /// With `areas`, it brings in the first of them.
    void start(const std::shared_ptr<const AreaStore>& areas = {});

    /// Null unless the world is streamed.
    Streamer* streamer() { return streamer_.get(); }

    std::vector<AreaKey> loadedAreas() const {
        return streamer_ ? streamer_->loadedAreas() : std::vector<AreaKey>();
    }

    /// Whether the Element is streamed out.
    bool isAway(Id id) const { return streamer_ && streamer_->isAway(id); }

    /// As it stands now, with all that is streamed out.
    Result<World> wholeWorld();

    /// As it stands now.
    const World& world();

    /// Costs nothing, but its Bodies and Joints may be where they were some steps ago.
    const World& structure() const { return world_; }

    /// As it stands now; null if there is none. It lasts until the next call that is not const.
    const Element* find(Id id);

    /// Adds or changes an Element, if a file could hold it.
    Result<> put(Element element);

    /// The same for one step of a gradual change: Sensors meet what it passes on the way.
    Result<> glide(Element element);

    /// How a Body moves: by its Velocity and AngularVelocity, and by being moved if it is Manual.
    Pace paceOf(Id body);

    /// Changes a Body, and has the physics make it anew from the world.
    void renew(Element body);

    /// That Element alone.
    void erase(Id id);

    // For streaming: an Element that has been checked comes in, and one goes that may come back.
    void admit(ElementPtr element);
    void dismiss(Id id);
    /// Without the cost of bringing the Body up to date.
    Whereabouts whereaboutsOf(Id space, Id body);
    /// The Body, and all that Joints, Constraints and Fractures tie to it.
    std::vector<Id> bodiesJoinedTo(Id body) const;
    /// Has Constraints and Fractures find the Bodies that have come.
    void linkBodies();

    std::vector<Id> waitingPieces() const { return breakables_.waitingPieces(); }

    /// Pieces whose whole has gone for good, since the last call. They are the caller's to release.
    std::vector<Id> takeStrayPieces() { return breakables_.takeStrays(); }

    /// The Constraints and Fractures stay as they are.
    Result<> setSettings(WorldSettings settings);

    /// What cannot be set is passed over.
    void tune(const std::vector<Tweak>& tweaks);
    /// With no Body for an end, its Name is looked up. With one, the Constraint goes when that Body does.
    void addConstraint(Constraint constraint, Id a, Id b);

    void addFracture(Fracture fracture);

    /// Brings the Body's Pieces into play, if it has any.
    void shatter(Id body) { breakables_.shatter(body); }

    /// The Joints that stand for the Constraints that hold.
    std::vector<Element> ties();

    /// For each Joint and tie that can break, how near it is, from 0 to 1.
    std::map<Id, double> strains() const;
    void setCamera(Vec2 camera);

    // For a recording. None of it changes how the run goes on.
    struct Journal {
        std::vector<Id> elements; ///< Added, changed or removed, other than by moving.
        bool hasSettings = false; ///< Also when a Constraint has taken hold or let go.
    };

    /// Since the last call. Until the first, nothing is noted.
    Journal takeJournal();
    void sample(Samples& samples, bool withContacts);

    /// With the Fractures that are left.
    WorldSettings settingsNow() const;

    /// None is given twice, or was in the world before, until the range is spent. Even then, it is none that
    /// a custom property refers to.
    Result<Id> newId(Kind kind);

    /// The first in document order, or `Id::None`.
    Id named(const std::string& name);
    Id bodyNamed(const std::string& name) const;

    /// Matches are in document order.
    Result<LiveDocument::Answer> query(const std::string& xpath, Id context, LiveDocument::Deadline deadline);

    /// It is made when it is first needed.
    Simulation& simulationOf(Id space);
    /// Null until then.
    Simulation* findSimulation(Id space);

    /// Steps each Layer that has Bodies; the busy ones side by side, which gives the same bits.
    StepEvents step(const std::set<Id>& watched, const std::stop_token& stop = {});

    bool usesThreads = true;

    /// The Gravity that a WorldSpace had at the start.
    std::optional<Vec2> authoredGravity(Id space) const;

    std::vector<Id> inDocumentOrder(const std::vector<Id>& ids) const;

private:
    struct Namesakes {
        std::set<Id> ids;
        Id first = Id::None; ///< None until it is asked for.
    };

    void noteChange(const Element* before, const Element* after, Id space);

    /// For a change that its sleep must not hide.
    void wake(Id body);
    /// False for a Body that is still being put together, which starts asleep if it says so.
    bool isSimulated(Id body);

    /// For what the physics need not hear of.
    void record(std::optional<Element> element);

    World world_;
    std::map<Id, Simulation> simulations_;
    std::set<Id> spacesWithBodies_;
    ConstraintSet constraints_{*this};
    Breakables breakables_{*this};
    std::unique_ptr<Streamer> streamer_;
    bool hasStarted_ = false;
    bool isBlockStale_ = false; ///< Whether the settings may lag behind those two.
    bool hasStepped_ = false;
    std::optional<Journal> journal_;
    LiveDocument document_;
    std::optional<std::unordered_map<std::string, Namesakes>> names_;
    IdIssuer ids_;
    std::map<Id, std::optional<Vec2>> authoredGravity_; ///< Of the WorldSpaces that have been changed.
};

} // namespace orb
