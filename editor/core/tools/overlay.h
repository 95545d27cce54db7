#pragma once

#include "editor/core/tools/pointer.h"

#include <optional>
#include <string>
#include <vector>

namespace orb {

enum class Cursor { Arrow, Cross, Move, Resize, Rotate, Point, Grab, Grabbing };

/// What a tool shows over the world, as data. Points are in the coordinates of `space`.
struct Overlay {
    enum class Style { Frame, Highlight, Draft, Band, Guide, Faint };
    enum class Glyph { Square, Knob, Vertex, Diamond, Pivot, Snap };
    /// What becomes of a Mark that is far from the pointer.
    enum class Presence { Always, Shrinks, Vanishes };

    struct Path {
        Points points;
        bool isClosed = false;
        Style style = Style::Frame;
    };

    struct Mark {
        Vec2 at;
        Glyph glyph = Glyph::Square;
        bool isLit = false;
        double angle = 0;
        Presence presence = Presence::Always;
    };

    /// A part of an image, drawn see-through.
    struct Ghost {
        std::string image;
        Region region;
        Transform frame; ///< From the texels of the region.
    };

    std::vector<Path> paths;
    std::vector<Mark> marks;
    std::string readout; ///< Numbers, shown beside the pointer.
    std::string hint;    ///< For the status bar.
    Cursor cursor = Cursor::Arrow;
    double cursorAngle = 0; ///< The direction of the Resize cursor.
    Id space = Id::None;
    std::optional<Vec2> readoutAt; ///< Where to show `readout`. Unset means beside the pointer.
    std::vector<Ghost> ghosts;

    void addBox(const Rect& box, Style style);

    /// Highlights an Element and its descendants.
    void highlight(const World& world, const Element& element, const Pointer& pointer);
};

/// A number to at most two decimals, for readouts.
std::string brief(double number);

} // namespace orb
