#include "engine/physics/ground.h"

#include "engine/model/mechanics/faults.h"
#include "engine/model/placement/placement.h"
#include "engine/physics/fixtures.h"

namespace orb::physics {

namespace {

/// One body for each fixture makes an idle step slow, and one for all makes removal quadratic.
constexpr std::size_t fixturesInAChunk = 128;
/// In metres. At this distance from its body, a vertex is off by up to 0.015 mm.
constexpr float furthestChunk = 500;

/// A place on a Z-order curve. Box2D builds its tree far faster from neighbours than from a shuffle.
std::uint64_t spatialKey(b2Vec2 point) {
    const auto x = static_cast<std::uint64_t>(point.x + 2 * most::length);
    const auto y = static_cast<std::uint64_t>(point.y + 2 * most::length);
    std::uint64_t key = 0;
    for (unsigned bit = 0; bit < 26; ++bit) {
        key |= (x >> bit & 1U) << (2 * bit) | (y >> bit & 1U) << (2 * bit + 1);
    }
    return key;
}

} // namespace

Ground::Ground(b2World& box2d, const Units& units, BodyFactory& factory, LiveBody& live)
    : box2d_(box2d), units_(units), factory_(factory), live_(live) {
    live.body = box2d.CreateBody(&live.start);
}

void Ground::refit(const World& world, const std::set<Id>& shapes) {
    // An edge knows where its neighbours lead, so the neighbours are recreated too.
    std::set<Id> remade = linesMeeting(shapes);
    for (const Id id : shapes) {
        noteEnds(world, id);
    }
    remade.merge(linesMeeting(shapes));
    remade.insert(shapes.begin(), shapes.end());
    std::set<Id> known = linesMeeting(remade);
    known.insert(remade.begin(), remade.end());

    std::vector<const Element*> elements;
    for (const Id id : known) {
        if (const Element* shape = world.find(id); shape != nullptr && !shapeFault(*shape)) {
            elements.push_back(shape);
        }
    }
    std::ranges::stable_sort(elements, {}, &Element::order);
    std::vector<Collider> colliders = smoothColliders(elements, units_);
    std::erase_if(colliders, [&](const Collider& collider) { return !remade.contains(collider.shape->id); });
    for (const Id id : remade) {
        remove(id);
    }
    add(world, colliders);
    isBuilt_ = true;
}

std::set<Id> Ground::followOrigin() {
    oldAnchors_.push_back(std::exchange(live_.body, box2d_.CreateBody(&live_.start)));
    std::erase_if(oldAnchors_, [&](b2Body* anchor) {
        const bool isSpare = anchor->GetJointList() == nullptr;
        if (isSpare) {
            box2d_.DestroyBody(anchor);
        }
        return isSpare;
    });
    chunk_ = nullptr;
    std::set<Id> coarse;
    for (const auto& [id, piece] : live_.pieces) {
        if (piece.fixture->GetBody()->GetPosition().Length() > furthestChunk) {
            coarse.insert(coarse.end(), id);
        }
    }
    return coarse;
}

void Ground::noteEnds(const World& world, Id shape) {
    if (const auto old = ends_.extract(shape)) {
        for (const Vec2 end : old.mapped()) {
            linesAt_.erase({end, shape});
        }
    }
    const Element* element = world.find(shape);
    const Points line =
        element != nullptr && !element->as<Shape>().hasArea() ? contourOf(*element) : Points();
    if (line.empty()) {
        return;
    }
    const auto rounded = [step = weldDistance * units_.pixelsPerMetre](Vec2 point) {
        return Vec2{std::round(point.x / step), std::round(point.y / step)};
    };
    ends_[shape] = {rounded(line.front()), rounded(line.back())};
    for (const Vec2 end : ends_[shape]) {
        linesAt_.emplace(end, shape);
    }
}

std::set<Id> Ground::linesMeeting(const std::set<Id>& shapes) const {
    std::set<Id> lines;
    if (!isBuilt_) {
        return lines; // The first build makes every line anyway.
    }
    std::set<Vec2> points;
    for (const Id shape : shapes) {
        if (const auto found = ends_.find(shape); found != ends_.end()) {
            points.insert(found->second.begin(), found->second.end());
        }
    }
    for (const Vec2 point : points) {
        for (auto line = linesAt_.lower_bound({point, Id::None});
             line != linesAt_.end() && line->first == point; ++line) {
            lines.insert(line->second);
        }
    }
    return lines;
}

void Ground::remove(Id shape) {
    const auto [first, last] = live_.pieces.equal_range(shape);
    for (const auto& [id, piece] : std::ranges::subrange(first, last)) {
        b2Body* chunk = piece.fixture->GetBody();
        wakeAllNear(*piece.fixture);
        chunk->DestroyFixture(piece.fixture);
        if (chunk->GetFixtureList() == nullptr) {
            chunk_ = chunk == chunk_ ? nullptr : chunk_;
            box2d_.DestroyBody(chunk);
        }
    }
    live_.pieces.erase(first, last);
    live_.zones.erase(shape);
}

void Ground::add(const World& world, const std::vector<Collider>& colliders) {
    std::vector<std::pair<std::uint64_t, std::size_t>> order;
    order.reserve(colliders.size());
    for (const Collider& collider : colliders) {
        order.emplace_back(spatialKey(collider.centre()), order.size());
    }
    std::ranges::sort(order);
    for (const auto& [key, index] : order) {
        if (chunk_ == nullptr || fixturesInChunk_ == fixturesInAChunk) {
            chunk_ = box2d_.CreateBody(&live_.start);
            fixturesInChunk_ = 0;
        }
        factory_.attach(world, colliders[index], live_, *chunk_);
        ++fixturesInChunk_;
        if (isBuilt_) {
            wakeAllNear(*chunk_->GetFixtureList());
        }
    }
}

} // namespace orb::physics
