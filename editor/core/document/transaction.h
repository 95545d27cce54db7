#pragma once

#include "editor/core/document/document.h"
#include "engine/model/result.h"

#include <functional>
#include <unordered_map>

namespace orb {

/// Changes a Document, all or nothing, as one undo step. Whatever is not committed is taken back.
/// A document has one at a time: a new one, an undo or `Document::interrupt` cancels it.
class Transaction {
public:
    using Operation = std::function<void(Transaction&)>;

    Transaction(Document& document, std::string label);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    bool isOpen() const { return document_ != nullptr; }

    /// Runs an operation in place of the last attempt, so that a drag can reapply its whole offset.
    /// If the result breaks a rule, the last good attempt stands.
    Result<> attempt(const Operation& operation);

    /// Later attempts start from here.
    void keep();

    /// With `continues`, it joins the undo step before it, if that has the same label.
    void commit(bool continues = false);
    void cancel();

    // The rest is for operations. References to Elements last until the attempt ends.

    const World& world() const { return document_->world_; }

    Id activeSpace() const { return document_->activeSpace(); }

    bool constrainsPolygons() const { return document_->constrainsPolygons; }

    const Assets& assets() const { return document_->assets; }

    Vec2 measureImage(const std::string& path) const { return document_->measureImage(path); }

    WorldSettings& settings() { return document_->world_.settings; }

    /// A free ID of that kind, at random. Repeated attempts get the same ones.
    Id newId(Kind kind) { return newId(idRangeOf(kind)); }

    Id newId(IdRange range);

    /// Adds it as the last child, under a new ID.
    Id add(Element element, Id parent);
    void put(Element element);

    /// That Element alone: see `removeElements`.
    void erase(Id id);

    template <class Change>
    void modify(Id id, const Change& change) {
        Element element = world().at(id);
        change(element);
        put(std::move(element));
    }

    void select(Selection selection);

    void select(const Ids& ids) { select(selectionOf(world(), ids)); }

    /// For what comes from a file: a Shape or a Joint may become faulty, and a Polygon concave.
    void waiveShapeRules() { waived_ = std::max(waived_, Waived::ShapeRules); }

    /// For a whole world from a file, which is taken as it is.
    void waiveAllRules() { waived_ = Waived::All; }

    /// Ends the attempt, and tells the user why.
    [[noreturn]] static void refuse(const std::string& reason);

private:
    enum class Waived { Nothing, ShapeRules, All };

    /// The states of a touched Element; null where it does not exist.
    struct Record {
        Id id;
        ElementPtr original;
        ElementPtr kept;
        ElementPtr shown;
    };

    /// What there is to a state besides Elements.
    struct Rest {
        std::shared_ptr<const WorldSettings> settings;
        std::shared_ptr<const Selection> selection;
        std::minstd_rand random;
    };

    void replace(Id id, ElementPtr element);
    void restore(ElementPtr Record::* state, const Rest& rest);
    /// Whether an Instance has the ID, for itself or for a member that is gone.
    bool isReserved(Id id);
    /// Makes what follows from this attempt's changes, and holds them to the rules.
    Result<> settle();
    std::vector<Swap> changes() const;
    /// The Bodies that this attempt has added, removed or renamed, if the physics block could care.
    std::vector<Swap> changesOfNames() const;
    Result<> check() const;
    void show();
    Document& close();

    Document* document_;
    std::string label_;
    std::vector<Record> records_;
    IdSet recorded_;
    IdSet issued_;                     ///< By this attempt.
    std::vector<ElementPtr> replaced_; ///< By this attempt.
    std::size_t crossings_ = 0;        ///< At the start.
    std::optional<IdSet> reserved_;
    Waived waived_ = Waived::Nothing;
    Rest original_;
    Rest kept_;
    Rest shown_;
    Rest working_;
};

/// One operation as one undo step. A refusal is also sent as the document's notice.
Result<> edit(Document& document, std::string label, const Transaction::Operation& operation,
              bool continues = false);

/// The same for an operation on about that many Elements. If they are many, it runs on a draft, as long work:
/// so it must see the world only through its Transaction once it has changed it, and touch no widget.
Result<> editMany(Document& document, const std::string& label, std::size_t elements,
                  const Transaction::Operation& operation, bool continues = false);

/// A world after an operation, with no history. A refusal comes back as a failure.
Result<World> edited(World world, const Transaction::Operation& operation);

} // namespace orb
