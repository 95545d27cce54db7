#include "engine/stage/id_issuer.h"

namespace orb {

namespace {

unsigned sizeOf(IdRange range) {
    return static_cast<unsigned>(range.last - range.first + 1);
}

/// A reference to a released Element must not come to mean a new one.
std::unordered_set<Id> idsReferredTo(const World& world, IdRange range) {
    std::unordered_set<Id> ids;
    for (const ElementPtr& element : world.elements()) {
        std::ranges::copy_if(linkedIdsOf(*element), std::inserter(ids, ids.end()),
                             [&](Id id) { return range.contains(id); });
    }
    return ids;
}

} // namespace

Result<Id> IdIssuer::next(Kind kind, const World& world, const std::function<bool(Id)>& isAway) {
    const IdRange range = idRangeOf(kind);
    const unsigned size = sizeOf(range);
    Round& round = rounds_[range.first];
    for (unsigned tries = 0; tries < 2 * size; ++tries) {
        if (round.passed == size) {
            round = {.barred = idsReferredTo(world, range)};
        }
        const auto id =
            static_cast<Id>(range.first + static_cast<int>((offset_ % size + round.passed++) % size));
        if (round.barred.erase(id) == 0 && !world.contains(id) && !isAway(id)) {
            return id;
        }
    }
    return failure("the range of {} IDs, {} to {}, is full", nameOf(kind), range.first, range.last);
}

void IdIssuer::retire(Kind kind, Id id) {
    const IdRange range = idRangeOf(kind);
    const unsigned size = sizeOf(range);
    Round& round = rounds_[range.first];
    if ((static_cast<unsigned>(toInt(id) - range.first) + size - offset_ % size) % size >= round.passed) {
        round.barred.insert(id);
    }
}

} // namespace orb
