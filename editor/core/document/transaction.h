#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/base/result.h"
#include "engine/project/assets.h"

#include <functional>
#include <random>

namespace orb {

/// All that an edit may know of a document, by value, so that any thread can make the edit.
struct Snapshot {
    World world;
    SelectionPtr selection = std::make_shared<const Selection>();
    Id activeSpace = Id::None;
    unsigned seed = 1; ///< Decides which IDs new Elements get.
    bool constrainsPolygons = false;
    Assets assets;
};

/// What an operation has made of a Snapshot.
struct Change {
    World world;
    EditPtr edit; ///< From the Snapshot's world to this one.
    SelectionPtr selection;
};

/// The one way to change a world in the editor. It gives an operation a copy to work on, makes what follows
/// from the changes, and holds the result to the rules.
class Transaction {
public:
    /// It may run on another thread, later, and more than once. So it must own all that it uses.
    using Operation = std::function<void(Transaction&)>;

    /// It fails, with a sentence for the user, if the operation refuses or breaks a rule.
    static Result<Change> run(const Snapshot& start, const Operation& operation);

    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// References to its Elements last until the operation ends.
    const World& world() const { return world_; }

    /// As it was when the operation began.
    const Selection& selectionAtStart() const { return *start_.selection; }

    Id activeSpace() const { return start_.activeSpace; }

    bool constrainsPolygons() const { return start_.constrainsPolygons; }

    const Assets& assets() const { return start_.assets; }

    WorldSettings& settings() { return world_.settings; }

    /// A free ID of that kind, at random. Runs from the same Snapshot get the same ones.
    Id newId(Kind kind) { return newId(idRangeOf(kind)); }

    Id newId(IdRange range);

    /// Adds it as the last child, under a new ID.
    Id add(Element element, Id parent);
    void put(Element element);

    /// Removes that Element alone. `removeElements` also takes its children and its Joints.
    void erase(Id id);

    template <class Modifier>
    void modify(Id id, const Modifier& modifier) {
        Element element = world().at(id);
        modifier(element);
        put(std::move(element));
    }

    void select(Selection selection);

    void select(const Ids& ids) { select(selectionOf(world(), ids)); }

    /// For what comes from a file: a Shape or a Joint may become faulty, and a Polygon concave.
    void waiveShapeRules() { waived_ = std::max(waived_, Waived::ShapeRules); }

    /// For a whole world from a file, which is taken as it is.
    void waiveAllRules() { waived_ = Waived::All; }

    /// Ends the operation, and tells the user why.
    [[noreturn]] static void refuse(const std::string& reason);

private:
    enum class Waived { Nothing, ShapeRules, All };

    explicit Transaction(const Snapshot& start);

    void replace(Id id, ElementPtr element);
    /// Whether a recipe has the ID, for itself or for a product that is gone.
    bool isReserved(Id id);
    /// Makes what follows from the operation's changes, and holds them to the rules.
    Result<> settle();
    std::vector<Swap> swaps() const;
    /// The Bodies that have been added, removed or renamed, if the physics block could care.
    std::vector<Swap> swapsOfNames() const;
    Result<> check() const;
    Change finish();

    const Snapshot& start_;
    World world_;
    SelectionPtr selection_;
    std::minstd_rand random_;
    std::vector<std::pair<Id, ElementPtr>> originals_; ///< Of the Elements that were touched, in that order.
    IdSet touched_;
    IdSet issued_;
    std::vector<ElementPtr> replaced_; ///< Keeps the operation's references alive.
    std::optional<IdSet> reserved_;
    Waived waived_ = Waived::Nothing;
};

/// The frontmost Layer that can be drawn on, and of those one with Bodies, or else with ground.
Id likeliestSpace(const World& world);

/// A world after an operation, with no history. A refusal comes back as a failure.
Result<World> edited(World world, const Transaction::Operation& operation);

} // namespace orb
