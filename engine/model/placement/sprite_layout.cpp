#include "engine/model/placement/sprite_layout.h"

#include "engine/geometry/polygon.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"

namespace orb {

namespace {

constexpr double disabledOpacity = 0.35;

Vec2 onWholePixels(Vec2 point) {
    return {std::floor(point.x + 0.5), std::floor(point.y + 0.5)};
}

/// What `gather` works from, and what it has found.
struct Gathering {
    const World& world;
    const Showing& showing;
    Transform fromPicture;
    double seconds;
    Placed placed;
};

void gatherPuffs(Gathering& gathering, const Element& element, const Transform& frame, double depth) {
    const bool isPreviewed = gathering.showing.previewed.contains(element.id);
    const bool leavesTrail = gathering.showing.puffs && bodyOf(gathering.world, element.id)->is<Body>();
    for (std::size_t i = 0; i < element.attachments.size(); ++i) {
        const auto* emitter = std::get_if<Emitter>(&element.attachments[i]);
        if (emitter == nullptr || (leavesTrail && !emitter->follows)) {
            continue;
        }
        Puff puff{.emitter = {gathering.world.share(element.id), emitter},
                  .seed = emitterSeed(element.id, i),
                  .depth = depth + emitter->depth,
                  .frame = frame};
        if (isPreviewed && !emitter->isOn) {
            Emitter lit = *emitter;
            lit.isOn = true;
            puff.emitter = std::make_shared<const Emitter>(std::move(lit));
        }
        gathering.placed.puffs.push_back(
            streamBetween(puff, gathering.seconds - emitter->life, gathering.seconds));
        if (isPreviewed) {
            const double period = emitter->life + 0.4;
            const double round = std::floor(gathering.seconds / period);
            puff.start = round * period;
            puff.first = static_cast<std::int64_t>(round) * emitter->burst;
            puff.count = emitter->burst;
            gathering.placed.puffs.push_back(std::move(puff));
        }
    }
}

void gather(Gathering& gathering, PlacedSprite placed) {
    const World& world = gathering.world;
    const Showing& showing = gathering.showing;
    std::vector<PlacedSprite>& sprites = gathering.placed.sprites;
    const Element& element = *placed.element;
    const bool isBody = element.is<Body>();
    const bool isDisabled =
        isBody && (!element.as<Body>().enabled || showing.waitingPieces.contains(element.id));
    if (!element.visible || (isDisabled && !showing.showsDisabled)) {
        return;
    }
    placed.opacity *= isDisabled ? disabledOpacity : 1;
    if (element.is<Sprite>()) {
        placed.depth += element.as<Sprite>().depth;
        if (world.settings.isPixelArt) {
            // A Sprite that moves by parts of a pixel would shimmer.
            const Vec2 corner = placed.toPicture()(spriteRect(element, *placed.parent).topLeft());
            placed.parentToPicture.origin += onWholePixels(corner) - corner;
        }
        sprites.push_back(placed);
    } else if (element.is<TileMap>()) {
        placed.depth += element.as<TileMap>().depth;
        sprites.push_back(placed);
    }
    const auto pose = isBody ? showing.poses.find(element.id) : showing.poses.end();
    const auto frame = [&] {
        return pose != showing.poses.end() ? placed.parentToPicture * pose->second : placed.toPicture();
    };
    if (!element.attachments.empty() && !element.is<Joint>()) {
        gatherPuffs(gathering, element, gathering.fromPicture * frame(), placed.depth);
    }
    for (const Element* child : world.children(element.id)) {
        gather(gathering, {child, &element, frame(), placed.depth, placed.opacity});
    }
}

/// The Clip that the Sprite is playing, if that has frames.
const Clip* playingClipOf(const Element& sprite) {
    const std::string& name = sprite.as<Sprite>().playing;
    const Clip* clip = name.empty() ? nullptr : findClip(sprite, name);
    return clip != nullptr && clip->frameCount() > 0 ? clip : nullptr;
}

/// How far a strip's side lies from a corner, for a half thickness of 1. Sharp corners are blunted.
Vec2 mitre(Vec2 in, Vec2 out) {
    const Vec2 sum = perpendicular(in) + perpendicular(out);
    return sum * (2 / std::max(dot(sum, sum), 1.0));
}

/// Appends a line to the strip, continuing the picture from where the last line ended.
void addRun(Strip& strip, const Points& line) {
    const double half = strip.area.bottom;
    const std::size_t last = line.size() - 1;
    const bool isLoop = line.size() > 2 && line.front() == line.back();
    const auto along = [&](std::size_t edge) { return normalized(line[edge + 1] - line[edge]); };
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        const std::size_t wrapsBack = isLoop ? last - 1 : i;
        const std::size_t wrapsOn = isLoop ? 0 : i;
        const Vec2 start = mitre(along(i > 0 ? i - 1 : wrapsBack), along(i)) * half;
        const Vec2 end = mitre(along(i), along(i + 1 < last ? i + 1 : wrapsOn)) * half;
        strip.pieces.push_back({{line[i] - start, line[i + 1] - end, line[i + 1] + end, line[i] + start},
                                {along(i), perpendicular(along(i)), line[i] - along(i) * strip.area.right}});
        strip.area.right += distance(line[i], line[i + 1]);
    }
}

/// The runs of edges of a clockwise contour that face up, to within an angle.
std::vector<Points> upwardRuns(const Points& contour, double angle) {
    const std::size_t count = contour.size();
    const auto facesUp = [&](std::size_t edge) {
        return std::abs(angleOf(contour[(edge + 1) % count] - contour[edge % count])) <= angle + 1e-6;
    };
    std::size_t first = 0;
    while (first < count && facesUp(first)) {
        ++first;
    }
    std::vector<Points> runs;
    for (std::size_t edge = first; edge < first + count; ++edge) {
        if (!facesUp(edge)) {
            continue;
        }
        if (edge == first || !facesUp(edge - 1)) {
            runs.push_back({contour[edge % count]});
        }
        runs.back().push_back(contour[(edge + 1) % count]);
    }
    return runs;
}

/// The part of a region that is on the image; all of the image if there is no such part.
Region regionWithin(const std::optional<Region>& region, Vec2 size) {
    if (!region || region->width <= 0 || region->height <= 0 || region->x >= size.x || region->y >= size.y) {
        return {0, 0, size.x, size.y};
    }
    return {region->x, region->y, std::min(region->width, size.x - region->x),
            std::min(region->height, size.y - region->y)};
}

} // namespace

