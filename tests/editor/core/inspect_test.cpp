#include "editor/core/inspect/inspect.h"
#include "engine/model/values/arithmetic.h"
#include "tests/editor/desk.h"
#include "tests/support/every_type.h"

namespace orb::test {

namespace {

struct Bench : Desk {
    explicit Bench(World start = worldOfEveryType()) : Desk(std::move(start)) {}

    Inspection inspection() const { return inspect(world(), document.selection(), document.activeSpace()); }

    Row row(std::string_view scope, std::string_view name) const {
        const Inspection all = inspection();
        REQUIRE(all.find(scope, name) != nullptr);
        return *all.find(scope, name);
    }

    Result<> set(std::string_view scope, std::string_view name, const Value& value) {
        return edit(document, "Set",
                    [&, found = row(scope, name)](Transaction& change) { found.set(change, value); })
            .value();
    }

    /// Sets each shown property, then looks for it in the saved file, and undoes it.
    template <class Record>
    void checkRows(std::string_view scope, const std::function<Record(const World&)>& find) {
        const std::string before = bytes();
        for (const Property<Record>& property : tableOf(find(world()))) {
            if (property.topic == Topic::Hidden) {
                continue;
            }
            CAPTURE(scope, property.name);
            CHECK_FALSE(property.help.empty());
            const Value old = row(scope, property.name).value;
            const Value value =
                property.saving == Saving::Never
                    ? Value(Vec2{400, 200})
                    : fitting(property, anotherValue(property, old, named(world(), "spare").id));
            REQUIRE(set(scope, property.name, value));
            CHECK(row(scope, property.name).value == value);
            const Record saved = find(worldFrom(bytes()));
            CHECK(findProperty(tableOf(saved), property.name)->get(saved) == value);
            document.undo();
            CHECK(row(scope, property.name).value == old);
            REQUIRE(bytes() == before);
        }
    }
};

} // namespace

TEST_CASE_METHOD(Bench, "Every property goes through the Inspector and the file and undo") {
    checkRows<WorldSettings>("World", [](const World& in) { return in.settings; });
    checkRows<Layer>("Layer", [](const World& in) { return in.settings.layers[0]; });
    checkRows<PhysicsBlock>("Physics", [](const World& in) { return in.settings.physics; });

    for (const Element& prototype : elementPrototypes()) {
        select({std::string(typeNameOf(prototype))});
        checkRows<Element>(nameOf(prototype.kind()),
                           [id = selected().id](const World& in) { return in.at(id); });
    }
}

TEST_CASE_METHOD(Bench, "One number of many Elements changes while the rest stay mixed") {
    select({"Body", "spare"});
    const Row position = row("Body", "Position");
    CHECK(position.mixed == 0b01);
    edit(document, "", [&](Transaction& change) {
        position.revise(change, revisingNumber(position, 1, [](double /*old*/) { return 7; }));
    });
    CHECK(named(world(), "Body").position == Vec2{400, 7});
    CHECK(named(world(), "spare").position == Vec2{700, 7});

    select({"Circle", "Polygon"});
    CHECK(inspection().find("Shape", "Size") == nullptr);
    CHECK(inspection().find("Shape", "Friction") != nullptr);
}

TEST_CASE("A Body with one Shape shows its rows with the Material's numbers and look") {
    Bench bench(newWorld());
    const Id shape = bench.firstChild(bench.drawDynamic("Rectangle", {0, 0}, {50, 50})).id;
    CHECK(bench.row("Shape", "Friction").overriddenBy == "Wood");
    CHECK(bench.row("Shape", "Friction").value == Value(0.7));
    CHECK(std::get<double>(bench.row("Body", "Moment").value) == Approx(0.6 * 50 * 50 / 6));
    CHECK(bench.set("Shape", "Material", std::string("Ice")));
    CHECK(bench.firstChild(shape).as<Sprite>().texture == "built-in/images/ice.png");
    CHECK(bench.set("Body", "FixedRotation", true));
    CHECK(bench.selected().as<Body>().moment == infinity);
}

TEST_CASE("A turned rectangle shows and takes its own sides and its Angle") {
    Bench bench(newWorld());
    bench.draw("Rectangle", {0, 0}, {416, 32});
    CHECK(bench.set("Shape", "Angle", 60.0));
    CHECK(bench.row("Shape", "Size").value == Value(Vec2{416, 32}));
    CHECK(bench.set("Shape", "Size", Vec2{150, 40}));
    CHECK(bench.row("Shape", "Size").value == Value(Vec2{150, 40}));
    CHECK(bench.row("Shape", "Angle").value == Value(60.0));
    CHECK_FALSE(bench.set("Shape", "Size", Vec2{0, 40}));

    bench.drawDynamic("Circle", {600, 0}, {630, 0});
    selectAll(bench.tools.context());
    CHECK(bench.row("Shape", "Material").mixed.any());
}

TEST_CASE_METHOD(Bench, "A typed value cannot break a rule") {
    const std::string before = bytes();
    select({"Body"});
    CHECK_FALSE(set("Body", "Mass", 0.0));
    CHECK_FALSE(set("Body", "Name", std::string("\x01")));
    select({"Pin"});
    CHECK_FALSE(set("Joint", "BodyA", named(world(), "Body").id));
    select({"Polygon"});
    CHECK_FALSE(set("Shape", "Points", Points{{0, 0}, {9, 9}, {9, 0}, {0, 9}}));
    const Points dart{{0, 0}, {50, 20}, {100, 0}, {50, 90}};
    document.constrainsPolygons = true;
    CHECK_FALSE(set("Shape", "Points", dart));
    CHECK(bytes() == before);
    document.constrainsPolygons = false;
    CHECK(set("Shape", "Points", dart));
}

TEST_CASE_METHOD(Bench, "Custom properties are added and renamed and removed") {
    select({"spare"});
    const auto section = [&] {
        const Inspection all = inspection();
        return *std::ranges::find(all.sections, "Custom Properties", &Section::title);
    };
    edit(document, "", section().actions[static_cast<std::size_t>(CustomType::Number)].run);
    edit(document, "", [row = section().rows[0]](Transaction& change) { row.rename(change, "Health"); });
    edit(document, "", [row = section().rows[0]](Transaction& change) { row.set(change, 3.0); });
    CHECK_THAT(bytes(), Catch::Contains(R"(<Property Name="Health" Type="Number" Value="3"/>)"));
    edit(document, "", section().rows[0].remove);
    CHECK(selected().properties.empty());
}

TEST_CASE("Number fields take sums and either decimal mark") {
    const auto [text, value] = GENERATE(table<std::string, double>({{"1.5", 1.5},
                                                                    {"1,5", 1.5},
                                                                    {"64*3", 192},
                                                                    {" -(2 + 3) / 4 ", -1.25},
                                                                    {"0.1+0.2", 0.3},
                                                                    {"1e-3", 0.001},
                                                                    {"2--2", 4},
                                                                    {"inf", infinity},
                                                                    {"∞", infinity}}));
    CHECK(evaluate(text) == value);
    for (const std::string& bad :
         std::vector<std::string>{"", "abc", "1/0", "1 2", "(1", "1,2,3", "nan", std::string(100'000, '(')}) {
        CHECK_FALSE(evaluate(bad));
    }
}

} // namespace orb::test
