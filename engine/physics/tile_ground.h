#pragma once

#include "engine/physics/bodies.h"

#include <list>

namespace orb::physics {

/// The TileMaps of a StaticBody in Box2D. A chunk of cells gets its fixtures only once a Body or a ray comes
/// near it, so the cost of a step does not grow with the size of the map.
class TileGround {
public:
    /// `bodies` are those that can meet the tiles.
    TileGround(const World& world, b2World& box2d, const Units& units, BodyFactory& factory,
               std::list<LiveBody>& bodies)
        : world_(world), box2d_(box2d), units_(units), factory_(factory), bodies_(bodies) {}

    /// The IDs of the TileMaps that collide.
    std::vector<Id> maps() const;

    /// Follows `maps`, which were added, changed or removed, and wakes the Bodies near each change.
    void refit(const std::set<Id>& maps);
    /// Drops every fixture, so that each is made anew with the present Materials.
    void forgetFixtures();

    /// Makes the fixtures that Bodies can reach in a substep, and along their way for `seconds`. Call it with
    /// a whole step before each step, and with 0 before each further substep.
    void coverBodies(float seconds);
    /// Makes the fixtures within `reach` of a line, in pixels.
    void coverPath(Vec2 from, Vec2 to, double reach);

private:
    /// One Shape of a chunk, and its fixtures.
    struct Part {
        TileShape shape;
        std::vector<Pieces::iterator> pieces;
    };

    struct Chunk {
        b2Body* body = nullptr; ///< Null until the chunk has a fixture.
        std::vector<Part> parts;
        bool isNeeded = true;
    };

    struct LiveMap {
        ElementPtr element;
        CellLayout layout;
        double overhang = 0;
        Rect bounds = Rect::none();
        std::map<Cell, Chunk> chunks;
    };

    LiveMap liveMapOf(const Element& element) const;
    /// Returns false if the change is too large to follow cell by cell.
    bool followCells(LiveMap& map, const Element& now);
    void cover(LiveMap& map, Vec2 from, Vec2 to, double reach);
    void build(const LiveMap& map, Cell place, Chunk& chunk, bool wakes);
    void destroy(const Chunk& chunk);
    void forgetFixtures(LiveMap& map);
    void wakeBodiesIn(const Rect& area) const;
    void coverEachBody(float seconds);
    std::size_t chunkCount() const;

    const World& world_;
    b2World& box2d_;
    const Units& units_;
    BodyFactory& factory_;
    std::list<LiveBody>& bodies_;
    LiveBody owner_; ///< Stands for the StaticBody, as the owner of the fixtures.
    std::map<Id, LiveMap> maps_;
    std::size_t mostChunks_ = 0; ///< Past this many, those that no Body is near are dropped.
    bool isCoverageStale_ = false;
};

} // namespace orb::physics
