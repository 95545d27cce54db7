#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace orb {

/// A column and a row of a grid, such as that of the Areas or of a TileMap.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

constexpr Cell operator+(Cell a, Cell b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Cell operator-(Cell a, Cell b) {
    return {a.x - b.x, a.y - b.y};
}

/// A block of cells that includes both its corners. It is empty by default.
struct CellBox {
    Cell first;
    Cell last{-1, -1};

    bool operator==(const CellBox&) const = default;

    static constexpr CellBox between(Cell a, Cell b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }

    constexpr bool isEmpty() const { return last.x < first.x || last.y < first.y; }

    constexpr int width() const { return last.x - first.x + 1; }

    constexpr int height() const { return last.y - first.y + 1; }

    constexpr std::int64_t count() const { return isEmpty() ? 0 : std::int64_t{width()} * height(); }

    constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }

    constexpr CellBox grown(int margin) const {
        return isEmpty() ? *this : CellBox{first - Cell{margin, margin}, last + Cell{margin, margin}};
    }

    constexpr CellBox moved(Cell offset) const { return {first + offset, last + offset}; }

    constexpr CellBox within(const CellBox& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }

    constexpr void include(const CellBox& other) {
        if (isEmpty()) {
            *this = other;
        } else if (!other.isEmpty()) {
            first = {std::min(first.x, other.first.x), std::min(first.y, other.first.y)};
            last = {std::max(last.x, other.last.x), std::max(last.y, other.last.y)};
        }
    }
};

/// Visits the cells row by row.
template <class Visit>
void forEachCell(const CellBox& box, const Visit& visit) {
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace orb
