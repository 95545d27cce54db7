#include "engine/physics/colliders.h"

#include "engine/geometry/decompose.h"
#include "engine/model/placement/placement.h"
#include "engine/physics/convex.h"

namespace orb::physics {
namespace {

/// Converts points to metres, dropping each point that Box2D could not tell from its predecessor.
Path pathOf(PointSpan points, const Units& units) {
    Path path;
    for (const Vec2 point : points) {
        const b2Vec2 metres = units.point(point);
        if (path.empty() || b2Distance(path.back(), metres) > weldDistance) {
            path.push_back(metres);
        }
    }
    return path;
}

class ColliderList {
public:
    explicit ColliderList(const Units& units) : units_(units) {}

    std::vector<Collider> take() { return std::move(colliders_); }

    void addSolid(const Element& shape, bool isFilling = false) {
        if (shape.as<Shape>().type == ShapeType::Circle) {
            addDisc(shape, units_.point(shape.position), units_.length(shape.size.x));
        } else if (shape.as<Shape>().type == ShapeType::Polygon) {
            for (const Points& piece : convexPieces(contourOf(shape))) {
                addConvex(shape, pathOf(piece, units_), isFilling);
            }
        } else {
            const Path path = pathOf(contourOf(shape), units_);
            for (std::size_t i = path.size() > 1 ? 1 : 0; i < path.size(); ++i) {
                addRod(shape, path[i > 0 ? i - 1 : 0], path[i]);
                markSolidSide(shape, path, i, 1);
            }
        }
    }

    /// Adds a loop of edges that is solid only from outside. Returns false if too little of the contour is
    /// left.
    bool addLoop(const Element& shape) {
        Path path = pathOf(contourOf(shape), units_);
        while (path.size() > 1 && b2Distance(path.back(), path.front()) <= weldDistance) {
            path.pop_back();
        }
        if (path.size() < 3) {
            return false;
        }
        const auto at = [&](std::size_t i) { return path[i % path.size()]; };
        for (std::size_t i = 0; i < path.size(); ++i) {
            addEdge(shape, at(i), at(i + 1), at(i + 2), at(i + 3));
        }
        return true;
    }

    /// Adds a line that is solid from both sides. `before` and `after` are the next points of adjoining
    /// lines.
    void addLine(const Element& shape, const Path& path, std::optional<b2Vec2> before,
                 std::optional<b2Vec2> after) {
        if (path.size() == 2 && !before && !after) {
            b2EdgeShape edge;
            edge.SetTwoSided(path[0], path[1]);
            colliders_.push_back({edge, &shape});
            markSolidSide(shape, path, 1, 1);
            return;
        }
        for (std::size_t i = 1; i < path.size(); ++i) {
            const std::optional<b2Vec2> previous = i > 1 ? path[i - 2] : before;
            const std::optional<b2Vec2> next = i + 1 < path.size() ? path[i + 1] : after;
            addEdge(shape, previous, path[i - 1], path[i], next);
            addEdge(shape, next, path[i], path[i - 1], previous);
            markSolidSide(shape, path, i, 2);
        }
    }

private:
    /// Tells the last `count` colliders, which are the edge that ends at `path[end]`, which side is solid.
    /// Call it for each edge in turn.
    void markSolidSide(const Element& shape, const Path& path, std::size_t end, std::size_t count) {
        const SolidSide side = shape.as<Shape>().solidSide;
        if (side == SolidSide::Both || end == 0) {
            return;
        }
        const b2Vec2 heading = unitFrom(path[end - 1], path[end]);
        const b2Vec2 earlier = end > 1 ? unitFrom(path[end - 2], path[end - 1]) : heading;
        const bool goesOn = end > 1 && path.front() != path.back();
        turned_ = goesOn ? turned_ + orb::angleOf({b2Dot(earlier, heading), b2Cross(earlier, heading)}) : 0;
        for (Collider& collider : std::span(colliders_).last(count)) {
            collider.track = TrackPiece{b2Cross(heading, side == SolidSide::Left ? 1.0F : -1.0F),
                                        static_cast<float>(turned_)};
        }
    }

    void addDisc(const Element& shape, b2Vec2 centre, float radius) {
        b2CircleShape circle;
        circle.m_p = centre;
        circle.m_radius = std::max(radius, weldDistance);
        colliders_.push_back({circle, &shape});
    }

