#include "tests/support/worlds.h"

#include "engine/model/values/value_text.h"
#include "engine/model/world/tree.h"
#include "engine/platform/process.h"
#include "engine/project/behaviour_files.h"
#include "engine/project/tileset_files.h"
#include "engine/runtime/runtime.h"
#include "engine/xml/world_reader.h"

namespace orb {

std::ostream& operator<<(std::ostream& stream, Vec2 point) {
    return stream << '(' << point.x << ", " << point.y << ')';
}

namespace test {

std::shared_ptr<const Tilesets> builtInTilesets() {
    static const std::shared_ptr<const Tilesets> tilesets = tilesetsIn({{}, builtInFolder()});
    return tilesets;
}

std::shared_ptr<const BehaviourTypes> builtInBehaviours() {
    static const std::shared_ptr<const BehaviourTypes> types = behavioursIn({{}, builtInFolder()});
    return types;
}

World worldFrom(const std::string& xml) {
    Reading reading = readWorld(xml);
    if (!reading.world) {
        FAIL(describe(reading.problems.front(), "the test's world"));
    }
    reading.world->settings.tilesets = builtInTilesets();
    reading.world->settings.behaviours = builtInBehaviours();
    return std::move(*reading.world);
}

std::string levelXml(const std::string& content, const std::string& ground, const std::string& space) {
    return fmt::format(
        R"(<World Version="1"><Layer><WorldSpace ID="1" Position="640 360" {}><StaticBody ID="1000000">{}</StaticBody>{}</WorldSpace></Layer></World>)",
        space, ground, content);
}

const Element& named(const World& world, const std::string& name) {
    for (const ElementPtr& element : world.elements()) {
        if (element->name == name) {
            return *element;
        }
    }
    throw std::invalid_argument("no Element is named " + name);
}

std::vector<const Element*> allOf(const World& world, Kind kind) {
    std::vector<const Element*> found;
    forEachElement(world, [&](const Element& element) {
        if (element.kind() == kind) {
            found.push_back(&element);
        }
    });
    return found;
}

World played(const World& world, double seconds) {
    Runtime runtime(world);
    while (runtime.steps() < runtime.stepsIn(seconds)) {
        runtime.step();
    }
    return runtime.world();
}

Value anotherValue(const PropertyInfo& property, const Value& present, Id other) {
    constexpr std::array fractions{0.125, 0.25, 0.75, 0.875};
    switch (property.kind) {
    case ValueKind::Bool:
        return !std::get<bool>(present);
    case ValueKind::Integer:
        return std::get<int>(present) + 3;
    case ValueKind::Choice:
        return (std::get<int>(present) + 1) % static_cast<int>(property.choices.size());
    case ValueKind::Number:
        return std::max(property.range.least, 0.0) + fractions.front();
    case ValueKind::Choices:
        return 0b101;
    case ValueKind::Shader:
        return std::string("Water");
    case ValueKind::Font:
        return std::string("Mono12");
    case ValueKind::Lines:
    case ValueKind::BodyName:
    case ValueKind::Text:
        return std::string(" <b>&\"x\"</b> ü\n\ttwo ");
    case ValueKind::Key:
        return std::string("Felt & <fur>");
    case ValueKind::Material:
        return std::string("Ice");
    case ValueKind::Path:
    case ValueKind::Tileset:
    case ValueKind::Sound:
    case ValueKind::Prefab:
    case ValueKind::World:
    case ValueKind::Image:
        return std::string("images/crate.png");
    case ValueKind::NumberList:
        return std::get<std::string>(present) +
               (std::get<std::string>(present).empty() ? "1 1 1 1" : " 1 1 1 1");
    case ValueKind::Curve:
        return std::string("0 0, 40.5 0 smooth, 20 30 corner 4 -2 -5 0");
    case ValueKind::PointList:
        return Points{{0, 0}, {40.5, 0}, {20, 30}};
    case ValueKind::Layers:
        return LayerSet{LayerSet::of(2).bits | LayerSet::of(30).bits};
    case ValueKind::Reference:
        return other;
    default:
        return fromNumbers(property.kind,
                           std::span(fractions).first(numberCount(property.kind)) | std::views::all);
    }
}

std::ostream& operator<<(std::ostream& stream, const Near& near) {
    return stream << near.point << " ± " << near.margin;
}

Scratch::Scratch() {
    while (folder_.empty() || !fs::create_directory(folder_)) {
        folder_ =
            resolved(fs::temp_directory_path()) / fmt::format("orbsmith-test-{:08x}", std::random_device()());
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path Scratch::write(const fs::path& name, const std::string& bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    REQUIRE(writeFile(folder_ / name, bytes, Replacing::anything()));
    return folder_ / name;
}

std::string Scratch::read(const fs::path& name) const {
    return readFile(folder_ / name).value_or("");
}

} // namespace test

} // namespace orb
