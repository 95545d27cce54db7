#pragma once

#include "engine/model/elements/behaviour.h"
#include "engine/model/elements/element_class.h"
#include "engine/model/world/area.h"
#include "engine/model/world/instance.h"
#include "engine/model/world/physics_block.h"
#include "engine/model/world/rope.h"

#include <memory>

namespace orb {

struct SharedLayer;
class Tilesets;

/// What a designer meant, from which ordinary Elements are made. `recipes/recipe.h` has what each type must
/// do.
using Recipe = std::variant<InstancePtr, RopePtr>;

/// The `order` that the first product has in its WorldSpace.
std::int64_t orderOf(const Recipe& recipe);

/// A Layer has no ID of its own, and is identified by the ID of its WorldSpace.
struct Layer {
    Id space = Id::None;
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 parallax{1, 1};
    bool fixed = false;
    Vec2 repeat;
    std::string file;                          ///< Blank unless the Layer is shared.
    std::vector<std::string_view> overrides;   ///< The properties that the world sets over those in `file`.
    std::shared_ptr<const SharedLayer> shared; ///< Null until `file` has been looked for.
    std::map<Id, Recipe> recipes;
    Markup markup;

    bool operator==(const Layer&) const = default;

    /// How far the Layer's view moves for each pixel that the camera moves.
    Vec2 scrolling() const { return fixed ? Vec2{} : parallax; }

    /// Whether the Layer's file has not been read, so that its WorldSpace is only an empty stand-in.
    bool isUnread() const;

    /// Returns the Layer's recipes of one type, sorted by ID.
    template <class Type>
    std::vector<std::shared_ptr<const Type>> recipesOfType() const {
        std::vector<std::shared_ptr<const Type>> found;
        for (const auto& [id, recipe] : recipes) {
            if (const auto* typed = std::get_if<std::shared_ptr<const Type>>(&recipe)) {
                found.push_back(*typed);
            }
        }
        return found;
    }

    /// Returns the Layer's recipes in the order of the file.
    std::vector<Recipe> recipesInOrder() const;

    /// Returns the Layer's Instances in the order of the file.
    std::vector<const Instance*> instancesInOrder() const;
    /// Detaches a shared Layer from its file.
    void makeLocal();
};

/// All of a world that is not an Element. It is small, and an edit replaces it whole.
struct WorldSettings {
    int version = formatVersion;
    std::string name;
    Vec2 resolution{1280, 720};
    Color background{0, 0, 0, 1};
    Vec2 camera;
    double zoom = 1;
    Id cameraTarget = Id::None;
    double cameraLag = 0.2;
    std::optional<Rect> cameraBounds;
    double areaSize = 3200;
    double actionRange = 0;
    double gridSize = 32;
    std::string music;
    double musicVolume = 0.5;
    Vec2 shake; ///< How far a run has jolted the view for this step. It is not saved.
    PhysicsBlock physics;
    std::vector<Area> areas;
    std::vector<Layer> layers; ///< From the back to the front.
    Markup markup;
    std::vector<std::string> commentsAfter; ///< The comments after the root element.
    /// A prefab's file holds only one WorldSpace, with Materials, Constraints and Fractures.
    bool isPrefab = false;

    // The world's project gives the rest.
    std::shared_ptr<const Classes> classes;           ///< Null if there are none.
    std::shared_ptr<const Tilesets> tilesets;         ///< If null, every tileset is missing.
    std::shared_ptr<const BehaviourTypes> behaviours; ///< If null, every Behaviour is missing.
    bool isPixelArt = false;

    bool operator==(const WorldSettings&) const = default;

    /// Null if no Layer holds that WorldSpace.
    const Layer* layerOf(Id space) const;
    Layer* layerOf(Id space);
    /// The custom properties of an Area.
    const std::vector<CustomProperty>& propertiesOf(Cell cell) const;
};

const Table<Layer>& tableOf(const Layer& layer);
const Table<WorldSettings>& tableOf(const WorldSettings& settings);

} // namespace orb
