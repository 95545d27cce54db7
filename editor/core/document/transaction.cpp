#include "editor/core/document/transaction.h"

#include "editor/core/document/body_names.h"
#include "editor/core/document/edit_rules.h"
#include "editor/core/document/kept_curves.h"
#include "editor/core/document/recipes.h"
#include "editor/core/document/rope_ends.h"
#include "engine/base/progress.h"
#include "engine/model/world/shared_layer.h"
#include "engine/model/world/tree.h"
#include "engine/model/world/validity.h"

#include <stdexcept>
#include <utility>

namespace orb {

namespace {

struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool isSame(const ElementPtr& a, const ElementPtr& b) {
    return a == b || (a && b && *a == *b);
}

} // namespace

Result<Change> Transaction::run(const Snapshot& start, const Operation& operation) {
    Transaction transaction(start);
    try {
        {
            const ProgressScope operating(0.7);
            operation(transaction);
        }
        return (transaction.waived_ == Waived::All ? Result<>() : transaction.settle()).map([&] {
            return transaction.finish();
        });
    } catch (const Refusal& refusal) {
        return tl::unexpected(std::string(refusal.what()));
    }
}

Transaction::Transaction(const Snapshot& start)
    : start_(start), world_(start.world), selection_(start.selection), random_(start.seed) {
}

Id Transaction::newId(IdRange range) {
    const int count = range.last - range.first + 1;
    // A stride that shares no factor with a range's length visits all of it, without clustering.
    constexpr int stride = 618'029;
    int offset = std::uniform_int_distribution(0, count - 1)(random_);
    for (int tries = 0; tries < count; ++tries, offset = (offset + stride) % count) {
        const auto id = static_cast<Id>(range.first + offset);
        if (!world().contains(id) && !isReserved(id) && issued_.insert(id).second) {
            return id;
        }
    }
    refuse(fmt::format("The range of IDs from {} to {} is full", range.first, range.last));
}

Id Transaction::newIdAfter(Kind kind, Id last) {
    const auto next = static_cast<Id>(toInt(last) + 1);
    const bool isFree = idRangeOf(kind).contains(next) && !world().contains(next) && !isReserved(next) &&
                        issued_.insert(next).second;
    return isFree ? next : newId(kind);
}

Id Transaction::add(Element element, Id parent) {
    const Id id = newId(element.kind());
    element.id = id;
    element.parent = parent;
    element.order = world().nextOrder(parent);
    put(std::move(element));
    return id;
}

void Transaction::put(Element element) {
    const Id id = element.id;
    replace(id, std::make_shared<const Element>(std::move(element)));
}

void Transaction::erase(Id id) {
    replace(id, nullptr);
}

void Transaction::select(Selection selection) {
    if (selection == *start_.selection) {
        selection_ = start_.selection;
    } else {
        selection_ = std::make_shared<const Selection>(std::move(selection));
    }
}

void Transaction::refuse(const std::string& reason) {
    throw Refusal(reason);
}

void Transaction::replace(Id id, ElementPtr element) {
    throwIfCancelled();
    ElementPtr present = world_.share(id);
    if (touched_.insert(id).second) {
        originals_.emplace_back(id, std::move(present));
    } else {
        replaced_.push_back(std::move(present));
    }
    store(world_, id, std::move(element));
}

bool Transaction::isReserved(Id id) {
    if (!reserved_) {
        reserved_.emplace();
        for (const Layer& layer : start_.world.settings.layers) {
            for (const auto& [own, recipe] : layer.recipes) {
                reserved_->insert(own);
                std::ranges::copy(productIdsOf(recipe), std::inserter(*reserved_, reserved_->end()));
            }
        }
    }
    return reserved_->contains(id);
}

Result<> Transaction::settle() {
    const auto wasCurved = [](const auto& original) {
        return original.second && original.second->template is<Shape>() &&
               !original.second->template as<Shape>().curve.empty();
    };
    if (!drawn_.empty() || std::ranges::any_of(originals_, wasCurved)) {
        restoreCurves(*this, start_.world, swaps(), drawn_);
    }
    if (hasRecipes(world_.settings) || hasRecipes(start_.world.settings)) {
        carryRopeEnds(*this, start_.world, swaps());
        reviseTouchedRecipes(*this, swaps());
    }
    return followRenames(world_, swapsOfNames()).and_then([&] { return check(); });
}

std::vector<Swap> Transaction::swaps() const {
    std::vector<Swap> all;
    for (const auto& [id, original] : originals_) {
        if (ElementPtr now = world_.share(id); now != original) {
            all.push_back({id, original, std::move(now)});
        }
    }
    return all;
}

std::vector<Swap> Transaction::swapsOfNames() const {
    const PhysicsBlock& physics = world_.settings.physics;
    std::vector<Swap> named =
        physics.constraints.empty() && physics.fractures.empty() ? std::vector<Swap>() : swaps();
    std::erase_if(named, [](const Swap& swap) {
        return !isBodyKind((swap.after ? swap.after : swap.before)->kind()) ||
               (swap.after && swap.before && swap.after->name == swap.before->name);
    });
    return named;
}

Result<> Transaction::check() const {
    ProgressScope progress(0.7, originals_.size());
    for (const auto& [id, original] : originals_) {
        progress.next();
        const Element* element = world_.find(id);
        if (element == nullptr || element == original.get()) {
            continue;
        }
        const Element* before = waived_ == Waived::Nothing ? original.get() : nullptr;
        if (Result<> allowed = checkEdit(world_, before, *element, constrainsPolygons()); !allowed) {
            return allowed;
        }
    }
    const WorldSettings& before = start_.world.settings;
    return validate(world_.settings)
        .and_then([&] { return checkCameraTarget(world_, before.cameraTarget); })
        .and_then([&] { return checkPrefabSettings(before, world_.settings); })
        .and_then([&] { return checkSharedLayers(world_, crossingsOf(start_.world).size()); });
}

Change Transaction::finish() {
    Edit edit;
    for (auto& [id, original] : originals_) {
        if (ElementPtr now = world_.share(id); !isSame(original, now)) {
            edit.swaps.push_back({id, std::move(original), std::move(now)});
        } else if (now != original) {
            world_.put(std::move(original)); // An unchanged Element keeps its address.
        }
    }
    if (world_.settings != start_.world.settings) {
        edit.settingsBefore = std::make_shared<const WorldSettings>(start_.world.settings);
        edit.settingsAfter = std::make_shared<const WorldSettings>(world_.settings);
    }
    return {std::move(world_), std::make_shared<const Edit>(std::move(edit)), selection_};
}

Id defaultActiveSpace(const World& world) {
    Id best = Id::None;
    int bestScore = 0;
    for (const Layer& layer : world.settings.layers) {
        const bool hasBodies = std::ranges::any_of(world.children(layer.space), &Element::is<Body>);
        const bool hasGround =
            std::ranges::any_of(world.children(staticBodyOf(world, layer.space)), [](const Element* part) {
                return part->is<Shape>() ||
                       (part->is<TileMap>() && part->as<TileMap>().collision != TileCollision::None);
            });
        const bool isOpen = layer.visible && !layer.locked && !layer.isUnread();
        const int score = (isOpen ? 8 : 0) + (hasBodies ? 4 : hasGround ? 2 : 0) + (layer.fixed ? 0 : 1);
        if (score >= bestScore) {
            best = layer.space;
            bestScore = score;
        }
    }
    return best;
}

Result<World> edited(World world, const Transaction::Operation& operation) {
    const Id space = defaultActiveSpace(world);
    return Transaction::run({.world = std::move(world), .activeSpace = space}, operation)
        .map([](Change change) { return std::move(change.world); });
}

} // namespace orb
