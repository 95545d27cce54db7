#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// A tool as the Tools menu and the tool rail show it. Its icon is its name in lower case.
struct ToolInfo {
    std::string_view group;
    std::string_view name;
    std::unique_ptr<Tool> (*make)();
    std::string_view key;
    std::string_view page; ///< Where the manual tells of it.
    std::string_view help;
};

std::unique_ptr<Tool> makeSelectTool();
std::unique_ptr<Tool> makeBodyTool();
std::unique_ptr<Tool> makeCircleTool();
std::unique_ptr<Tool> makeRectangleTool();
std::unique_ptr<Tool> makeSegmentTool();
std::unique_ptr<Tool> makePolygonTool();
std::unique_ptr<Tool> makePenTool();
std::unique_ptr<Tool> makeSpriteTool();
std::unique_ptr<Tool> makeTilesTool();
std::unique_ptr<Tool> makeJointTool();
std::unique_ptr<Tool> makeRopeTool();
std::unique_ptr<Tool> makeWireTool();
std::unique_ptr<Tool> makeMarkerTool();
std::unique_ptr<Tool> makeFreehandTool();
std::unique_ptr<Tool> makeSculptTool();
std::unique_ptr<Tool> makeKnifeTool();
std::unique_ptr<Tool> makeVertexTool();
std::unique_ptr<Tool> makeStampTool();
std::unique_ptr<Tool> makeMeasureTool();

/// The tools of a group stand together.
inline constexpr std::array toolTable{
    ToolInfo{"Edit", "Select", makeSelectTool, "V", "manual.md#selecting-and-handling",
             "Click, or drag a box. Move, turn and resize by the handles."},
    ToolInfo{"Edit", "Vertices", makeVertexTool, "A", "building.md#terrain",
             "Select and move vertices of many Shapes at once."},
    ToolInfo{"Edit", "Stamp", makeStampTool, "I", "building.md#stamping",
             "Paint copies of the selection on the grid."},
    ToolInfo{"Edit", "Measure", makeMeasureTool, "U", "building.md#arranging", "Drag between two points."},
    ToolInfo{"Draw", "Rectangle", makeRectangleTool, "R", "manual.md#drawing", "Drag from corner to corner."},
    ToolInfo{"Draw", "Circle", makeCircleTool, "C", "manual.md#drawing", "Drag from the centre."},
    ToolInfo{"Draw", "Polygon", makePolygonTool, "P", "manual.md#drawing",
             "Drag a box, or click point by point. Left open, it is a Chain."},
    ToolInfo{"Draw", "Pen", makePenTool, "H", "building.md#curves",
             "Click points for a curve to go through. Left open, it is a Chain."},
    ToolInfo{"Draw", "Segment", makeSegmentTool, "L", "manual.md#drawing", "Drag a line from end to end."},
    ToolInfo{"Draw", "Sprite", makeSpriteTool, "S", "sprites.md#images",
             "Drag a box, or drop an image on the canvas."},
    ToolInfo{"Ground", "Tiles", makeTilesTool, "E", "tiles.md#painting",
             "Paint ground with a terrain, or with the tiles of a sheet."},
    ToolInfo{"Ground", "Freehand", makeFreehandTool, "N", "building.md#terrain",
             "Draw hills and islands, or carve them."},
    ToolInfo{"Ground", "Sculpt", makeSculptTool, "W", "building.md#terrain",
             "Push the edge of the ground about, or smooth it."},
    ToolInfo{"Ground", "Knife", makeKnifeTool, "K", "building.md#terrain",
             "Drag a line through Shapes to cut them."},
    ToolInfo{"Physics", "Body", makeBodyTool, "B", "manual.md#drawing",
             "Click to place a Body, to begin Shapes and Sprites on."},
    ToolInfo{"Physics", "Joint", makeJointTool, "J", "physics.md#joints",
             "Drag from one Body to another, or to blank canvas."},
    ToolInfo{"Physics", "Rope", makeRopeTool, "O", "physics.md#ropes",
             "Drag between two points for a rope, a chain or a plank bridge."},
    ToolInfo{"Logic", "Wire", makeWireTool, "Shift+W", "behaviours.md#wires",
             "Drag from a switch to a door, or from any cause to its effect."},
    ToolInfo{"Logic", "Marker", makeMarkerTool, "M", "building.md#markers-and-classes",
             "A spawn point, a trigger or a path, for scripts to find."},
};

} // namespace orb
