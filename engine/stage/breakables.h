#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world/world.h"

namespace orb {

class Stage;

/// The Fractures of a run. Pieces wait, disabled, and move with their "whole", the Body that will break.
class Breakables {
public:
    explicit Breakables(Stage& stage) : stage_(stage) {}

    void add(Fracture fracture);

    /// Links Fractures to the Bodies added since the last call. Does nothing unless `noteBody` was called.
    void findBodies();

    void noteBody() { hasNewBodies_ = true; }

    /// Call before the Body is removed. Its Fracture waits for another Body of that Name, unless the Fracture
    /// names the Body by ID.
    void letGo(Id body);

    /// The Pieces of Fractures that have gone with their wholes, since the last call.
    std::vector<Id> takeStrays() { return std::exchange(strays_, {}); }

    bool isWaiting(Id body) const { return waiting_.contains(body); }

    /// Call when a waiting Piece has been moved, to update its offset on the whole.
    void noteMove(Id piece);

    /// Returns a waiting Piece moved to its place on the whole, or nothing if it is in place or has no whole.
    std::optional<Element> placed(Id piece) const;

    std::vector<Id> waitingPieces() const;
    /// Returns the Body's Pieces and, if the Body is itself a waiting Piece, its whole.
    std::vector<Id> piecesAndWholeOf(Id body) const;

    /// Brings the Body's Pieces into play, if it has any. The Body itself stays.
    void shatter(Id whole);

    /// Returns the Fractures that have not broken, with the Names that their Bodies now have.
    std::vector<Fracture> now() const;

private:
    struct Entry {
        Fracture fracture;
        Id whole = Id::None;
        std::vector<Id> pieces;
    };

    /// Where a Piece lies on its whole.
    struct Place {
        int entry;
        std::optional<Vec2> offset; ///< Unset until there has been a whole.
        double angle = 0;
    };

    /// Ends a Fracture, and leaves its Pieces where the whole is.
    Entry takeEntryOf(Id whole);
    void findWhole(int key, Entry& entry);
    void findPieces(int key, Entry& entry);

    /// Whether the Body is `outer`, or a Piece of it through any number of Fractures.
    bool liesIn(Id body, Id outer) const;

    Stage& stage_;
    std::map<int, Entry> entries_;
    std::map<Id, int> wholes_;
    std::map<Id, Place> waiting_;
    std::vector<Id> strays_;
    int addedCount_ = 0;
    bool hasNewBodies_ = false;
};

} // namespace orb
