#pragma once

#include "engine/base/chunk_view.h"
#include "engine/model/elements/element.h"

namespace orb {

/// The children of one Element, sorted by `order` and then by ID. A copy costs one pointer, and the first
/// change after it duplicates only a short run of them.
class Siblings {
    struct Entry {
        std::pair<std::int64_t, Id> key;
        ElementPtr element;
    };

    using Chunk = std::vector<Entry>;
    using Chunks = std::vector<CopyOnWrite<Chunk>>; ///< No chunk is empty.

    static const Element* elementOf(const Entry& entry) { return entry.element.get(); }

public:
    using View = ChunkView<Chunks, &Siblings::elementOf>;

    View view() const { return View(chunks_); }

    bool isEmpty() const { return chunks_->empty(); }

    /// The list must not be empty.
    const Element& last() const;

    /// Returns the sibling before `member`, or null if `member` is the first.
    const Element* before(const Element& member) const;

    /// Adds an Element, or replaces the one with its `order` and ID.
    void put(ElementPtr element);
    void erase(const Element& member);

private:
    /// Where an Element is, or would be inserted.
    struct Place {
        std::size_t chunk;
        std::ptrdiff_t entry;
        bool isPresent;
    };

    Place placeOf(const Element& element) const;

    CopyOnWrite<Chunks> chunks_;
};

} // namespace orb