Transform PlacedSprite::toPicture() const {
    return parentToPicture * localFrame(*element);
}

void Placed::forEach(const std::function<void(const PlacedSprite&)>& visitSprite,
                     const std::function<void(const Puff&)>& visitPuff) const {
    auto puff = puffs.begin();
    for (const PlacedSprite& sprite : sprites) {
        for (; puff != puffs.end() && puff->depth < sprite.depth; ++puff) {
            visitPuff(*puff);
        }
        visitSprite(sprite);
    }
    std::for_each(puff, puffs.end(), visitPuff);
}

Placed placeItems(const World& world, Id space, const std::vector<const Element*>& items,
                  const Transform& toPicture, double opacity, const Showing& showing, double seconds) {
    Gathering gathering{world, showing, toPicture.inverse(), seconds};
    const Element* parent = nullptr;
    for (const Element* item : items) {
        parent = parent != nullptr && parent->id == item->parent ? parent : &world.at(item->parent);
        if (parent->visible) {
            gather(gathering, {item, parent, toPicture, 0, opacity});
        }
    }
    auto& [sprites, puffs] = gathering.placed;
    if (showing.puffs) {
        std::ranges::copy_if(*showing.puffs, std::back_inserter(puffs),
                             [&](const Puff& puff) { return puff.space == space; });
    }
    if (!std::ranges::is_sorted(sprites, {}, &PlacedSprite::depth)) {
        std::ranges::stable_sort(sprites, {}, &PlacedSprite::depth);
    }
    std::ranges::stable_sort(puffs, {}, &Puff::depth);
    return std::move(gathering.placed);
}

