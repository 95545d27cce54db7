#include "engine/render/sprite_painter.h"

#include "engine/model/placement.h"
#include "engine/model/tree.h"

namespace orb {
namespace {

/// Past this many Sprites in view each is small, and soft edges would triple the triangles.
constexpr std::size_t mostSoftenedSprites = 4000;

struct PlacedSprite {
    const Element* element;
    const Element* parent;
    Transform parentToPicture;
    double depth;
    double opacity;
};

/// How far a strip's side lies from a corner, for a half thickness of 1. Sharp corners are blunted.
Vec2 mitre(Vec2 in, Vec2 out) {
    const Vec2 sum = perpendicular(in) + perpendicular(out);
    return sum * (2 / std::max(dot(sum, sum), 1.0));
}

/// The part of a region that is on the image; all of the image if there is no such part.
Region regionWithin(const std::optional<Region>& region, Vec2 size) {
    if (!region || region->width <= 0 || region->height <= 0 || region->x >= size.x || region->y >= size.y) {
        return {0, 0, size.x, size.y};
    }
    return {region->x, region->y, std::min(region->width, size.x - region->x),
            std::min(region->height, size.y - region->y)};
}

class SpritePainter {
public:
    SpritePainter(const Scene& scene, Library& library, ShapeFiller& filler, DrawList& list)
        : scene_(scene), library_(library), filler_(filler), list_(list) {}

    bool paint(const SceneLayer& layer) {
        zoom_ = length(layer.view.toPicture.xAxis);
        const Element* parent = nullptr;
        for (const Element* item : layer.items) {
            parent =
                parent != nullptr && parent->id == item->parent ? parent : &scene_.world.at(item->parent);
            if (parent->visible) {
                gather(*item, {nullptr, parent, layer.view.toPicture, 0, layer.opacity});
            }
        }
        if (!std::ranges::is_sorted(sprites_, {}, &PlacedSprite::depth)) {
            std::ranges::stable_sort(sprites_, {}, &PlacedSprite::depth);
        }
        softens_ = sprites_.size() <= mostSoftenedSprites;
        for (const PlacedSprite& sprite : sprites_) {
            draw(sprite);
            if (!sprite.element->as<Sprite>().text.empty()) {
                drawText(sprite);
            }
        }
        return isAnimated_;
    }

private:
    void gather(const Element& element, PlacedSprite placed) {
        const bool isDisabled =
            element.is<Body>() && (!element.as<Body>().enabled || scene_.waitingPieces.contains(element.id));
        if (!element.visible || (isDisabled && !scene_.ink)) {
            return;
        }
        placed.element = &element;
        placed.opacity *= isDisabled ? 0.35 : 1;
        if (element.is<Sprite>()) {
            placed.depth += element.as<Sprite>().depth;
            sprites_.push_back(placed);
        }
        for (const Element* child : scene_.world.children(element.id)) {
            gather(*child, {nullptr, &element, placed.parentToPicture * localFrame(element), placed.depth,
                            placed.opacity});
        }
    }

    /// `toPicture` maps the frame that `area`, the extent of the Sprite's picture, is given in.
    void setPaint(const PlacedSprite& placed, const Rect& area, const Transform& toPicture) {
        const auto& sprite = placed.element->as<Sprite>();
        Paint paint{.color = sprite.color, .isSmooth = sprite.smooth, .blending = sprite.blending};
        const unsigned program = sprite.shader.empty() ? 0 : library_.program(sprite.shader);
        if (!sprite.texture.empty() || program != 0) {
            const Vec2 repeats =
                sprite.tileSize ? Vec2{area.width() / sprite.tileSize->x, area.height() / sprite.tileSize->y}
                                : sprite.textureTile;
            const Vec2 flips{sprite.flipHorizontal ? -1.0 : 1.0, sprite.flipVertical ? -1.0 : 1.0};
            const Transform toUnit = (toPicture * Transform::pose(area.topLeft(), 0, area.size())).inverse();
            const Transform toRepeats =
                Transform::scaling(repeats) * Transform::scaling(flips).about({0.5, 0.5}) * toUnit;
            paint.repeatsAcross = repeats.x > 1.001;
            paint.repeatsDown = repeats.y > 1.001;
            paint.shading = {program, scaled(repeats, flips), area.size()};
            paint.toPlace = program != 0 ? toUnit : toRepeats;
            if (!sprite.texture.empty()) {
                setTexture(paint, sprite, length(toRepeats.xAxis));
            }
        }
        paint.color.alpha *= placed.opacity;
        isAnimated_ = isAnimated_ || program != 0 || (sprite.frameRate != 0 && sprite.frames != Vec2{1, 1});
        list_.setPaint(paint);
    }

    void setTexture(Paint& paint, const Sprite& sprite, double repeatsPerPixel) {
        paint.texture = &library_.textures().named(sprite.texture);
        const Vec2 size = paint.texture->size;
        paint.region = {0, 0, size.x, size.y};
        if (paint.texture->isPlaceholder) {
            paint.color = {};
            paint.blending = Blending::Alpha;

            return;
        }
        paint.region = sprite.frameOf(regionWithin(sprite.textureRegion, size), scene_.seconds);
        // In the atlas a tile cannot blend into its own far edge, which shows once it is magnified.
        if ((paint.repeatsAcross || paint.repeatsDown) && paint.isSmooth &&
            paint.region == Region{0, 0, size.x, size.y} && repeatsPerPixel * size.x < 0.5) {
            paint.texture = &library_.textures().alone(sprite.texture);
        }
    }

