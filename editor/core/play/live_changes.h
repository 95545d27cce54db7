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

    /// Those that would change the document.
    std::vector<Line> linesFor(const World& world) const;

private:
    std::vector<Tweak> tweaks_;
};

/// An operation, which is made for a document, as Tweaks for a run.
struct LiveAttempt {
    World world; ///< The run's, as the operation leaves it.
    EditPtr edit;
    std::vector<Tweak> tweaks; ///< They take the run from the attempt before to this one.
};

/// `start` has the run's world before any attempt. The new one takes the place of `last`, if there is one.
Result<LiveAttempt> attemptLive(const Snapshot& start, const LiveAttempt* last,
                                const Transaction::Operation& operation);

} // namespace orb
