#include "engine/render/shape_filler.h"

#include "engine/model/mechanics/faults.h"

namespace orb {
namespace {

/// A quick test that is exact only for a few corners, since a star passes it too.
bool isSmallAndConvex(const Points& corners) {
    const std::size_t count = corners.size();
    for (std::size_t i = 0; i < count && count <= 4; ++i) {
        if (turn(corners[i], corners[(i + 1) % count], corners[(i + 2) % count]) <= 0) {
            return false;
        }
    }
    return count <= 4;
}

} // namespace

PointSpan contourInPicture(const Element& shape, const Transform& bodyToPicture, Points& buffer) {
    buffer.clear();
    const auto& data = shape.as<Shape>();
    if (data.type == ShapeType::Segment) {
        buffer = {bodyToPicture(shape.position), bodyToPicture(shape.size)};
    } else if (data.type == ShapeType::Circle) {
        // Enough sides that none strays a sixth of a pixel from the circle.
        Vec2 spoke = bodyToPicture.vector({shape.size.x, 0});
        const int sides = static_cast<int>(std::clamp(5.5 * std::sqrt(length(spoke)), 8.0, 2048.0));
        const Transform step = Transform::pose({}, 360.0 / sides);
        for (int i = 0; i < sides; ++i, spoke = step(spoke)) {
            buffer.push_back(bodyToPicture(shape.position) + spoke);
        }
    } else {
        for (const Vec2 point : data.points) {
            buffer.push_back(bodyToPicture(shape.position + point));
        }
    }
    return buffer;
}

void softenContour(DrawList& list, PointSpan corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        list.soften(corners[i], corners[(i + 1) % corners.size()]);
    }
}

void ShapeFiller::fill(DrawList& list, const World& world, const Element& shape,
                       const Transform& bodyToPicture, bool softens, PointSpan window) {
    if (shape.as<Shape>().type == ShapeType::Circle || isSmallAndConvex(shape.as<Shape>().points)) {
        contourInPicture(shape, bodyToPicture, buffer_);
        if (!window.empty()) {
            buffer_ = clipped(buffer_, window);
        }
        list.fillConvex(buffer_);
        softenContour(list, softens ? PointSpan(buffer_) : PointSpan());
        return;
    }
    const Mesh& mesh = meshOf(world, shape);
    buffer_.resize(mesh.corners.size());
    std::ranges::transform(mesh.corners, buffer_.begin(),
                           bodyToPicture * Transform::translation(shape.position));
    for (const Triangle& triangle : mesh.triangles) {
        const std::array corners{buffer_[triangle[0]], buffer_[triangle[1]], buffer_[triangle[2]]};
        list.fillConvex(window.empty() ? PointSpan(corners) : PointSpan(clipped(corners, window)));
    }
    for (std::size_t i = 0; softens && i < buffer_.size(); ++i) {
        const Vec2 next = buffer_[(i + 1) % buffer_.size()];
        if (window.empty() || (contains(window, buffer_[i]) && contains(window, next))) {
            list.soften(buffer_[i], next);
        }
    }
}

void ShapeFiller::endFrame() {
    std::erase_if(meshes_, [](const auto& entry) { return !entry.second.isUsed; });
    for (auto& [shape, mesh] : meshes_) {
        mesh.isUsed = false;
    }
}

const ShapeFiller::Mesh& ShapeFiller::meshOf(const World& world, const Element& shape) {
    Mesh& mesh = meshes_[&shape];
    mesh.isUsed = true;
    if (!mesh.shape) {
        mesh.shape = world.share(shape.id);
        mesh.corners = shapeFault(shape) ? Points() : welded(shape.as<Shape>().points, true);
        mesh.triangles = mesh.corners.empty() ? std::vector<Triangle>() : triangulate(mesh.corners);
    }
    return mesh;
}

} // namespace orb
