#include "engine/stage/breakables.h"

#include "engine/model/mechanics/mass.h"
#include "engine/model/placement/placement.h"
#include "engine/model/world/tree.h"
#include "engine/stage/stage.h"

#include <numeric>

namespace orb {

namespace {

/// Returns the whole's first solid Shape, whose surface the Pieces get.
Shape surfaceOfWhole(const World& world, Id whole) {
    for (const Element* shape : shapesOf(world, whole)) {
        if (!shape->as<Shape>().sensor) {
            return shape->as<Shape>();
        }
    }
    return {};
}

void addBoxRoundSprites(Stage& stage, Id piece, const Shape& like) {
    const World& world = stage.structure();
    Rect box = Rect::none();
    for (const Element* sprite : world.children(piece)) {
        box.include(treeBounds(world, *sprite, frameOf(world, piece).inverse()));
    }
    const Result<Id> id = box.isNone() ? failure("") : stage.newId(Kind::Shape);
    if (id) {
        const std::array corners = box.corners();
        const Shape shape{.type = ShapeType::Polygon,
                          .points = {corners.begin(), corners.end()},
                          .friction = like.friction,
                          .elasticity = like.elasticity,
                          .collisionGroup = like.collisionGroup,
                          .collisionLayers = like.collisionLayers,
                          .collisionMask = like.collisionMask};
        stage.put({.id = *id, .parent = piece, .order = world.nextOrder(piece), .data = shape});
    }
}

/// Gives the Piece its Shapes and their Material, and returns their area.
double outfit(Stage& stage, Id piece, const Shape& like, const std::string& material) {
    if (shapesOf(stage.structure(), piece).empty()) {
        addBoxRoundSprites(stage, piece, like);
    }
    double area = 0;
    for (const Element* shape : shapesOf(stage.structure(), piece)) {
        area += extentOf(*shape).area;
        if (Element changed = *shape; !material.empty()) {
            changed.as<Shape>().material = material;
            stage.put(std::move(changed));
        }
    }
    return std::max(area, 1e-6); // Even a Body with no area needs a Mass.
}

} // namespace

void Breakables::add(Fracture fracture) {
    const std::vector<Id> pieces(fracture.pieces.size(), Id::None);
    entries_.emplace(addedCount_++, Entry{std::move(fracture), Id::None, pieces});
    hasNewBodies_ = true;
}

void Breakables::findBodies() {
    if (std::exchange(hasNewBodies_, false)) {
        for (auto& [key, entry] : entries_) {
            findWhole(key, entry);
            findPieces(key, entry);
        }
    }
}

void Breakables::findWhole(int key, Entry& entry) {
    const Element* found =
        entry.whole == Id::None ? stage_.find(stage_.bodyNamed(entry.fracture.body)) : nullptr;
    const auto liesInIt = [&](Id body) {
        return std::ranges::any_of(entry.pieces, [&](Id piece) { return liesIn(body, piece); });
    };
    if (found != nullptr && found->is<Body>() && !wholes_.contains(found->id) && !liesInIt(found->id)) {
        Element whole = *found;
        entry.whole = whole.id;
        wholes_[whole.id] = key;
        whole.as<Body>().toughness = entry.fracture.toughness.value_or(whole.as<Body>().toughness);
        stage_.put(std::move(whole));
    }
}

void Breakables::findPieces(int key, Entry& entry) {
    for (std::size_t i = 0; i < entry.pieces.size(); ++i) {
        const Element* found = entry.pieces[i] == Id::None
                                   ? stage_.find(stage_.bodyNamed(entry.fracture.pieces[i].body))
                                   : nullptr;
        if (found != nullptr && found->is<Body>() && !isWaiting(found->id) &&
            !liesIn(entry.whole, found->id)) {
            entry.pieces[i] = found->id;
            waiting_.emplace(found->id, Place{key});
            stage_.put(*found); // `put` disables a waiting Piece.
        }
        if (isWaiting(entry.pieces[i]) && !waiting_.at(entry.pieces[i]).offset) {
            noteMove(entry.pieces[i]);
        }
    }
}

bool Breakables::liesIn(Id body, Id outer) const {
    while (body != outer && isWaiting(body)) {
        body = entries_.at(waiting_.at(body).entry).whole;
    }
    return body == outer && body != Id::None;
}

void Breakables::letGo(Id body) {
    if (wholes_.contains(body) && World::isNameById(entries_.at(wholes_.at(body)).fracture.body)) {
        std::ranges::copy(takeEntryOf(body).pieces, std::back_inserter(strays_));
    } else if (wholes_.contains(body)) {
        Entry& entry = entries_.at(wholes_.at(body));
        for (const Id piece : entry.pieces) {
            stage_.find(piece); // Moves the Piece to where the whole was last.
        }
        entry.whole = Id::None;
        wholes_.erase(body);
    }
    if (isWaiting(body)) {
        std::ranges::replace(entries_.at(waiting_.at(body).entry).pieces, body, Id::None);
        waiting_.erase(body);
    }
}

Breakables::Entry Breakables::takeEntryOf(Id whole) {
    const int key = wholes_.at(whole);
    for (const Id piece : entries_.at(key).pieces) {
        stage_.find(piece);
        waiting_.erase(piece);
    }
    wholes_.erase(whole);
    Entry entry = std::move(entries_.extract(key).mapped());
    std::erase_if(entry.pieces, [&](Id piece) { return !stage_.structure().contains(piece); });
    return entry;
}

void Breakables::noteMove(Id piece) {
    Place& place = waiting_.at(piece);
    if (const Element* whole = stage_.find(entries_.at(place.entry).whole);
        whole != nullptr && stage_.structure().contains(piece)) {
        const Element& body = stage_.structure().at(piece);
        place.offset = localFrame(*whole).inverse()(body.position);
        place.angle = angleOfBody(body) - angleOfBody(*whole);
    }
}

std::optional<Element> Breakables::placed(Id piece) const {
    const Place& place = waiting_.at(piece);
    const Element* whole = stage_.find(entries_.at(place.entry).whole);
    if (whole == nullptr || !place.offset || !stage_.structure().contains(piece)) {
        return std::nullopt;
    }
    const Element& body = stage_.structure().at(piece);
    const Vec2 position = limits::clamped(localFrame(*whole)(*place.offset));
    const double angle = angleOfBody(*whole) + place.angle;
    if ((body.position == position && angleOfBody(body) == angle) || !std::isfinite(angle)) {
        return std::nullopt;
    }
    Element moved = body;
    moved.position = position;
    moved.as<Body>().angle = angle;
    return moved;
}

std::vector<Id> Breakables::waitingPieces() const {
    const auto ids = std::views::keys(waiting_);
    return {ids.begin(), ids.end()};
}

std::vector<Id> Breakables::piecesAndWholeOf(Id body) const {
    std::vector<Id> kin = wholes_.contains(body) ? entries_.at(wholes_.at(body)).pieces : std::vector<Id>();
    if (isWaiting(body)) {
        kin.push_back(entries_.at(waiting_.at(body).entry).whole);
    }
    return kin;
}

void Breakables::shatter(Id whole) {
    if (!wholes_.contains(whole)) {
        return;
    }
    const Element broken = *stage_.find(whole);
    const Entry entry = takeEntryOf(whole);
    const Shape like = surfaceOfWhole(stage_.structure(), whole);
    const PhysicsBlock& physics = stage_.structure().settings.physics;
    const std::string material =
        findMaterial(physics, entry.fracture.material) != nullptr ? entry.fracture.material : like.material;
    std::vector<double> areas;
    areas.reserve(entry.pieces.size());
    for (const Id piece : entry.pieces) {
        areas.push_back(outfit(stage_, piece, like, material));
    }
    const double total = std::accumulate(areas.begin(), areas.end(), 0.0);
    const auto& was = broken.as<Body>();
    for (std::size_t i = 0; i < areas.size(); ++i) {
        Element piece = *stage_.find(entry.pieces[i]);
        auto& body = piece.as<Body>();
        const Vec2 arm = piece.position - broken.position;
        body.enabled = true;
        body.asleep = false;
        body.mass = was.mass == infinity ? body.mass : was.mass * areas[i] / total;
        body.velocity = was.velocity + perpendicular(arm) * toRadians(was.angularVelocity) +
                        normalized(arm) * physics.burst;
        body.angularVelocity = was.angularVelocity;
        stage_.renew(std::move(piece));
    }
}

std::vector<Fracture> Breakables::now() const {
    const World& world = stage_.structure();
    std::vector<Fracture> fractures;
    for (const auto& [key, entry] : entries_) {
        Fracture& fracture = fractures.emplace_back(entry.fracture);
        if (world.contains(entry.whole)) {
            fracture.body = world.nameInBlock(entry.whole);
            fracture.toughness =
                fracture.toughness ? std::optional(world.at(entry.whole).as<Body>().toughness) : std::nullopt;
        }
        for (std::size_t i = 0; i < entry.pieces.size(); ++i) {
            if (world.contains(entry.pieces[i])) {
                fracture.pieces[i].body = world.nameInBlock(entry.pieces[i]);
            }
        }
    }
    return fractures;
}

} // namespace orb
