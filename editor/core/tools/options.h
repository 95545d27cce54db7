#pragma once

#include "editor/core/operations/elements/create.h"
#include "editor/core/operations/geometry/brushes.h"
#include "editor/core/operations/geometry/terrain.h"
#include "editor/core/operations/physics/rope.h"

namespace orb {

inline constexpr std::array playSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

enum class TileMode { Brush, Rectangle, Line, Fill, Erase, Pick, Select };

/// Element counts above which the editor switches to a cheaper method. Tests lower the counts to exercise
/// those methods.
struct SizeThresholds {
    std::size_t inspectedAtOnce =
        2000;                         ///< The Inspector waits for a pause before it shows a larger selection.
    std::size_t forecastWhole = 5000; ///< In a larger world, paths are previewed among nearby Elements only.
    std::size_t steppedInPlace = 2000; ///< A larger world's physics runs on another thread.
};

/// The options that the tool bars and the View menu set. All open worlds share them.
struct Options {
    std::string_view tool = "Select"; ///< A name in `toolTable`.
    ShapeStyle style;
    bool drawsCapsules = false; ///< Draw capsules in place of rectangles.
    int sides = 5;
    JointType jointType = JointType::Pin;
    bool withMotor = false;
    RopeKind ropeKind = RopeKind::Rope;
    bool marksPaths = false; ///< The Marker tool draws paths in place of points and boxes.
    std::string markerClass;
    Stroke stroke = Stroke::Hill;
    bool withGrass = true;
    BrushMode brushMode = BrushMode::Push;
    double brushRadius = 100; ///< In pixels of the screen.
    TileMode tileMode = TileMode::Brush;
    bool scattersTiles = false; ///< Each cell gets one of the brush's tiles, by chance.

    bool showsGrid = true;
    bool showsAreas = true;  ///< Only applies to a world that streams.
    bool showsLabels = true; ///< Labels for Markers and Classes, and arrows for references.
    bool showsWires = true;
    bool showsJump = true; ///< The arc of the player's jump, from the pointer.
    bool showsRulers = false;
    bool snapsToGrid = false;
    bool snapsToGuides = false;
    bool snapsToVertices = true;
    bool snapsToAngles = true;
    bool constrainsPolygons = false;

    bool previewsParallax = true; ///< The Layers overlap as if the camera were at the middle of the canvas.
    bool inGame = false;
    bool playsInGame = false; ///< A run shows as under `inGame`, even while that is off.
    bool showsPaths = true;
    double playSpeed = 1;
    bool isMuted = false;
    bool showsVelocities = false;
    bool showsContacts = false;
    bool showsLoads = false;
    bool showsSleep = false;
    KindSet hiddenKinds; ///< A hidden Body is one whose gear is hidden.
    KindSet unpickableKinds;
    SizeThresholds thresholds;

    /// Whether the canvas shows only what a player sees.
    bool isInGame(bool isPlaying) const { return inGame || (isPlaying && playsInGame); }
};

} // namespace orb
