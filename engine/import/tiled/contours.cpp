#include "engine/import/tiled/contours.h"

#include "engine/model/mechanics/faults.h"
#include "engine/model/values/text.h"
#include "engine/model/values/value_text.h"

namespace orb::importing {

namespace {

Points pointsOf(const Tag& form) {
    std::string text = form.text("points");
    std::ranges::replace(text, ',', ' ');
    std::vector<double> numbers;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find_first_of(whitespace));
        numbers.push_back(parseNumber(word).value_or(infinity));
        rest = trimmed(rest.substr(word.size()));
    }
    if (numbers.size() % 2 != 0 || numbers.size() > 2 * limits::pointsInShape ||
        std::ranges::any_of(numbers, [](double each) { return std::abs(each) > limits::coordinate; })) {
        form.refuseFor(fmt::format("points must be up to {} pairs of numbers within ±{}",
                                   limits::pointsInShape, limits::coordinate));
    }
    Points points(numbers.size() / 2);
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = {numbers[2 * i], numbers[2 * i + 1]};
    }
    return points;
}

Element shapeThrough(ShapeType type, Points points) {
    const Vec2 origin = points.empty()
                            ? Vec2{}
                            : neat(type == ShapeType::Polygon ? boundsOf(points).centre() : points.front());
    for (Vec2& point : points) {
        point = neat(point - origin);
    }
    if (type == ShapeType::Polygon) {
        makeClockwise(points);
    }
    return {.position = origin, .data = Shape{.type = type, .points = std::move(points)}};
}

/// Each corner is a quarter of an ellipse with these radii.
Points roundedBox(Vec2 size, Vec2 radii) {
    constexpr int sidesInAQuarter = 6;
    const std::array centres = Rect{radii.x, radii.y, size.x - radii.x, size.y - radii.y}.corners();
    Points points;
    for (std::size_t corner = 0; corner < centres.size(); ++corner) {
        for (int i = 0; i <= sidesInAQuarter; ++i) {
            points.push_back(centres[corner] +
                             scaled(radii, direction(180 + 90 * (static_cast<double>(corner) +
                                                                 1.0 * i / sidesInAQuarter))));
        }
    }
    return welded(points, true, 1e-6);
}

bool keepsCircles(const Transform& map) {
    return std::abs(length(map.xAxis) - length(map.yAxis)) < 1e-6 &&
           std::abs(dot(map.xAxis, map.yAxis)) < 1e-6;
}

Points transposed(Points points) {
    for (Vec2& point : points) {
        std::swap(point.x, point.y);
    }
    return points;
}

/// Joins boxes of one height that lie end to end, and transposes the result.
std::vector<Rect> joinedInRows(std::vector<Rect> boxes) {
    std::ranges::sort(boxes, {}, [](const Rect& box) { return std::tuple(box.top, box.bottom, box.left); });
    std::vector<Rect> runs;
    for (const Rect& box : boxes) {
        if (!runs.empty() && runs.back().left == box.top && runs.back().right == box.bottom &&
            box.left <= runs.back().bottom) {
            runs.back().bottom = std::max(runs.back().bottom, box.right);
        } else {
            runs.push_back({box.top, box.left, box.bottom, box.right});
        }
    }
    return runs;
}

/// Joins adjacent boxes, so that the union has far fewer contours to work on.
Polygons withBoxesJoined(const Polygons& contours) {
    Polygons rest;
    std::vector<Rect> boxes;
    for (const Points& contour : contours) {
        const Rect box = boundsOf(contour);
        if (contour.size() == 4 &&
            std::abs(std::abs(signedArea(contour)) - box.width() * box.height()) < 1e-6) {
            boxes.push_back(box);
        } else {
            rest.push_back(contour);
        }
    }
    for (const Rect& box : joinedInRows(joinedInRows(std::move(boxes)))) {
        const std::array corners = box.corners();
        rest.emplace_back(corners.begin(), corners.end());
    }
    return rest;
}

/// A large set is merged in bands, which keeps the work in bounds. Their seams are level, as are the cuts
/// through holes.
void addMerged(std::vector<Element>& shapes, Polygons contours) {
    constexpr std::size_t mostAtOnce = 4000;
    std::ranges::sort(contours, {}, [](const Points& contour) { return boundsOf(contour).top; });
    for (std::size_t first = 0; first < contours.size(); first += mostAtOnce) {
        Polygons band;
        std::ranges::transform(contours | std::views::drop(first) | std::views::take(mostAtOnce),
                               std::back_inserter(band), transposed);
        for (Points& contour : combined(band, {}, Boolean::Union)) {
            shapes.push_back(shapeThrough(ShapeType::Polygon, transposed(std::move(contour))));
        }
    }
}

} // namespace

Tag formOf(const Tag& object) {
    for (const char* name : {"ellipse", "capsule", "point", "polygon", "polyline", "text"}) {
        if (const Tag form = object.child(name)) {
            return form;
        }
    }
    return {};
}

std::vector<Element> shapesFor(const Tag& form, Vec2 size, const Transform& map) {
    constexpr double pointRadius = 8;
    constexpr std::size_t mostUntangled = 500;
    const std::string_view name = form.name();
    if (name == "polyline") {
        return {shapeThrough(ShapeType::Chain, map.map(pointsOf(form)))};
    }
    if (name == "polygon") {
        const Points contour = map.map(pointsOf(form));
        std::vector<Element> shapes{shapeThrough(ShapeType::Polygon, contour)};
        const bool isTangled = shapeFault(shapes.front()) && contour.size() <= mostUntangled &&
                               Rect::around({}, limits::coordinate).contains(boundsOf(contour));
        const std::vector<Element> parts = isTangled ? merged({contour}) : std::vector<Element>();
        return parts.empty() ? shapes : parts;
    }
    if (name == "point" || size == Vec2{}) {
        return {{.position = neat(map.origin),
                 .size = {pointRadius, 0},
                 .data = Shape{.type = ShapeType::Circle, .sensor = true}}};
    }
    if (size.x == 0 || size.y == 0) {
        return {{.position = neat(map.origin),
                 .size = neat(map(size)),
                 .data = Shape{.type = ShapeType::Segment}}};
    }
    if (!name.empty() && size.x == size.y && keepsCircles(map)) {
        return {{.position = neat(map(size / 2)),
                 .size = {neat(length(map.xAxis) * std::abs(size.x) / 2), 0},
                 .data = Shape{.type = ShapeType::Circle}}};
    }
    const double least = std::min(size.x, size.y) / 2;
    return {shapeThrough(ShapeType::Polygon, map.map(roundedBox(size, name == "ellipse"   ? size / 2
                                                                      : name == "capsule" ? Vec2{least, least}
                                                                                          : Vec2{})))};
}

std::vector<Element> shapesOfTile(const Tag& tile, const Transform& map) {
    std::vector<Element> all;
    for (const Tag& object : tile.child("objectgroup").children("object")) {
        const Transform pose =
            Transform::pose({object.number("x"), object.number("y")}, object.number("rotation"));
        for (Element& shape :
             shapesFor(formOf(object), {object.number("width"), object.number("height")}, map * pose)) {
            shape.name = object.text("name");
            addProperties(shape.properties, object);
            all.push_back(std::move(shape));
        }
    }
    return all;
}

std::vector<Element> merged(const Polygons& contours) {
    std::vector<Element> shapes;
    addMerged(shapes, withBoxesJoined(contours));
    return shapes;
}

} // namespace orb::importing
