#pragma once

#include "engine/geometry/transform.h"
#include "engine/model/world/world.h"

namespace orb {

class Stage;

/// The Fractures of a run. Their Pieces wait, disabled, and keep their places on the whole.
class Breakables {
public:
    explicit Breakables(Stage& stage) : stage_(stage) {}

    void add(Fracture fracture);

    /// Finds the Bodies that have come since it was last called, if `noteBody` has said that any have.
    void findBodies();

    void noteBody() { hasNewBodies_ = true; }

    /// Before the Body goes. Its Fracture waits for another of that Name, unless it names the Body by its ID.
    void letGo(Id body);

    /// The Pieces of Fractures that have gone with their wholes, since the last call.
    std::vector<Id> takeStrays() { return std::exchange(strays_, {}); }

    bool isWaiting(Id body) const { return waiting_.contains(body); }

    /// A waiting Piece has been put somewhere else.
    void noteMove(Id piece);

    /// A waiting Piece, moved to where its whole now has it. None if it is there, or has no whole.
    std::optional<Element> placed(Id piece) const;

    std::vector<Id> waitingPieces() const;
    /// Its Pieces, and its whole.
    std::vector<Id> kinOf(Id body) const;

    /// Brings the Body's Pieces into play, if it has any. The Body itself stays.
    void shatter(Id whole);

    /// Those that have not broken, with the Names that their Bodies now have.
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
