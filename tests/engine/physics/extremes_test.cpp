#include "engine/check/check.h"
#include "engine/model/values/value_text.h"
#include "engine/model/world/validity.h"
#include "engine/xml/world_reader.h"
#include "engine/xml/world_writer.h"
#include "tests/support/every_type.h"

namespace orb::test {

namespace {

constexpr std::array extremes{0.0, 1e-300, 1e-9, 0.004, 0.3, 1.0, 40.0, 4000.0, 9.9e6, 1e30, 1e308, infinity};

/// Gives a random property an extreme value, if a file could hold that.
template <class Record>
void strain(Record& record, Chance& chance) {
    const Property<Record>& property = tableOf(record)[chance.below(tableOf(record).size())];
    const auto number = [&] { return chance.among(extremes) * (chance.oneIn(3) ? -1 : 1); };
    std::vector<double> numbers(numberCount(property.kind));
    std::ranges::generate(numbers, number);
    Value value = property.get(record);
    if (property.kind == ValueKind::Bool) {
        value = chance.oneIn(2);
    } else if (property.kind == ValueKind::PointList) {
        Points points(chance.below(12));
        std::ranges::generate(points, [&] { return Vec2{number(), number()}; });
        value = points;
    } else if (!numbers.empty() && property.kind != ValueKind::Integer) {
        value = fromNumbers(property.kind, numbers);
    }
    if (checkValue(property, value)) {
        property.set(record, value);
    }
}

} // namespace

TEST_CASE("No world that opens makes the simulation abort or lose its numbers") {
    const World base = worldOfEveryType();
    std::vector<Id> ids;
    for (const Kind kind : allKinds) {
        std::ranges::transform(allOf(base, kind), std::back_inserter(ids), &Element::id);
    }
    Chance chance(5);
    for (int round = 0; round < 1500; ++round) {
        World world = base;
        for (int change = 0; change < 60; ++change) {
            Element element = world.at(chance.among(ids));
            strain(element, chance);
            if (validate(world, element)) {
                world.put(std::move(element));
            }
        }
        strain(world.settings.physics, chance);
        for (int change = 0; change < 4; ++change) {
            WorldSettings settings = world.settings;
            forEachEntry(settings.physics, [&](auto& entry) { strain(entry, chance); });
            world.settings = validate(settings) ? settings : world.settings;
        }
        const std::string xml = writeWorld(world);
        CAPTURE(xml);
        checkWorld(world, {});
        REQUIRE(readWorld(writeWorld(played(world, 0.25))).problems.empty());
    }
}

TEST_CASE("Awkward Polygons give valid pieces or a marked problem") {
    const std::string points =
        GENERATE(as<std::string>(), "-3 15, 8 -5, 28 0, 36 1, 23 28, 23 28", "0 0, 100 0.001, 200 0",
                 "4000 0, 4004 0, 4002 4", "0 0, 10 10, 10 0, 0 10", "0 0, 5 5, 9 9", "");
    const World world = level("<Body Name='it'><Shape Type='Polygon' Points='" + points + "'/></Body>");
    CHECK(named(played(world, 1), "it").position.y == Approx(250).epsilon(0.02));
}

} // namespace orb::test