    /// The Sprite's Clip, flips and Shader leave its text alone.
    void drawText(const PlacedSprite& placed) {
        const auto& sprite = placed.element->as<Sprite>();
        Transform toPicture = placed.parentToPicture * localFrame(*placed.element);
        const Vec2 anchor = toPicture(spriteRect(*placed.element, *placed.parent).at(sprite.textAnchor()));
        if (!sprite.textScaling) {
            toPicture = {normalized(toPicture.xAxis) * zoom_, normalized(toPicture.yAxis) * zoom_, {}};
        }
        toPicture.origin = anchor;
        const std::optional<Lettering> lettering = library_.lettering(sprite, toPicture, list_.clip());
        if (!lettering) {
            return;
        }
        const double alpha = sprite.textColor.alpha * sprite.color.alpha * placed.opacity;
        const Vec2 size = lettering->texture.size;
        for (const bool isShadow : {true, false}) {
            const Transform unitToPicture =
                Transform::translation(isShadow ? lettering->shadowOffset : Vec2{}) * lettering->toPicture *
                Transform::scaling(size);
            const Color color =
                isShadow ? Color{0, 0, 0, 0.6 * alpha}
                         : Color{sprite.textColor.red, sprite.textColor.green, sprite.textColor.blue, alpha};
            list_.setPaint({.color = color,
                            .texture = &lettering->texture,
                            .region = {0, 0, size.x, size.y},
                            .toPlace = unitToPicture.inverse(),
                            .blending = sprite.blending});
            list_.fillConvex(unitToPicture.map(Rect{0, 0, 1, 1}.corners()));
        }
    }

    void draw(const PlacedSprite& placed) {
        const Element& element = *placed.element;
        const Element& parent = *placed.parent;
        const bool isCut = isClipped(element, parent);
        const Transform bodyToPicture =
            isCut ? placed.parentToPicture * Transform::translation(-parent.position) : Transform();
        if (isCut && !parent.as<Shape>().hasArea()) {
            drawStrip(placed, bodyToPicture);
            return;
        }
        const Transform toPicture = placed.parentToPicture * localFrame(element);
        const Rect area = spriteRect(element, parent);
        std::array corners = area.corners();
        std::ranges::transform(corners, corners.begin(), toPicture);
        if (!(area.width() > 0 && area.height() > 0) || !boundsOf(corners).intersects(list_.clip())) {
            return;
        }
        if (toPicture.determinant() < 0) {
            std::ranges::reverse(corners);
        }
        setPaint(placed, area, toPicture);
        if (isCut) {
            filler_.fill(list_, scene_.world, parent, bodyToPicture, softens_,
                         followsShape(element, parent) ? Outline() : Outline(corners));
        } else {
            list_.fillConvex(corners);
            softenOutline(list_, softens_ ? Outline(corners) : Outline());
        }
    }

    /// The picture runs along the line, as if that were pulled straight.
    void drawStrip(const PlacedSprite& placed, const Transform& bodyToPicture) {
        const Points line = welded(outlineOf(*placed.parent), false);
        const double half = stripThickness(*placed.element) / 2;
        const std::size_t last = line.size() - 1;
        const bool isLoop = line.size() > 2 && line.front() == line.back();
        const auto along = [&](std::size_t edge) { return normalized(line[edge + 1] - line[edge]); };
        double total = 0;
        for (std::size_t i = 1; i < line.size(); ++i) {
            total += distance(line[i - 1], line[i]);
        }
        double travelled = 0;
        for (std::size_t i = 0; i + 1 < line.size(); travelled += distance(line[i], line[i + 1]), ++i) {
            const Vec2 start = mitre(along(i > 0 ? i - 1 : isLoop ? last - 1 : i), along(i)) * half;
            const Vec2 end = mitre(along(i), along(i + 1 < last ? i + 1 : isLoop ? 0 : i)) * half;
            std::array corners{line[i] - start, line[i + 1] - end, line[i + 1] + end, line[i] + start};
            std::ranges::transform(corners, corners.begin(), bodyToPicture);
            if (!boundsOf(corners).intersects(list_.clip())) {
                continue;
            }
            setPaint(placed, {0, -half, total, half},
                     bodyToPicture *
                         Transform{along(i), perpendicular(along(i)), line[i] - along(i) * travelled});
            list_.fillConvex(corners);
            list_.soften(corners[0], corners[1]);
            list_.soften(corners[2], corners[3]);
        }
    }

    const Scene& scene_;
    Library& library_;
    ShapeFiller& filler_;
    DrawList& list_;
    std::vector<PlacedSprite> sprites_;
    double zoom_ = 1;
    bool softens_ = true;
    bool isAnimated_ = false;
};

} // namespace

bool paintSprites(const Scene& scene, const SceneLayer& layer, Library& library, ShapeFiller& filler,
                  DrawList& list) {
    return SpritePainter(scene, library, filler, list).paint(layer);
}

} // namespace orb
