#include "engine/import/tiled/contours.h"

#include "engine/geometry/boolean.h"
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

Tag formOf(const Tag& object) {
    for (const char* name : {"ellipse", "capsule", "point", "polygon", "polyline", "text"}) {
        if (const Tag form = object.child(name)) {
            return form;
        }
    }
    return {};
}

} // namespace

TiledObject::TiledObject(const Tag& given, TiledFiles& files)
    : own(given), modelRoot(given.has("template") ? files.open(given, "template", "template") : Tag()),
      model(modelRoot.child("object")) {
}

Tag TiledObject::form() const {
    return formOf(own) ? formOf(own) : formOf(model);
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
        std::vector<Element> parts;
        for (Points& part : isTangled ? combined({contour}, {}, Boolean::Union) : Polygons()) {
            parts.push_back(shapeThrough(ShapeType::Polygon, std::move(part)));
        }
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

Transform isometricProjection(Vec2 cellSize) {
    const double slope = cellSize.x / cellSize.y / 2;
    return {{slope, 0.5}, {-slope, 0.5}, {}};
}

} // namespace orb::importing
