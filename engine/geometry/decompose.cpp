#include "engine/geometry/decompose.h"

#include "engine/geometry/triangulate.h"

#include <boost/pending/disjoint_sets.hpp>

#include <map>

namespace orb {
namespace {

/// Hertel and Mehlhorn: start from triangles, and drop each diagonal that convexity does not need.
class PieceMesh {
public:
    PieceMesh(PointSpan corners, const std::vector<Triangle>& triangles)
        : pieceOfTriangle_(triangles.size()), cornerCounts_(triangles.size(), 3) {
        std::map<std::pair<std::size_t, std::size_t>, std::size_t> unpaired;
        for (const Triangle& triangle : triangles) {
            const std::size_t first = sides_.size();
            for (std::size_t k = 0; k < 3; ++k) {
                sides_.push_back({corners[triangle[k]], first + (k + 2) % 3, first + (k + 1) % 3});
                const auto [known, isNew] =
                    unpaired.emplace(std::minmax(triangle[k], triangle[(k + 1) % 3]), first + k);
                if (!isNew) {
                    diagonals_.emplace_back(known->second, first + k);
                    unpaired.erase(known);
                }
            }
        }
    }

    /// Drops the longest diagonals first, since they bound the slivers.
    void merge(std::size_t mostCorners) {
        std::ranges::stable_sort(diagonals_, std::greater{}, [&](const auto& diagonal) {
            return distance(sides_[diagonal.first].start, sides_[diagonal.second].start);
        });
        for (const auto& [a, b] : diagonals_) {
            const std::size_t pieceA = pieceOfTriangle_.find_set(a / 3);
            const std::size_t pieceB = pieceOfTriangle_.find_set(b / 3);
            const std::size_t count = cornerCounts_[pieceA] + cornerCounts_[pieceB] - 2;
            if (pieceA != pieceB && count <= mostCorners && staysConvex(a, b) && staysConvex(b, a)) {
                bypass(a, b);
                bypass(b, a);
                pieceOfTriangle_.link(pieceA, pieceB);
                cornerCounts_[pieceOfTriangle_.find_set(pieceA)] = count;
            }
        }
    }

    std::vector<Points> takePieces() {
        std::vector<Points> pieces;
        for (std::size_t first = 0; first < sides_.size(); ++first) {
            Points piece;
            for (std::size_t side = first; !sides_[side].gone; side = sides_[side].next) {
                piece.push_back(sides_[side].start);
                sides_[side].gone = true;
            }
            if (signedArea(piece) > 0) {
                pieces.push_back(std::move(piece));
            }
        }
        return pieces;
    }

private:
    struct Side {
        Vec2 start;
        std::size_t previous;
        std::size_t next;
        bool gone = false;
    };

    /// Whether the corner where `side` starts stays convex once `side` and `twin` are removed.
    bool staysConvex(std::size_t side, std::size_t twin) const {
        const Side& onward = sides_[sides_[twin].next];
        return turn(sides_[sides_[side].previous].start, sides_[side].start, sides_[onward.next].start) >= 0;
    }

    void bypass(std::size_t side, std::size_t twin) {
        sides_[sides_[side].previous].next = sides_[twin].next;
        sides_[sides_[twin].next].previous = sides_[side].previous;
        sides_[side].gone = true;
    }

    std::vector<Side> sides_;
    std::vector<std::pair<std::size_t, std::size_t>> diagonals_;
    boost::disjoint_sets_with_storage<> pieceOfTriangle_;
    std::vector<std::size_t> cornerCounts_;
};

} // namespace

std::vector<Points> convexPieces(PointSpan polygon, std::size_t mostCorners) {
    const Points corners = welded(polygon, true);
    if (corners.size() <= mostCorners && isConvex(corners)) {
        return {corners};
    }
    PieceMesh mesh(corners, triangulate(corners));
    mesh.merge(mostCorners);
    return mesh.takePieces();
}

} // namespace orb
