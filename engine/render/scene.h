#pragma once

#include "engine/model/placement/camera.h"
#include "engine/model/placement/sprite_layout.h"
#include "engine/project/assets.h"

#include <functional>
#include <unordered_set>

namespace orb {

/// One colour for one meaning, on the canvas and in the Outline.
struct InkColors {
    Color fixed{0.247, 0.725, 0.439};
    Color moving{1, 0.706, 0.329};
    Color sensor{0.706, 0.549, 1};
    Color joint{1, 0.42, 0.604};
    Color pivot{1, 0.2, 0.2};
    Color selection{0.298, 0.604, 1};
    Color fault{1, 0.27, 0.25};
};

/// What the editor draws over the Sprites: gears, Shapes, Joints and pivots.
struct Ink {
    InkColors colors;
    double pixelRatio = 1; ///< Picture pixels for each pixel of the interface.
    std::function<bool(Id)> isSelected = [](Id /*id*/) { return false; };
    std::set<Id> faulty;
    Vec2 gridSpacing; ///< In world pixels; 0 0 for no grid.
    Transform gridToPicture;
    bool isPlaying = false;          ///< Leaves out pivots, and the gears that would hide the action.
    std::vector<Element> ties;       ///< The Joints that stand for Constraints.
    std::map<Id, double> strains;    ///< How near each Joint and tie is to breaking, from 0 to 1.
    double smallestOutlinedCell = 8; ///< A TileMap whose cells show smaller, in pixels, gets no outline.
};

struct SceneLayer {
    Id space;
    LayerView view;
    std::vector<const Element*> items; ///< The items that may be in view, in document order.
    double opacity = 1;                ///< The opacity of the Layer's Sprites.
    bool isDimmed = false;             ///< Whether the Layer's ink is dimmed.
};

/// One picture to draw. It owns all that it shows, so any thread may draw it.
struct Scene {
    World world;
    Assets assets;
    Vec2 size;
    Color surround{0, 0, 0, 1};
    Rect background;                ///< Where the World's Background shows.
    std::vector<SceneLayer> layers; ///< From the back to the front.
    double seconds = 0;             ///< The time that animations and shaders see.
    KindSet hiddenKinds;
    Showing showing;
    std::optional<Ink> ink;
};

/// Returns the scene as the game shows it. `camera`, if given, replaces the world's Camera.
Scene gameScene(const World& world, const Assets& assets, Vec2 size, std::optional<Vec2> camera = {});

/// Returns a scene whose view fits all Visible Elements.
Scene fittedScene(const World& world, const Assets& assets, Vec2 size);

} // namespace orb
