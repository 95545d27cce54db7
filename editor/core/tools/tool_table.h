#pragma once

#include "editor/core/tools/tool.h"

namespace orb {

/// A tool as the Tools menu and the tool rail show it. Its icon is its name in lower case.
struct ToolInfo {
    std::string_view name;
    std::unique_ptr<Tool> (*make)();
    std::string_view key;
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

inline constexpr std::array toolTable{
    ToolInfo{"Select", makeSelectTool, "V", "Click, or drag a box. Move, turn and resize by the handles."},
    ToolInfo{"Body", makeBodyTool, "B", "Click to place a Body, to begin Shapes and Sprites on."},
    ToolInfo{"Circle", makeCircleTool, "C", "Drag from the centre."},
    ToolInfo{"Rectangle", makeRectangleTool, "R", "Drag from corner to corner."},
    ToolInfo{"Segment", makeSegmentTool, "L", "Drag a line from end to end."},
    ToolInfo{"Polygon", makePolygonTool, "P",
             "Drag a box, or click point by point. Left open, it is a Chain."},
    ToolInfo{"Pen", makePenTool, "H", "Click points for a curve to go through. Left open, it is a Chain."},
    ToolInfo{"Sprite", makeSpriteTool, "S", "Drag a box, or drop an image on the canvas."},
    ToolInfo{"Tiles", makeTilesTool, "E", "Paint ground with a terrain, or with the tiles of a sheet."},
    ToolInfo{"Joint", makeJointTool, "J", "Drag from one Body to another, or to blank canvas."},
    ToolInfo{"Rope", makeRopeTool, "O", "Drag between two points for a rope, a chain or a plank bridge."},
    ToolInfo{"Wire", makeWireTool, "Shift+W",
             "Drag from a switch to a door, or from any cause to its effect."},
    ToolInfo{"Marker", makeMarkerTool, "M", "A spawn point, a trigger or a path, for scripts to find."},
    ToolInfo{"Freehand", makeFreehandTool, "N", "Draw hills and islands, or carve them."},
    ToolInfo{"Sculpt", makeSculptTool, "W", "Push the edge of the ground about, or smooth it."},
    ToolInfo{"Knife", makeKnifeTool, "K", "Drag a line through Shapes to cut them."},
    ToolInfo{"Vertices", makeVertexTool, "A", "Select and move vertices of many Shapes at once."},
    ToolInfo{"Stamp", makeStampTool, "I", "Paint copies of the selection on the grid."},
    ToolInfo{"Measure", makeMeasureTool, "U", "Drag between two points."},
};

} // namespace orb