    void addRod(const Element& shape, b2Vec2 from, b2Vec2 to) {
        const b2Vec2 side = b2Cross(unitFrom(from, to), 1.5F * weldDistance);
        const Path corners = clearCorners({from + side, to + side, to - side, from - side});
        if (corners.size() >= 3) {
            colliders_.push_back({polygonOf(corners), &shape});
        } else {
            addDisc(shape, 0.5F * (from + to), weldDistance);
        }
    }

    /// A sliver becomes a rod along its length, so that it still collides.
    void addConvex(const Element& shape, const Path& path, bool isFilling) {
        const Path corners = clearCorners(path);
        if (corners.size() >= 3) {
            colliders_.push_back({polygonOf(corners), &shape, isFilling});
        } else if (!isFilling && !path.empty()) {
            const auto furthestFrom = [&](b2Vec2 end) {
                return std::ranges::max(path, {}, [&](b2Vec2 p) { return b2DistanceSquared(p, end); });
            };
            const b2Vec2 end = furthestFrom(path[0]);
            addRod(shape, furthestFrom(end), end);
        }
    }

    /// A free end is given a square corner, so that it is solid too.
    void addEdge(const Element& shape, std::optional<b2Vec2> before, b2Vec2 from, b2Vec2 to,
                 std::optional<b2Vec2> after) {
        const b2Vec2 behind = b2Cross(1, to - from);
        b2EdgeShape edge;
        edge.SetOneSided(before.value_or(from + behind), from, to, after.value_or(to + behind));
        colliders_.push_back({edge, &shape});
    }

    const Units& units_;
    std::vector<Collider> colliders_;
    double turned_ = 0;
};

/// Finds the lines that meet end to end.
class LineEnds {
public:
    void add(const Path& path) {
        onward_[keyOf(path.front())].push_back(&path[1]);
        onward_[keyOf(path.back())].push_back(&path[path.size() - 2]);
    }

    /// Returns the next point of the other line at `end`, if exactly one other line ends there. `inward` is
    /// this line's own next point.
    std::optional<b2Vec2> beyond(b2Vec2 end, const b2Vec2& inward) const {
        const std::vector<const b2Vec2*>& lines = onward_.at(keyOf(end));
        if (lines.size() != 2) {
            return std::nullopt;
        }
        const b2Vec2 other = *(lines[0] == &inward ? lines[1] : lines[0]);
        return other == inward ? std::nullopt : std::optional(other);
    }

private:
    static Vec2 keyOf(b2Vec2 point) {
        return {std::round(point.x / weldDistance), std::round(point.y / weldDistance)};
    }

    std::map<Vec2, std::vector<const b2Vec2*>> onward_;
};

bool isOnePiece(const Shape& shape) {
    return shape.type == ShapeType::Circle ||
           (shape.points.size() <= b2_maxPolygonVertices && isConvex(shape.points));
}

} // namespace

b2Vec2 Collider::centre() const {
    b2AABB box;
    get().ComputeAABB(&box, b2Transform({0, 0}, b2Rot(0)), 0);
    return box.GetCenter();
}

std::vector<Collider> solidColliders(std::span<const Element* const> shapes, const Units& units) {
    ColliderList list(units);
    for (const Element* shape : shapes) {
        list.addSolid(*shape);
    }
    return list.take();
}

std::vector<Collider> smoothColliders(std::span<const Element* const> shapes, const Units& units) {
    ColliderList list(units);
    std::vector<std::pair<const Element*, Path>> lines;
    for (const Element* element : shapes) {
        const auto& shape = element->as<Shape>();
        if (shape.hasArea() || shape.sensor) {
            const bool hasEdges = !shape.sensor && !isOnePiece(shape) && list.addLoop(*element);
            list.addSolid(*element, hasEdges);
        } else if (Path path = pathOf(contourOf(*element), units); path.size() >= 2) {
            lines.emplace_back(element, std::move(path));
        } else {
            list.addSolid(*element);
        }
    }
    LineEnds ends;
    for (const auto& [element, path] : lines) {
        ends.add(path);
    }
    for (const auto& [element, path] : lines) {
        list.addLine(*element, path, ends.beyond(path.front(), path[1]),
                     ends.beyond(path.back(), path[path.size() - 2]));
    }
    return list.take();
}

} // namespace orb::physics
