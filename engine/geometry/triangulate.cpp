#include "engine/geometry/triangulate.h"

#include "engine/geometry/sweep.h"

#include <map>
#include <optional>
#include <utility>

namespace orb {
namespace {

/// Which boundary of a region a corner lies on: that with the smaller or the larger Y.
enum class Side { Top, Bottom };

/// The corners behind the sweep line that still wait for a triangle. All but the first lie on `side`.
struct Funnel {
    std::vector<std::size_t> corners;
    Side side = Side::Top;
};

/// A stretch of the sweep line inside the polygon. It has two funnels just after two regions have merged.
struct Region {
    Funnel funnel;
    std::optional<Funnel> lower;
};

/// Cuts the polygon into monotone pieces and those into triangles, in one sweep.
class Triangulator {
public:
    explicit Triangulator(PointSpan polygon) : polygon_(polygon), places_(polygon.size(), regions_.end()) {}

    std::vector<Triangle> run() && {
        for (const std::size_t corner : sweep::cornerOrder(polygon_)) {
            if (!visit(corner)) {
                break;
            }
        }
        return std::move(triangles_);
    }

private:
    /// The regions, keyed by their top edge.
    using Regions = std::multimap<sweep::Edge, Region, sweep::ByHeight>;

    /// Returns false if the polygon turns out not to be simple.
    bool visit(std::size_t corner) {
        const std::size_t previous = (corner + polygon_.size() - 1) % polygon_.size();
        const Vec2 here = polygon_[corner];
        const Vec2 next = polygon_[(corner + 1) % polygon_.size()];
        const bool endsTopEdge = polygon_[previous] < here;
        const bool startsTopEdge = here < next;
        const bool isConvexCorner = turn(polygon_[previous], here, next) > 0;

        std::optional<Funnel> below;
        if (endsTopEdge) {
            if (places_[previous] == regions_.end()) {
                return false;
            }
            Region region = std::move(regions_.extract(places_[previous]).mapped());
            if (!startsTopEdge && isConvexCorner) {
                close(region.funnel, corner);
                close(region.lower.value_or(Funnel{}), corner);
                return true;
            }
            advance(region, corner, Side::Top);
            below = std::move(region.funnel);
        } else if (startsTopEdge && isConvexCorner) {
            below = Funnel{{corner}};
        }

        if (!startsTopEdge || !below) {
            const auto under = regions_.lower_bound({here, here, 0});
            if (under == regions_.begin()) {
                return false;
            }
            Region& above = std::prev(under)->second;
            if (!startsTopEdge) {
                advance(above, corner, Side::Bottom);
                above.lower = std::move(below);
                return true;
            }
            below = split(above, corner);
        }
        places_[corner] = regions_.emplace(sweep::edgeAt(polygon_, corner), Region{std::move(*below), {}});
        return true;
    }

    /// Leaves the upper part in `region` and returns the lower.
    Funnel split(Region& region, std::size_t corner) {
        Funnel lower{{region.funnel.corners.back()}};
        if (region.lower) {
            lower = *std::exchange(region.lower, std::nullopt);
        } else if (region.funnel.side == Side::Top) {
            std::swap(lower, region.funnel);
        }
        add(region.funnel, corner, Side::Bottom);
        add(lower, corner, Side::Top);
        return lower;
    }

    void advance(Region& region, std::size_t corner, Side side) {
        if (region.lower) {
            if (side == Side::Top) {
                std::swap(region.funnel, *region.lower);
            }
            close(*region.lower, corner);
            region.lower.reset();
        }
        add(region.funnel, corner, side);
    }

    void add(Funnel& funnel, std::size_t corner, Side side) {
        std::vector<std::size_t>& waiting = funnel.corners;
        if (side != funnel.side) {
            close(funnel, corner);
            waiting.erase(waiting.begin(), waiting.end() - 1);
            funnel.side = side;
        }
        while (waiting.size() >= 2) {
            const Triangle ear = triangle(waiting[waiting.size() - 2], waiting.back(), corner, side);
            if (turn(polygon_[ear[0]], polygon_[ear[1]], polygon_[ear[2]]) <= 0) {
                break;
            }
            triangles_.push_back(ear);
            waiting.pop_back();
        }
        waiting.push_back(corner);
    }

    void close(const Funnel& funnel, std::size_t corner) {
        for (std::size_t i = 1; i < funnel.corners.size(); ++i) {
            triangles_.push_back(triangle(funnel.corners[i - 1], funnel.corners[i], corner, funnel.side));
        }
    }

    static Triangle triangle(std::size_t a, std::size_t b, std::size_t c, Side side) {
        return side == Side::Top ? Triangle{a, b, c} : Triangle{b, a, c};
    }

    PointSpan polygon_;
    Regions regions_;
    std::vector<Regions::iterator> places_;
    std::vector<Triangle> triangles_;
};

} // namespace

std::vector<Triangle> triangulate(PointSpan polygon) {
    return polygon.size() < 3 ? std::vector<Triangle>{} : Triangulator(polygon).run();
}

} // namespace orb
