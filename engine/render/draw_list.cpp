#include "engine/render/draw_list.h"

#include <bit>

namespace orb {
namespace {

std::array<float, 4> floats(Vec2 first, Vec2 second) {
    return {static_cast<float>(first.x), static_cast<float>(first.y), static_cast<float>(second.x),
            static_cast<float>(second.y)};
}

std::array<std::uint8_t, 4> tintOf(const Color& color) {
    const auto byte = [&](double part) {
        return static_cast<std::uint8_t>(std::lrint(part * color.alpha * 255));
    };
    return {byte(color.red), byte(color.green), byte(color.blue), byte(1)};
}

/// The coarsest mipmap that still has a texel for each pixel.
int mipmapLevel(const Paint& paint) {
    const Vec2 texels = scaled({paint.region.width, paint.region.height},
                               paint.shading.program != 0 ? paint.shading.repeats : Vec2{1, 1});
    const Vec2 across = scaled(paint.toPlace.xAxis, texels);
    const Vec2 down = scaled(paint.toPlace.yAxis, texels);
    const double squared = 1.1 * std::max(dot(across, across), dot(down, down));
    if (!(squared > 4)) {
        return 0;
    }
    // A part of a sheet stops at the level whose texels would straddle its edges.
    int coarsest = paint.texture->coarsestLevel;
    if (Vec2{paint.region.width, paint.region.height} != paint.texture->size) {
        for (const double edge : {paint.region.x, paint.region.y, paint.region.width, paint.region.height}) {
            coarsest = std::min(coarsest, std::max(1, std::countr_zero(static_cast<unsigned>(edge))));
        }
    }
    return std::min(std::ilogb(squared) / 2, coarsest);
}

} // namespace

void DrawList::start(Vec2 pictureSize) {
    vertices_.clear();
    shadings_.clear();
    indices_.clear();
    clip_ = Rect::between({}, pictureSize);
    safeArea_ = clip_.grown(4096);
    batches_.assign(1, {.clip = clip_});
}

void DrawList::setClip(const Rect& clip) {
    clip_ = clip;
    if (batches_.back().clip != clip) {
        batches_.push_back(
            {batches_.back().texture, clip, batches_.back().blending, batches_.back().program});
    }
}

void DrawList::setPaint(const Paint& paint) {
    painted_.tint = tintOf(paint.color);
    toPlace_ = paint.toPlace;
    shading_ = paint.shading;
    const Vec2 repeats{paint.repeatsAcross ? 1.0 : 0.0, paint.repeatsDown ? 1.0 : 0.0};
    dropsWholeRepeats_ = shading_.program == 0 ? repeats : Vec2{};
    const Batch& open = batches_.back();
    const unsigned texture = paint.texture != nullptr ? paint.texture->name : open.texture;
    if (texture != open.texture || paint.blending != open.blending || shading_.program != open.program) {
        batches_.push_back({texture, clip_, paint.blending, shading_.program});
    }
    if (paint.texture == nullptr) {
        painted_.sampling = {0, 0, -1, 0};
        return;
    }
    const Vec2 perTexel{1 / paint.texture->wholeSize.x, 1 / paint.texture->wholeSize.y};
    const Vec2 size{paint.region.width, paint.region.height};
    const int level = mipmapLevel(paint);
    // An image that is alone, and repeats, should blend into its own far edge.
    const Vec2 wraps = paint.isSmooth && size == paint.texture->wholeSize ? repeats : Vec2{};
    const Vec2 inset = (Vec2{1, 1} - wraps) * (0.5 * (1 << level));
    const double flags = repeats.x + 2 * repeats.y + (paint.isSmooth || level > 0 ? 0 : 4);
    painted_.region = floats(scaled(paint.texture->corner + Vec2{paint.region.x, paint.region.y}, perTexel),
                             scaled(size, perTexel));
    painted_.sampling = floats(scaled(perTexel, inset), {static_cast<double>(level), flags});
}

void DrawList::fillConvex(PointSpan corners) {
    const Rect box = boundsOf(corners);
    if (!box.intersects(clip_) || !std::isfinite(box.width() + box.height())) {
        return;
    }
    if (safeArea_.contains(box)) {
        addFan(corners);
    } else {
        addFan(clipped(corners, clip_.grown(8).corners()));
    }
}

void DrawList::soften(Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const auto shown = std::min(std::abs(along.x), std::abs(along.y)) > 0.01
                           ? cutToBox(from, to, clip_.grown(2))
                           : std::nullopt;
    if (!shown) {
        return;
    }
    const Vec2 outward = -perpendicular(normalized(along));
    addFan(std::array{shown->first, shown->second, shown->second + outward, shown->first + outward});
    vertices_[vertices_.size() - 1].tint = {};
    vertices_[vertices_.size() - 2].tint = {};
}

void DrawList::addFan(PointSpan corners) {
    if (corners.size() < 3) {
        return;
    }
    // Whole repeats make no difference, and would use up the floats' precision.
    const Vec2 first = toPlace_(corners[0]);
    const Vec2 wholeRepeats = scaled({std::floor(first.x), std::floor(first.y)}, dropsWholeRepeats_);
    const auto base = static_cast<std::uint32_t>(vertices_.size());
    for (const Vec2 corner : corners) {
        vertices_.emplace_back(painted_).positionAndPlace = floats(corner, toPlace_(corner) - wholeRepeats);
    }
    if (shading_.program != 0) {
        shadings_.resize(vertices_.size(), floats(shading_.repeats, shading_.size));
    }
    for (std::uint32_t i = 2; i < corners.size(); ++i) {
        indices_.push_back(base);
        indices_.push_back(base + i - 1);
        indices_.push_back(base + i);
    }
    batches_.back().indexCount += 3 * (corners.size() - 2);
}

std::optional<std::pair<Vec2, Vec2>> cutToBox(Vec2 from, Vec2 to, const Rect& box) {
    const Rect own = Rect::between(from, to);
    if (box.contains(own)) {
        return std::pair(from, to);
    }
    if (!box.intersects(own)) {
        return std::nullopt;
    }
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double end, double low, double high) {
        if (start != end) {
            const double atLow = (low - start) / (end - start);
            const double atHigh = (high - start) / (end - start);
            enters = std::max(enters, std::min(atLow, atHigh));
            leaves = std::min(leaves, std::max(atLow, atHigh));
        }
    };
    narrow(from.x, to.x, box.left, box.right);
    narrow(from.y, to.y, box.top, box.bottom);
    return enters < leaves ? std::optional(std::pair(lerp(from, to, enters), lerp(from, to, leaves)))
                           : std::nullopt;
}

} // namespace orb
