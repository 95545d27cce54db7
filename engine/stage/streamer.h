#pragma once

#include "engine/stage/item_tracker.h"
#include "engine/stage/unloaded_areas.h"

namespace orb {

class Stage;

/// Keeps in a running world only what is near the centre of action. Three rules say what is there:
///
/// 1. A Parcel is present, and *active*, while any Area under it is in range, or it has the CameraTarget.
/// 2. Whatever an active Body could touch in the next step is present too, so that nothing falls through.
/// 3. A Body that is present only by rule 2 is held still, so that it needs nothing itself.
class Streamer {
public:
    Streamer(Stage& stage, const std::shared_ptr<const AreaStore>& store);

    /// Sets the centre of action, in the camera's Layer. If unset, each Layer uses the middle of its view.
    void setCentre(std::optional<Vec2> centre) { centre_ = centre; }

    // Call `bringIn`, `leaving` and `putAway` in this order at the start of a step. Each returns Elements,
    // parents first and Area by Area.
    std::vector<Id> bringIn();
    /// Returns the Elements that `putAway` would remove.
    std::vector<Id> leaving() const;
    std::vector<Id> putAway();
    /// Loads what active Bodies could touch in the next step, and holds still the Bodies that are present
    /// only for that reason. Call after scripts have run.
    std::vector<Id> loadWhatBodiesTouch();

    /// Whether the Element exists, but has not been brought in.
    bool isAway(Id id) const;
    /// Returns null for a Layer that is not streamed.
    const ActionZone* zoneOf(Id space) const;
    /// Returns the loaded Areas Layer by Layer, in coordinate order.
    std::vector<AreaKey> loadedAreas() const;

    /// The error from an Area that could not be read. Once it is set, the run cannot go on.
    const std::optional<std::string>& fault() const { return fault_; }

    /// Adds every streamed-out Element to `world`.
    Result<> complete(World& world) const;

    /// Call when an Element has been added, changed or removed.
    void noteChange(const Element& element, Id space);

private:
    /// Items that come and go together.
    struct Group {
        std::vector<Id> items;
        Rect box;
    };

    struct StreamedLayer {
        StreamedLayer(Stage& stage, const std::shared_ptr<const AreaStore>& store, Id id,
                      const WorldSettings& settings)
            : space(id), zone{{settings.areaSize}}, unloaded(store, id, settings),
              present(stage, id, zone.grid) {}

        Id space;
        ActionZone zone;
        UnloadedAreas unloaded;
        ItemTracker present;
        std::set<Id> held;
        std::vector<Group> leaving;
    };

    /// The Bodies of a Layer, as they now stand.
    struct Survey {
        std::vector<Rect> needs; ///< Where active Bodies could reach beyond the loaded Areas.
        std::vector<Group> idle;

        bool isNeeded(const Rect& box) const;
    };

    void aim(StreamedLayer& layer);
    Survey survey(StreamedLayer& layer);
    void applyNeeds(StreamedLayer& layer, const Survey& survey, std::vector<Id>& entered);
    static void findLeaving(StreamedLayer& layer, const Survey& survey);
    void admit(const Result<Parcels>& parcels, std::vector<Id>& entered);
    void dismiss(StreamedLayer& layer, Id item, std::vector<Id>& left);
    Group groupOf(const StreamedLayer& layer, Id body) const;
    bool hasCameraTarget(const Group& group) const;
    void setAway(Id id, bool isAway);

    Stage& stage_;
    std::map<Id, StreamedLayer> layers_;
    std::optional<Vec2> centre_;
    std::vector<bool> away_; ///< Indexed by ID: whether the Element is streamed out.
    std::optional<std::string> fault_;
};

} // namespace orb
