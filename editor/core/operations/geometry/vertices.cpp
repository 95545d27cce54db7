#include "editor/core/operations/geometry/vertices.h"

#include "editor/core/operations/elements/remove.h"
#include "editor/core/operations/elements/tidy.h"
#include "editor/core/operations/geometry/reshape.h"
#include "engine/geometry/convex_limit.h"
#include "engine/model/placement/placement.h"

namespace orb {

namespace {

/// Lets `change` work on the outline of a Polygon or a Chain, in its own coordinates.
void editSpline(Transaction& edit, Id shape, const std::function<void(Spline&)>& change) {
    edit.modify(shape, [&](Element& element) {
        Spline spline = splineOf(element.as<Shape>());
        change(spline);
        setSpline(element.as<Shape>(), std::move(spline));
    });
}

/// Returns the place nearest to `wanted`, on the way there, at which a knot leaves a convex curve convex.
Vec2 furthestConvexPlace(Spline spline, std::size_t index, Vec2 wanted) {
    Vec2 allowed = spline.knots[index].at;
    spline.knots[index].at = wanted;
    for (int halving = 0; halving < 16 && allowed != wanted; ++halving) {
        (isConvex(spline.flattened()) ? allowed : wanted) = spline.knots[index].at;
        spline.knots[index].at = tidy(lerp(allowed, wanted, 0.5));
    }
    return allowed;
}

} // namespace

Points verticesOf(const World& world, const Element& shape) {
    if (shape.as<Shape>().type == ShapeType::Circle) {
        return {};
    }
    if (shape.as<Shape>().type == ShapeType::Segment) {
        return frameOf(world, shape.parent).map(contourOf(shape));
    }
    Points points;
    std::ranges::transform(splineOf(shape.as<Shape>()).knots, std::back_inserter(points), &Knot::at);
    return frameOf(world, shape.parent).map(localFrame(shape).map(points));
}

void moveVertex(Transaction& edit, Id shape, std::size_t index, Vec2 point) {
    const World& world = edit.world();
    const auto& data = world.at(shape).as<Shape>();
    if (data.type == ShapeType::Segment) {
        edit.modify(shape, [&](Element& element) {
            (index == 0 ? element.position : element.size) =
                tidy(frameOf(world, element.parent).inverse()(point));
        });
        return;
    }
    editSpline(edit, shape, [&](Spline& spline) {
        Vec2 local = tidy(frameOf(world, shape).inverse()(point));
        if (data.type == ShapeType::Polygon && edit.constrainsPolygons() && isConvex(data.points)) {
            local = spline.isCurved()
                        ? furthestConvexPlace(spline, index, local)
                        : tidyIfMoved(data.points[index], nearestConvexPlace(data.points, index, local));
        }
        spline.knots[index].at = local;
    });
}

std::size_t insertVertex(Transaction& edit, Id shape, Vec2 point) {
    const Vec2 local = frameOf(edit.world(), shape).inverse()(point);
    if (edit.world().at(shape).as<Shape>().type == ShapeType::Segment) {
        edit.modify(shape, [&](Element& element) {
            element.as<Shape>().type = ShapeType::Chain;
            element.as<Shape>().points = {{}, tidy(element.size - element.position)};
            element.size = {};
        });
    }
    std::size_t index = 0;
    editSpline(edit, shape, [&](Spline& spline) {
        if (spline.knots.size() < 2) {
            Transaction::refuse("This Shape has no edge to put a vertex on");
        }
        index = spline.insertNear(local);
        spline.knots[index].at = tidy(spline.knots[index].at);
        if (spline.isCurved()) {
            spline = spline.mapped({}); // Rounds the tangents.
        }
    });
    return index;
}

void setSmooth(Transaction& edit, Id shape, const std::set<std::size_t>& indices, bool isSmooth) {
    if (!edit.world().at(shape).as<Shape>().hasPoints()) {
        Transaction::refuse("Only the vertices of a Polygon or a Chain can be smooth");
    }
    editSpline(edit, shape, [&](Spline& spline) {
        for (const std::size_t index : indices) {
            spline.knots[index] = {spline.knots[index].at, isSmooth};
        }
    });
}

void setSelectionSmooth(Transaction& edit, const Ids& roots, bool isSmooth) {
    const World& world = edit.world();
    const Selection& selection = edit.selectionAtStart();
    std::set<VertexId> chosen = selection.vertices;
    if (const Element* shape = selection.vertex ? handledShapeOf(world, selection) : nullptr) {
        chosen.insert({shape->id, *selection.vertex});
    }
    for (const Id shape : chosen.empty() ? shapesAmong(world, roots) : Ids()) {
        for (std::size_t i = splineOf(world.at(shape).as<Shape>()).knots.size(); i > 0; --i) {
            chosen.insert({shape, i - 1});
        }
    }
    if (chosen.empty()) {
        Transaction::refuse("Select Polygons or Chains first");
    }
    for (const auto& [shape, indices] : verticesByShape(world, chosen)) {
        setSmooth(edit, shape, indices, isSmooth);
    }
}

std::array<std::optional<Vec2>, 2> tangentEndsOf(const World& world, const Element& shape,
                                                 std::size_t index) {
    const Spline spline = splineOf(shape.as<Shape>());
    if (index >= spline.knots.size()) {
        return {};
    }
    const auto endOf = [&](Vec2 tangent) {
        return tangent == Vec2{} ? std::nullopt
                                 : std::optional(frameOf(world, shape.id)(spline.knots[index].at + tangent));
    };
    return {endOf(spline.tangentsAt(index).before), endOf(spline.tangentsAt(index).after)};
}

void moveTangent(Transaction& edit, Id shape, std::size_t index, bool isAfter, Vec2 point, bool breaks) {
    const Vec2 local = frameOf(edit.world(), shape).inverse()(point);
    editSpline(edit, shape, [&](Spline& spline) {
        Knot& knot = spline.knots[index];
        const Tangents present = spline.tangentsAt(index);
        const Vec2 moved = tidy(local - knot.at);
        const Vec2 stays = isAfter ? present.before : present.after;
        knot.isSmooth = knot.isSmooth && !breaks;
        const Vec2 other =
            tidy(knot.isSmooth && moved != Vec2{} ? normalized(moved) * -length(stays) : stays);
        knot.tangents = isAfter ? Tangents{other, moved} : Tangents{moved, other};
    });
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
        Spline spline = splineOf(shape);
        for (const std::size_t index : indices) {
            Vec2& point = shape.hasPoints() ? spline.knots[index].at
                          : index == 0      ? element.position
                                            : element.size;
            point = tidyIfMoved(point, point + local);
        }
        setSpline(shape, std::move(spline));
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
    editSpline(edit, shape, [&](Spline& spline) {
        const std::size_t fewest = spline.isClosed ? 3 : 2;
        if (spline.knots.size() <= fewest || index >= spline.knots.size()) {
            Transaction::refuse(fmt::format("This {} needs at least {} vertices",
                                            typeNameOf(edit.world().at(shape)), fewest));
        }
        spline.knots.erase(spline.knots.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

} // namespace orb
