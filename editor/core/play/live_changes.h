#pragma once

#include "editor/core/document/transaction.h"
#include "engine/model/tweak.h"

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

/// Turns operations, which are made for a document, into Tweaks for a run.
class LiveEdit {
public:
    /// On a copy of the run as it is now.
    LiveEdit(const World& running, const Document& like);

    /// In place of the last attempt. It gives what takes the run from that to this.
    Result<std::vector<Tweak>> attempt(const Transaction::Operation& operation);

private:
    Edit news_; ///< First, since the transaction writes to it as it ends.
    Document scratch_;
    Transaction transaction_;
};

} // namespace orb
