#pragma once

#include "engine/base/chunk_view.h"

#include <array>
#include <unordered_map>

namespace orb {

/// A hash map whose copy costs one pointer. The first change to a key after a copy duplicates the shard that
/// holds it, which is 1/256 of the entries.
template <class Key, class Mapped>
class SharedMap {
    using Shard = std::unordered_map<Key, Mapped>;
    static constexpr std::size_t shardCount = 256;
    using Shards = std::array<CopyOnWrite<Shard>, shardCount>;

    static const Mapped& mappedOf(const typename Shard::value_type& entry) { return entry.second; }

public:
    /// Null if there is none. The pointer lasts until the map is changed.
    const Mapped* find(const Key& key) const {
        const Shard& shard = *(*shards_)[shardOf(key)];
        const auto found = shard.find(key);
        return found == shard.end() ? nullptr : &found->second;
    }

    /// Adds a default value if the key has none.
    Mapped& edit(const Key& key) { return shards_.edit()[shardOf(key)].edit()[key]; }

    void erase(const Key& key) { shards_.edit()[shardOf(key)].edit().erase(key); }

    /// The values as they are now, in no particular order.
    auto values() const { return ChunkView<Shards, &SharedMap::mappedOf>(shards_); }

private:
    /// Runs of neighbouring numbers share a shard, so that a walk through them stays in the cache.
    static std::size_t shardOf(const Key& key) { return std::hash<Key>()(key) / 64 % shardCount; }

    CopyOnWrite<Shards> shards_;
};

} // namespace orb
