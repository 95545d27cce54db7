#include "engine/physics/tile_ground.h"

#include "engine/physics/divergence.h"
#include "engine/physics/fixtures.h"

namespace orb::physics {
namespace {

/// Whether two versions of a TileMap collide alike wherever they have the same tiles.
bool differOnlyInCells(const Element& before, const Element& after) {
    TileMap map = before.as<TileMap>();
    const auto& wanted = after.as<TileMap>();
    std::tie(map.cells, map.color, map.depth, map.blending, map.order) =
        std::tie(wanted.cells, wanted.color, wanted.depth, wanted.blending, wanted.order);
    return before.position == after.position && map == wanted;
}

} // namespace

std::vector<Id> TileGround::maps() const {
    const auto ids = std::views::keys(maps_);
    return {ids.begin(), ids.end()};
}

void TileGround::refit(const std::set<Id>& maps) {
    for (const Id id : maps) {
        const Element* now = world_.find(id);
        if (const auto known = maps_.find(id); known != maps_.end()) {
            if (now != nullptr && followCells(known->second, *now)) {
                continue;
            }
            wakeBodiesIn(known->second.bounds);
            forgetFixtures(known->second);
            maps_.erase(known);
        }
        if (now != nullptr && now->as<TileMap>().collision != TileCollision::None) {
            if (owner_.body == nullptr) {
                owner_.authored = world_.share(now->parent);
                owner_.body = box2d_.CreateBody(&owner_.start);
            }
            wakeBodiesIn(maps_.emplace(id, liveMapOf(*now)).first->second.bounds);
            isCoverageStale_ = true;
        }
    }
}

void TileGround::forgetFixtures() {
    for (LiveMap& map : std::views::values(maps_)) {
        forgetFixtures(map);
    }
}

void TileGround::coverBodies(float seconds) {
    constexpr std::size_t fewChunks = 256;
    if (maps_.empty()) {
        return;
    }
    if (seconds == 0 || chunkCount() <= std::max(mostChunks_, fewChunks)) {
        coverEachBody(seconds);
        return;
    }
    for (LiveMap& map : std::views::values(maps_)) {
        for (Chunk& chunk : std::views::values(map.chunks)) {
            chunk.isNeeded = false;
        }
    }
    isCoverageStale_ = true;
    coverEachBody(seconds);
    for (LiveMap& map : std::views::values(maps_)) {
        std::erase_if(map.chunks, [&](const auto& entry) {
            if (!entry.second.isNeeded) {
                destroy(entry.second);
            }
            return !entry.second.isNeeded;
        });
    }
    mostChunks_ = 2 * chunkCount();
}

void TileGround::coverPath(Vec2 from, Vec2 to, double reach) {
    if (std::isfinite(distance(from, to) + reach)) {
        for (LiveMap& map : std::views::values(maps_)) {
            cover(map, from, to, reach);
        }
    }
}

TileGround::LiveMap TileGround::liveMapOf(const Element& element) const {
    const TileGeometry geometry(world_, element.as<TileMap>());
    return {world_.share(element.id), geometry.layout, geometry.overhang(),
            tileMapFrame(element).bounds(geometry.bounds().corners())};
}

bool TileGround::followCells(LiveMap& map, const Element& now) {
    constexpr std::size_t mostAtOnce = 64;
    const std::vector<Cell> changed =
        now.as<TileMap>().cells.chunksThatDiffer(map.element->as<TileMap>().cells);
    if (changed.size() > mostAtOnce || !differOnlyInCells(*map.element, now)) {
        return false;
    }
    map.element = world_.share(now.id);
    for (const Cell place : changed) {
        const Rect box = map.layout.boxOf(TileGrid::cellsOfChunk(place)).grown(map.overhang);
        map.bounds.include(tileMapFrame(now).bounds(box.corners()));
        build(map, place, map.chunks[place], true);
    }
    return true;
}

/// A long line is halved, so that only the chunks along it are made, and not all those in the box round it.
void TileGround::cover(LiveMap& map, Vec2 from, Vec2 to, double reach) {
    const Rect area = Rect::between(from, to).grown(reach);
    if (!area.intersects(map.bounds)) {
        return;
    }
    const Rect own = tileMapFrame(*map.element).inverse().bounds(area.corners());
    const CellBox cells = map.layout.cellsUnder(own.grown(map.overhang));
    if (std::min(cells.width(), cells.height()) > TileGrid::chunkSide &&
        distance(from, to) > std::max(reach, units_.pixelsPerMetre)) {
        cover(map, from, lerp(from, to, 0.5), reach);
        cover(map, lerp(from, to, 0.5), to, reach);
        return;
    }
    for (const Cell place : map.element->as<TileMap>().cells.chunksIn(cells)) {
        const auto [chunk, isNew] = map.chunks.try_emplace(place);
        chunk->second.isNeeded = true;
        if (isNew) {
            build(map, place, chunk->second, false);
        }
    }
}

/// A Shape that has not changed keeps its fixtures, and so its contacts.
void TileGround::build(const LiveMap& map, Cell place, Chunk& chunk, bool wakes) {
    std::vector<TileShape> shapes = tileShapesOf(world_, *map.element, place);
    std::erase_if(chunk.parts, [&](const Part& part) {
        if (const auto same = std::ranges::find(shapes, part.shape); same != shapes.end()) {
            shapes.erase(same);
            return false;
        }
        for (const auto piece : part.pieces) {
            wakeAllNear(*piece->second.fixture);
            chunk.body->DestroyFixture(piece->second.fixture);
            owner_.pieces.erase(piece);
        }
        return true;
    });
    // Each chunk has a body at its own corner, where floats are finest.
    const Vec2 origin =
        tileMapFrame(*map.element)(map.layout.boxOf(TileGrid::cellsOfChunk(place).first).topLeft());
    if (chunk.body == nullptr && !shapes.empty()) {
        b2BodyDef definition;
        definition.position = units_.point(origin);
        chunk.body = box2d_.CreateBody(&definition);
    }
    for (const TileShape& shape : shapes) {
        chunk.parts.push_back(
            {shape, factory_.attach(world_, *map.element, shape, origin, owner_, *chunk.body)});
        for (const auto piece : chunk.parts.back().pieces) {
            if (wakes) {
                wakeAllNear(*piece->second.fixture);
            }
        }
    }
}

void TileGround::destroy(const Chunk& chunk) {
    if (chunk.body != nullptr) {
        box2d_.DestroyBody(chunk.body);
    }
    for (const Part& part : chunk.parts) {
        for (const auto piece : part.pieces) {
            owner_.pieces.erase(piece);
        }
    }
}

void TileGround::forgetFixtures(LiveMap& map) {
    for (const Chunk& chunk : std::views::values(map.chunks)) {
        destroy(chunk);
    }
    map.chunks.clear();
    isCoverageStale_ = true;
}

void TileGround::wakeBodiesIn(const Rect& area) const {
    for (b2Fixture* fixture :
         fixturesIn(box2d_, {units_.point(area.topLeft()), units_.point(area.at({1, 1}))})) {
        fixture->GetBody()->SetAwake(true);
    }
}

/// A sleeping Body is covered too, since a hit can wake it in the middle of a substep.
void TileGround::coverEachBody(float seconds) {
    const double stride = (b2_maxTranslation + 0.25) * units_.pixelsPerMetre;
    const bool isStale = std::exchange(isCoverageStale_, false);
    for (LiveBody& live : bodies_) {
        live.tilesCovered = isStale ? Rect::none() : live.tilesCovered;
        const b2Body& body = *live.body;
        const bool mayMove =
            (live.isDynamic() || live.role == BodyRole::Manual) && body.IsEnabled() && isFinite(body);
        if (!mayMove || (!body.IsAwake() && !live.tilesCovered.isNone())) {
            continue;
        }
        // The Body stays within this distance of its centre, however it turns.
        const b2AABB box = boxOf(body);
        const b2Vec2 centre = body.GetPosition();
        const double reach =
            length(units_.pixels(b2Max(box.upperBound - centre, centre - box.lowerBound))) + stride;
        const Vec2 from = units_.origin + units_.pixels(centre);
        const Vec2 to = from + units_.pixels(body.GetLinearVelocity()) * seconds;
        if (!live.tilesCovered.contains(Rect::between(from, to).grown(reach))) {
            live.tilesCovered = Rect::around(from, reach + stride / 2);
            coverPath(from, to, reach + stride / 2);
        }
    }
}

std::size_t TileGround::chunkCount() const {
    std::size_t count = 0;
    for (const LiveMap& map : std::views::values(maps_)) {
        count += map.chunks.size();
    }
    return count;
}

} // namespace orb::physics
