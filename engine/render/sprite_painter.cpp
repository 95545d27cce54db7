#include "engine/render/sprite_painter.h"

#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/render/tile_painter.h"

namespace orb {
namespace {

/// Past this many Sprites in view each is small, and soft edges would triple the triangles.
constexpr std::size_t mostSoftenedSprites = 4000;

class SpritePainter {
public:
    SpritePainter(const Scene& scene, GpuAssets& gpuAssets, ShapeFiller& filler, DrawList& list)
        : scene_(scene), gpuAssets_(gpuAssets), filler_(filler), list_(list) {}

    bool paint(const SceneLayer& layer) {
        zoom_ = length(layer.view.toPicture.xAxis);
        for (const Transform& toPicture : copiesOfLayer(scene_.world, layer.space, layer.view)) {
            const Placed placed = placeItems(scene_.world, layer.space, layer.items, toPicture, layer.opacity,
                                             scene_.showing, scene_.seconds);
            softens_ = placed.sprites.size() <= mostSoftenedSprites && !scene_.world.settings.isPixelArt;
            placed.forEach([&](const PlacedSprite& sprite) { paint(sprite); },
                           [&](const Puff& puff) { paint(puff, toPicture, layer.opacity); });
        }
        return isAnimated_;
    }

private:
    void paint(const PlacedSprite& sprite) {
        if (scene_.hiddenKinds.contains(sprite.element->kind())) {
            return;
        }
        if (sprite.element->is<TileMap>()) {
            isAnimated_ = paintTiles(scene_, sprite, gpuAssets_.textures(), list_) || isAnimated_;
            return;
        }
        draw(sprite);
        if (!sprite.element->as<Sprite>().text.empty()) {
            drawText(sprite);
        }
    }

    void paint(const Puff& puff, const Transform& toPicture, double opacity) {
        if (scene_.hiddenKinds.contains(Kind::Sprite) ||
            !toPicture.bounds(puff.reach().corners()).intersects(list_.clip())) {
            return;
        }
        const Emitter& emitter = *puff.emitter;
        isAnimated_ = isAnimated_ || puff.count > 0 || emitter.isOn;
        Paint paint{.isSmooth = !scene_.world.settings.isPixelArt, .blending = emitter.blending};
        if (!emitter.texture.empty()) {
            paint.texture = &gpuAssets_.textures().named(emitter.texture);
            paint.region = {0, 0, paint.texture->size.x, paint.texture->size.y};
        }
        forEachParticle(puff, scene_.seconds, [&](const Particle& particle) {
            const Transform unitToPicture = toPicture * particle.frame * Transform::translation({-0.5, -0.5});
            std::array corners = Rect{0, 0, 1, 1}.corners();
            std::ranges::transform(corners, corners.begin(), unitToPicture);
            if (boundsOf(corners).intersects(list_.clip())) {
                paint.color = particle.color;
                paint.color.alpha *= opacity;
                paint.toPlace = unitToPicture.inverse();
                list_.setPaint(paint);
                list_.fillConvex(corners);
            }
        });
    }

    /// `toPicture` maps the frame that `area`, the extent of the Sprite's picture, is given in.
    void setPaint(const PlacedSprite& placed, const Rect& area, const Transform& toPicture) {
        const auto& sprite = placed.element->as<Sprite>();
        Paint paint{.color = sprite.color,
                    .isSmooth = sprite.smooth && !scene_.world.settings.isPixelArt,
                    .blending = sprite.blending};
        const unsigned program = sprite.shader.empty() ? 0 : gpuAssets_.program(sprite.shader);
        if (!sprite.texture.empty() || program != 0) {
            const Vec2 repeats = repeatsOf(sprite, area);
            const Transform toUnit = (toPicture * unitTo(area)).inverse();
            const Transform toRepeats = unitToRepeats(sprite, area) * toUnit;
            paint.repeatsAcross = repeats.x > 1.001;
            paint.repeatsDown = repeats.y > 1.001;
            paint.shading = {program, scaled(repeats, flipsOf(sprite)), area.size()};
            paint.toPlace = program != 0 ? toUnit : toRepeats;
            if (!sprite.texture.empty()) {
                setTexture(paint, *placed.element, length(toRepeats.xAxis));
            }
        }
        paint.color.alpha *= placed.opacity;
        isAnimated_ = isAnimated_ || program != 0 || isAnimated(*placed.element);
        list_.setPaint(paint);
    }

