#include "editor/core/operations/geometry/vertices.h"

#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "engine/geometry/convex_limit.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

bool isLoop(const Shape& shape) {
    return shape.type == ShapeType::Chain && shape.points.size() > 2 &&
           shape.points.front() == shape.points.back();
}

} // namespace

Points verticesOf(const World& world, const Element& shape) {
    if (shape.as<Shape>().type == ShapeType::Circle) {
        return {};
    }
    Points points = frameOf(world, shape.parent).map(contourOf(shape));
    if (isLoop(shape.as<Shape>())) {
        points.pop_back();
    }
    return points;
}

void moveVertex(Transaction& edit, Id shape, std::size_t index, Vec2 point) {
    const World& world = edit.world();
    edit.modify(shape, [&](Element& element) {
        auto& data = element.as<Shape>();
        if (data.type == ShapeType::Segment) {
            (index == 0 ? element.position : element.size) =
                tidy(frameOf(world, element.parent).inverse()(point));
            return;
        }
        Vec2 local = tidy(frameOf(world, shape).inverse()(point));
        const bool isPolygon = data.type == ShapeType::Polygon;
        if (isPolygon && edit.constrainsPolygons() && isConvex(data.points)) {
            local = tidyIfMoved(data.points[index], nearestConvexPlace(data.points, index, local));
        }
        if (index == 0 && isLoop(data)) {
            data.points.back() = local;
        }
        data.points[index] = local;
        if (isPolygon) {
            makeClockwise(data.points);
        }
    });
}

std::size_t insertVertex(Transaction& edit, Id shape, Vec2 point) {
    const Vec2 local = frameOf(edit.world(), shape).inverse()(point);
    std::size_t index = 0;
    edit.modify(shape, [&](Element& element) {
        auto& data = element.as<Shape>();
        if (data.type == ShapeType::Segment) {
            data.type = ShapeType::Chain;
            data.points = {{}, tidy(element.size - element.position)};
            element.size = {};
        }
        if (data.points.size() < 2) {
            Transaction::refuse("This Shape has no edge to put a vertex on");
        }
        const EdgePoint nearest = nearestOnContour(data.points, data.type == ShapeType::Polygon, local);
        index = nearest.edge + 1;
        data.points.insert(data.points.begin() + static_cast<std::ptrdiff_t>(index), tidy(nearest.point));
    });
    return index;
}

std::map<Id, std::set<std::size_t>> verticesByShape(const World& world, const std::set<VertexId>& vertices) {
    std::map<Id, std::set<std::size_t>> byShape;
    for (const auto& [shape, index] : vertices) {
        if (world.contains(shape)) {
            byShape[shape].insert(index);
        }
    }
    for (auto& [shape, indices] : byShape) {
        indices.erase(indices.lower_bound(verticesOf(world, world.at(shape)).size()), indices.end());
    }
    return byShape;
}

void moveVertices(Transaction& edit, const std::set<VertexId>& vertices, Vec2 offset) {
    const World& world = edit.world();
    for (const auto& [id, indices] : verticesByShape(world, vertices)) {
        Element element = world.at(id);
        auto& shape = element.as<Shape>();
        const Vec2 local = frameOf(world, element.parent).inverse().vector(offset);
        const bool closes = isLoop(shape);
        for (const std::size_t index : indices) {
            Vec2& point = shape.hasPoints() ? shape.points[index]
                          : index == 0      ? element.position
                                            : element.size;
            point = tidyIfMoved(point, point + local);
        }
        if (closes) {
            shape.points.back() = shape.points.front();
        }
        edit.put(std::move(element));
    }
}

void removeVertices(Transaction& edit, const std::set<VertexId>& vertices) {
    const World& world = edit.world();
    Ids emptied;
    for (const auto& [shape, indices] : verticesByShape(world, vertices)) {
        if (indices.size() == verticesOf(world, world.at(shape)).size()) {
            emptied.push_back(shape);
            continue;
        }
        for (const std::size_t index : indices | std::views::reverse) {
            removeVertex(edit, shape, index);
        }
    }
    removeElements(edit, emptied);
}

void removeVertex(Transaction& edit, Id shape, std::size_t index) {
    edit.modify(shape, [&](Element& element) {
        auto& data = element.as<Shape>();
        const bool closes = isLoop(data);
        if (closes) {
            data.points.pop_back();
        }
        const std::size_t fewest = closes || data.type == ShapeType::Polygon ? 3 : 2;
        if (data.points.size() <= fewest || index >= data.points.size()) {
            Transaction::refuse(
                fmt::format("This {} needs at least {} vertices", typeNameOf(element), fewest));
        }
        data.points.erase(data.points.begin() + static_cast<std::ptrdiff_t>(index));
        if (closes) {
            data.points.push_back(data.points.front());
        }
        if (data.type == ShapeType::Polygon) {
            makeClockwise(data.points);
        }
    });
}

} // namespace orb
