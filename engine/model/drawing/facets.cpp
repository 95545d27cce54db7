#include "engine/model/drawing/facets.h"

#include "engine/geometry/decompose.h"
#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"

namespace orb {

std::vector<Facet> facetsOf(const PlacedSprite& placed, double seconds) {
    const Element& element = *placed.element;
    const Element& parent = *placed.parent;
    std::vector<Facet> facets;
    const auto add = [&](PointSpan corners, const Rect& whole, const Transform& toPicture) {
        facets.push_back({{corners.begin(), corners.end()},
                          toPicture,
                          unitToRepeats(element.as<Sprite>(), whole) * unitTo(whole).inverse()});
    };
    const Rect area = shownRect(element, parent, seconds);
    if (!isClipped(element, parent)) {
        add(area.corners(), area, placed.toPicture());
    } else if (isStrip(element, parent)) {
        const Strip strip = stripOf(element, parent);
        for (const auto& [corners, toBody] : strip.pieces) {
            add(toBody.inverse().map(corners), strip.area, placed.bodyToPicture() * toBody);
        }
    } else if (!shapeFault(parent)) {
        const Transform toSprite = (localFrame(parent) * localFrame(element)).inverse();
        const Points contour = contourOf(parent);
        for (const Points& piece : isConvex(contour) ? std::vector<Points>{contour} : convexPieces(contour)) {
            add(clipped(toSprite.map(piece), area.corners()), area, placed.toPicture());
        }
    }
    return facets;
}

} // namespace orb
