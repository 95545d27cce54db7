#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/world/tweak.h"

namespace orb {

/// What the designer has changed in runs, and not yet kept or dropped. Only the last value for each property
/// counts.
class LiveChanges {
public:
    struct Line {
        Tweak tweak;
        std::string text; ///< "Wheel · Friction: 0.5 → 0.9".
    };

    void add(const std::vector<Tweak>& tweaks);

    void clear() { tweaks_.clear(); }

    const std::vector<Tweak>& tweaks() const { return tweaks_; }

    /// Returns a line for each Tweak that would change `world`.
    std::vector<Line> linesFor(const World& world) const;

private:
    std::vector<Tweak> tweaks_;
};

/// The result of running an editor operation on a running world, expressed as Tweaks.
struct LiveAttempt {
    World world; ///< The running world after the operation.
    EditPtr edit;
    std::vector<Tweak> tweaks; ///< The changes from the previous attempt to this one.
};

/// Runs `operation` on `start`, which holds the running world before any attempt. The result replaces the
/// attempt `last`, which may be null. Fails if the change cannot be made during a run.
Result<LiveAttempt> attemptLive(const Snapshot& start, const LiveAttempt* last,
                                const Transaction::Operation& operation);

} // namespace orb
