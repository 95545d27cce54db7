#pragma once

#include "editor/core/operations/create.h"
#include "editor/core/operations/rope.h"

namespace orb {

enum class ToolKind { Select, Body, Circle, Rectangle, Segment, Polygon, Sprite, Joint, Rope };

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

    double gridSize = 32;
    bool showsGrid = true;
    bool showsAreas = true; ///< In a world that streams.
    bool snapsToGrid = false;
    bool snapsToVertices = true;
    bool snapsToAngles = true;
    bool constrainsPolygons = false;

    bool previewsParallax = true; ///< The Layers overlap as if the camera were at the middle of the canvas.
    bool inGame = false;
    KindSet hiddenKinds; ///< A hidden Body is one whose gear is hidden.
    KindSet unpickableKinds;
};

} // namespace orb
