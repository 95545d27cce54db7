#pragma once

#include "engine/base/result.h"
#include "engine/model/world/world.h"

#include <functional>
#include <unordered_set>

namespace orb {

/// Gives out the IDs of a run. It goes round each range in order, so it remembers only the released IDs that
/// still lie ahead of it.
class IdIssuer {
public:
    /// The first ID issued lies `offset` into each range.
    explicit IdIssuer(unsigned offset) : offset_(offset) {}

    Result<Id> next(Kind kind, const World& world, const std::function<bool(Id)>& isAway);

    /// Call when an Element has been released, so that its ID is not issued again soon.
    void retire(Kind kind, Id id);

private:
    struct Round {
        unsigned passed = 0; ///< How many IDs of the range the issuer has gone past.
        std::unordered_set<Id> barred;
    };

    unsigned offset_;
    std::map<int, Round> rounds_; ///< By the first ID of the range.
};

} // namespace orb