    void setTexture(Paint& paint, const Element& element, double repeatsPerPixel) {
        const auto& sprite = element.as<Sprite>();
        paint.texture = &gpuAssets_.textures().named(sprite.texture);
        const Vec2 size = paint.texture->size;
        paint.region = {0, 0, size.x, size.y};
        if (paint.texture->isPlaceholder) {
            paint.color = {};
            paint.blending = Blending::Alpha;

            return;
        }
        paint.region = shownRegion(element, size, scene_.seconds);
        // In the atlas a tile cannot blend into its own far edge, which shows once it is magnified.
        if ((paint.repeatsAcross || paint.repeatsDown) && paint.isSmooth &&
            paint.region == Region{0, 0, size.x, size.y} && repeatsPerPixel * size.x < 0.5) {
            paint.texture = &gpuAssets_.textures().alone(sprite.texture);
        }
    }

    /// Draws the Sprite's text, which its Clip, flips and Shader do not affect.
    void drawText(const PlacedSprite& placed) {
        const auto& sprite = placed.element->as<Sprite>();
        Transform toPicture = placed.toPicture();
        const Rect area = spriteRect(*placed.element, *placed.parent);
        const Vec2 anchor = toPicture(area.at(sprite.textAnchor()));
        const double width = area.width() * (sprite.textScaling ? 1 : std::abs(sprite.scale.x));
        if (!sprite.textScaling) {
            toPicture = {normalized(toPicture.xAxis) * zoom_, normalized(toPicture.yAxis) * zoom_, {}};
        }
        toPicture.origin = anchor;
        const std::optional<Lettering> lettering = gpuAssets_.lettering(
            sprite, toPicture, list_.clip(), sprite.textWrap && width > 0 ? width : infinity);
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
        const Transform bodyToPicture = isCut ? placed.bodyToPicture() : Transform();
        if (isStrip(element, parent)) {
            drawStrip(placed, bodyToPicture);
            return;
        }
        const Transform toPicture = placed.toPicture();
        const Rect area = shownRect(element, parent, scene_.seconds);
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
                         followsShape(element, parent) ? PointSpan() : PointSpan(corners));
        } else {
            list_.fillConvex(corners);
            softenContour(list_, softens_ ? PointSpan(corners) : PointSpan());
        }
    }

    void drawStrip(const PlacedSprite& placed, const Transform& bodyToPicture) {
        const Strip strip = stripOf(*placed.element, *placed.parent);
        for (auto [corners, toBody] : strip.pieces) {
            std::ranges::transform(corners, corners.begin(), bodyToPicture);
            if (!boundsOf(corners).intersects(list_.clip())) {
                continue;
            }
            setPaint(placed, strip.area, bodyToPicture * toBody);
            list_.fillConvex(corners);
            list_.soften(corners[0], corners[1]);
            list_.soften(corners[2], corners[3]);
        }
    }

    const Scene& scene_;
    GpuAssets& gpuAssets_;
    ShapeFiller& filler_;
    DrawList& list_;
    double zoom_ = 1;
    bool softens_ = true;
    bool isAnimated_ = false;
};

} // namespace

bool paintSprites(const Scene& scene, const SceneLayer& layer, GpuAssets& gpuAssets, ShapeFiller& filler,
                  DrawList& list) {
    return SpritePainter(scene, gpuAssets, filler, list).paint(layer);
}

} // namespace orb