std::vector<Transform> copiesOfLayer(const World& world, Id space, const LayerView& view) {
    constexpr double mostEachWay = 32;
    Transform toPicture = view.toPicture;
    toPicture.origin = world.settings.isPixelArt ? onWholePixels(toPicture.origin) : toPicture.origin;
    const Vec2 period = world.settings.layerOf(space)->repeat;
    const Rect content = period == Vec2{} ? Rect::none() : treeBounds(world, world.at(space));
    if (content.isNone()) {
        return {toPicture};
    }
    const Rect seen = toPicture.inverse().bounds(view.clip.corners());
    // These are the shifts from `least` to `most`. If they are too many, those in the middle are kept.
    const auto shiftsWithin = [](double step, double least, double most) {
        std::vector<double> shifts;
        const double first =
            std::max(std::ceil(least / step), std::round((least + most) / 2 / step) - mostEachWay);
        for (int i = 0; step > 0 && i < 2 * mostEachWay && (first + i) * step <= most; ++i) {
            shifts.push_back((first + i) * step);
        }
        return step > 0 ? shifts : std::vector{0.0};
    };
    std::vector<Transform> copies;
    for (const double y : shiftsWithin(period.y, seen.top - content.bottom, seen.bottom - content.top)) {
        for (const double x : shiftsWithin(period.x, seen.left - content.right, seen.right - content.left)) {
            copies.push_back(toPicture * Transform::translation({x, y}));
        }
    }
    return copies;
}

Strip stripOf(const Element& sprite, const Element& shape) {
    const bool isClosed = shape.as<Shape>().hasArea();
    const Points contour = welded(contourOf(shape), isClosed);
    const double half = stripThickness(sprite) / 2;
    Strip strip{{0, -half, 0, half}};
    for (const Points& run :
         isClosed ? upwardRuns(contour, sprite.as<Sprite>().edgeAngle) : std::vector<Points>{contour}) {
        addRun(strip, run);
    }
    return strip;
}

Vec2 repeatsOf(const Sprite& sprite, const Rect& area) {
    return sprite.tileSize ? Vec2{area.width() / sprite.tileSize->x, area.height() / sprite.tileSize->y}
                           : sprite.textureTile;
}

Vec2 flipsOf(const Sprite& sprite) {
    return {sprite.flipHorizontal ? -1.0 : 1.0, sprite.flipVertical ? -1.0 : 1.0};
}

Transform unitToRepeats(const Sprite& sprite, const Rect& area) {
    return Transform::scaling(repeatsOf(sprite, area)) *
           Transform::scaling(flipsOf(sprite)).about({0.5, 0.5});
}

Transform unitTo(const Rect& area) {
    return {{area.width(), 0}, {0, area.height()}, area.topLeft()};
}

Region shownRegion(const Element& sprite, Vec2 imageSize, double seconds) {
    const auto& look = sprite.as<Sprite>();
    const Region sheet = regionWithin(look.textureRegion, imageSize);
    const Clip* clip = playingClipOf(sprite);
    if (clip == nullptr) {
        return look.frameOf(sheet, seconds);
    }
    const std::size_t frame = clip->frameAt(seconds - look.playingSince);
    if (clip->regions.empty()) {
        return Sprite{.frames = look.frames, .frame = static_cast<int>(clip->cells[frame])}.frameOf(sheet, 0);
    }
    const std::span box = std::span(clip->regions).subspan(4 * frame);
    return regionWithin(Region{box[0], box[1], box[2], box[3]}, imageSize);
}

Rect shownRect(const Element& sprite, const Element& parent, double seconds) {
    const Rect whole = spriteRect(sprite, parent);
    const Clip* clip = playingClipOf(sprite);
    if (clip == nullptr || clip->trims.size() < 4 * clip->frameCount()) {
        return whole;
    }
    const auto& look = sprite.as<Sprite>();
    const std::span trim = std::span(clip->trims).subspan(4 * clip->frameAt(seconds - look.playingSince));
    const Transform toWhole = unitTo(whole) * Transform::scaling(flipsOf(look)).about({0.5, 0.5});
    return Rect::between(toWhole({trim[0], trim[1]}), toWhole({trim[2], trim[3]}));
}

bool isAnimated(const Element& sprite) {
    const auto& look = sprite.as<Sprite>();
    const Clip* clip = playingClipOf(sprite);
    return clip != nullptr ? clip->frameCount() > 1 : look.frameRate != 0 && look.frames != Vec2{1, 1};
}

} // namespace orb
