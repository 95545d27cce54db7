#pragma once

#include "engine/base/copy_on_write.h"

#include <iterator>
#include <ranges>

namespace orb {

/// The entries of a sequence of `CopyOnWrite` containers, each passed through `project`. The view shares the
/// chunks, so it stays as it is while their owner changes. Its iterators last as long as it does.
template <class Chunks, auto project>
class ChunkView : public std::ranges::view_interface<ChunkView<Chunks, project>> {
    using Outer = typename Chunks::const_iterator;
    using Inner = decltype((*std::declval<Outer>())->begin());

public:
    class Iterator {
    public:
        // NOLINTBEGIN(readability-identifier-naming): the standard library's names.
        using reference = decltype(project(*std::declval<Inner>()));
        using value_type = std::remove_cvref_t<reference>;
        using pointer = void;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;
        // NOLINTEND(readability-identifier-naming)

        Iterator() = default;

        Iterator(Outer chunk, Outer lastChunk) : chunk_(chunk), lastChunk_(lastChunk) { enterChunk(); }

        reference operator*() const { return project(*entry_); }

        Iterator& operator++() {
            if (++entry_ == lastEntry_) {
                ++chunk_;
                enterChunk();
            }
            return *this;
        }

        Iterator operator++(int) {
            Iterator before = *this;
            ++*this;
            return before;
        }

        bool operator==(const Iterator& other) const {
            return chunk_ == other.chunk_ && (chunk_ == lastChunk_ || entry_ == other.entry_);
        }

    private:
        void enterChunk() {
            while (chunk_ != lastChunk_ && (*chunk_)->empty()) {
                ++chunk_;
            }
            if (chunk_ != lastChunk_) {
                entry_ = (*chunk_)->begin();
                lastEntry_ = (*chunk_)->end();
            }
        }

        Outer chunk_{};
        Outer lastChunk_{};
        Inner entry_{};
        Inner lastEntry_{};
    };

    ChunkView() = default;

    explicit ChunkView(CopyOnWrite<Chunks> chunks) : chunks_(std::move(chunks)) {}

    Iterator begin() const { return {chunks_->begin(), chunks_->end()}; }

    Iterator end() const { return {chunks_->end(), chunks_->end()}; }

    std::size_t size() const {
        std::size_t count = 0;
        for (const auto& chunk : *chunks_) {
            count += chunk->size();
        }
        return count;
    }

private:
    CopyOnWrite<Chunks> chunks_;
};

} // namespace orb
