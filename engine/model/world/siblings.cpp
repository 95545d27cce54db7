#include "engine/model/world/siblings.h"

#include "engine/base/contract.h"

#include <algorithm>

namespace orb {

const Element& Siblings::last() const {
    ORB_EXPECT(!isEmpty());
    return *chunks_->back()->back().element;
}

const Element* Siblings::before(const Element& member) const {
    const auto [chunk, entry, isPresent] = placeOf(member);
    ORB_EXPECT(isPresent);
    if (entry > 0) {
        return elementOf((*chunks_)[chunk]->begin()[entry - 1]);
    }
    return chunk > 0 ? elementOf((*chunks_)[chunk - 1]->back()) : nullptr;
}

void Siblings::put(ElementPtr element) {
    constexpr std::ptrdiff_t longestChunk = 128;
    const Place place = placeOf(*element);
    Chunks& chunks = chunks_.edit();
    Chunk& chunk = (chunks.empty() ? chunks.emplace_back() : chunks[place.chunk]).edit();
    if (place.isPresent) {
        chunk.begin()[place.entry].element = std::move(element);
        return;
    }
    const std::pair key(element->order, element->id);
    chunk.insert(chunk.begin() + place.entry, {key, std::move(element)});
    if (std::ssize(chunk) == longestChunk) {
        const auto middle = chunk.begin() + longestChunk / 2;
        CopyOnWrite<Chunk> secondHalf;
        secondHalf.edit().assign(std::move_iterator(middle), std::move_iterator(chunk.end()));
        chunk.erase(middle, chunk.end());
        chunk.shrink_to_fit();
        chunks.insert(chunks.begin() + static_cast<std::ptrdiff_t>(place.chunk) + 1, std::move(secondHalf));
    }
}

void Siblings::erase(const Element& member) {
    const Place place = placeOf(member);
    ORB_EXPECT(place.isPresent);
    Chunks& chunks = chunks_.edit();
    Chunk& chunk = chunks[place.chunk].edit();
    chunk.erase(chunk.begin() + place.entry);
    if (chunk.empty()) {
        chunks.erase(chunks.begin() + static_cast<std::ptrdiff_t>(place.chunk));
    }
}

Siblings::Place Siblings::placeOf(const Element& element) const {
    const std::pair key(element.order, element.id);
    const Chunks& chunks = *chunks_;
    if (chunks.empty()) {
        return {0, 0, false};
    }
    if (chunks.back()->back().key < key) { // Most Elements are added at the end.
        return {chunks.size() - 1, std::ssize(*chunks.back()), false};
    }
    const auto chunk = std::ranges::lower_bound(
        chunks, key, {}, [](const CopyOnWrite<Chunk>& each) { return each->back().key; });
    const auto entry = std::ranges::lower_bound(**chunk, key, {}, &Entry::key);
    return {static_cast<std::size_t>(chunk - chunks.begin()), entry - (*chunk)->begin(), entry->key == key};
}

} // namespace orb
