#pragma once

#include "editor/core/operations/create.h"
#include "editor/core/operations/rope.h"
#include "editor/core/operations/stamp.h"
#include "editor/core/operations/terrain.h"

namespace orb {

enum class ToolKind {
    Select,
    Body,
    Circle,
    Rectangle,
    Segment,
    Polygon,
    Sprite,
    Joint,
    Rope,
    Marker,
    Freehand,
    Knife,
    Vertices,
    Stamp,
    Measure
};

inline constexpr std::array playSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

/// What the tool bars and the View menu set. It is the same for every open world.
struct Options {
    static constexpr double finestGrid = 1;
    static constexpr double coarsestGrid = 100'000;

    ToolKind tool = ToolKind::Select;
    ShapeStyle style;
    bool drawsCapsules = false; ///< In place of rectangles.
    int sides = 5;
    JointType jointType = JointType::Pin;
    bool withMotor = false;
    RopeKind ropeKind = RopeKind::Rope;
    bool marksPaths = false; ///< In place of points and boxes.
    std::string markerClass;
    Stroke stroke = Stroke::Hill;
    bool withGrass = true;
    bool stampsTiles = false; ///< In place of the selection.
    SheetTile tile;

    double gridSize = 32;
    bool showsGrid = true;
    bool showsAreas = true;  ///< In a world that streams.
    bool showsLabels = true; ///< Of Markers and Classes, with arrows for references.
    bool showsRulers = false;
    bool snapsToGrid = false;
    bool snapsToGuides = false;
    bool snapsToVertices = true;
    bool snapsToAngles = true;
    bool constrainsPolygons = false;

    bool previewsParallax = true; ///< The Layers overlap as if the camera were at the middle of the canvas.
    bool inGame = false;
    bool showsPaths = true;
    double playSpeed = 1;
    bool showsVelocities = false;
    bool showsContacts = false;
    bool showsLoads = false;
    bool showsSleep = false;
    KindSet hiddenKinds; ///< A hidden Body is one whose gear is hidden.
    KindSet unpickableKinds;
};

} // namespace orb
