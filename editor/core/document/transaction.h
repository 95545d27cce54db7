#pragma once

#include "editor/core/document/edit.h"
#include "editor/core/document/selection.h"
#include "engine/base/result.h"
#include "engine/project/assets.h"

#include <functional>
#include <random>

namespace orb {

/// A copy of the document state that an edit needs, so that any thread can make the edit.
struct Snapshot {
    World world;
    SelectionPtr selection = std::make_shared<const Selection>();
    Id activeSpace = Id::None;
    unsigned seed = 1; ///< Decides which IDs new Elements get.
    bool constrainsPolygons = false;
    Assets assets;
};

/// The result of running an operation on a Snapshot.
struct Change {
    World world;
    EditPtr edit; ///< Turns the Snapshot's world into `world`.
    SelectionPtr selection;
};

/// The one way to change a world in the editor. A Transaction gives an operation a copy to work on, updates
/// the recipes and the physics block to match, and checks the result against the edit rules.
class Transaction {
public:
    /// An operation may run later, on another thread, and more than once, so it must own all that it uses.
    using Operation = std::function<void(Transaction&)>;

    /// Fails, with a message for the user, if the operation refuses or breaks a rule.
    static Result<Change> run(const Snapshot& start, const Operation& operation);

    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// References to the world's Elements stay valid until the operation ends.
    const World& world() const { return world_; }

    const Selection& selectionAtStart() const { return *start_.selection; }

    Id activeSpace() const { return start_.activeSpace; }

    bool constrainsPolygons() const { return start_.constrainsPolygons; }

    const Assets& assets() const { return start_.assets; }

    WorldSettings& settings() { return world_.settings; }

    /// Returns a random unused ID for `kind`. Runs from the same Snapshot get the same IDs.
    Id newId(Kind kind) { return newId(idRangeOf(kind)); }

    Id newId(IdRange range);

    /// Returns the ID after `last` if that is unused, so that a run of IDs is short to spell. Otherwise a
    /// random one.
    Id newIdAfter(Kind kind, Id last);

    /// Adds `element` as the last child of `parent`, and returns its new ID.
    Id add(Element element, Id parent);
    void put(Element element);

    /// Removes one Element only. `removeElements` also removes its children and its Joints.
    void erase(Id id);

    template <class Modifier>
    void modify(Id id, const Modifier& modifier) {
        Element element = world().at(id);
        modifier(element);
        put(std::move(element));
    }

    void select(Selection selection);

    void select(const Ids& ids) { select(selectionOf(world(), ids)); }

    /// Says that the operation cuts or joins along `spline`, in world coordinates, so that the Shapes that it
    /// leaves keep that curve.
    void drawAlong(Spline spline) { drawn_.push_back(std::move(spline)); }

    /// Lets a Shape or a Joint become faulty, and a Polygon concave. Meant for content read from a file.
    void waiveShapeRules() { waived_ = std::max(waived_, Waived::ShapeRules); }

    /// Skips all checks and recipe updates. Meant for a whole world read from a file.
    void waiveAllRules() { waived_ = Waived::All; }

    /// Aborts the operation by throwing. `reason` is shown to the user.
    [[noreturn]] static void refuse(const std::string& reason);

private:
    enum class Waived { Nothing, ShapeRules, All };

    explicit Transaction(const Snapshot& start);

    void replace(Id id, ElementPtr element);
    /// Whether a recipe uses `id`, for itself or for a product, even a deleted one.
    bool isReserved(Id id);
    /// Updates the curves, the recipes and the physics block after the operation, then checks the edit rules.
    Result<> settle();
    std::vector<Swap> swaps() const;
    /// The swaps that add, remove or rename a Body. Empty if there are no Constraints or Fractures.
    std::vector<Swap> swapsOfNames() const;
    Result<> check() const;
    Change finish();

    const Snapshot& start_;
    World world_;
    SelectionPtr selection_;
    std::minstd_rand random_;
    /// The touched Elements as they were at the start, in the order first touched.
    std::vector<std::pair<Id, ElementPtr>> originals_;
    std::vector<Spline> drawn_;
    IdSet touched_;
    IdSet issued_;
    std::vector<ElementPtr> replaced_; ///< Keeps the operation's references alive.
    std::optional<IdSet> reserved_;
    Waived waived_ = Waived::Nothing;
};

/// Chooses a default active Layer. Prefers one that can be drawn on, then one with Bodies, then one with
/// static Shapes, then one that is not Fixed, then the frontmost.
Id defaultActiveSpace(const World& world);

/// Runs an operation at once, with no history, and returns the new world. A refusal becomes a failure.
Result<World> edited(World world, const Transaction::Operation& operation);

} // namespace orb
